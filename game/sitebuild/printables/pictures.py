"""Little cards in rows, as examples."""

from htpy import Element, Node, b, div, figcaption, figure, small, span

from game.sitebuild.printables.faces import numeral
from game.sitebuild.printables.marks import shape
from game.word_rummy.rules.cards import COLOURS, FACES, rank


def picture(caption: str, *parts: Node) -> Element:
    """The caption says all that the drawing does."""
    return figure[div(class_="drawing", aria_hidden="true")[parts], figcaption[caption]]


def becomes() -> Element:
    return span(class_="arrow")


def coin() -> Element:
    return span(class_="ring")


def domino(first: int, second: int) -> Element:
    return span(class_=["mini", {"along": first != second}])[numeral(first), numeral(second)]


def fork(*sides: Node) -> Element:
    return span(class_="sides")[sides]


def letters(text: str) -> Node:
    return [span(class_="mini")[b(class_="alone")[letter]] for letter in text]


def meld(ends: str) -> Node:
    return [
        span(class_="mini", data_colour=face.colour)[
            b[face.letter], span[shape(face.colour), small[rank(face.card)]]
        ]
        for face in (FACES[end] for end in ends.split())
    ]


def colour_key() -> Element:
    return div(class_="key")[
        (
            span(data_colour=colour)[span(aria_hidden="true")[shape(colour)], name]
            for colour, name in COLOURS.items()
        )
    ]
