"""Full-size cards. A card's second end is upside down, so it reads once the card is turned."""

from htpy import Element, Node, b, div, small, span

from game.sitebuild.printables.marks import morse, pips, shape
from game.uffda.rules import cards as number_cards
from game.word_rummy.rules.cards import (
    COLOURS,
    ENDS,
    WILD_IN_HAND,
    WILDS,
    Card,
    Face,
    card_name,
    rank,
)
from game.words.alphabets import HEBREW, Alphabet

_NUMBER_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_HEBREW_COLOURS = {"r": "אדום", "b": "כחול", "g": "ירוק", "k": "שחור"}


def number_card(card: number_cards.Card) -> Element:
    low, high = card
    return _card(number_cards.card_name(card), _number_end(low, high), _number_end(high, low))


def rummy_card(card: Card, alphabet: Alphabet) -> Element:
    if card in WILDS:
        return _card(card_name(card), _wild_end(), _wild_end())
    ends = (_rummy_end(face, alphabet) for face in ENDS[card])
    return _card(f"{card_name(card)}, rank {rank(card)}", *ends)


def letter_card(letter: str) -> Element:
    """Underlined, because players read it from every side of the table."""
    return _card(letter, span(class_="corner")[letter + letter.lower()], b(class_="huge")[letter])


def numeral(number: int) -> Element:
    return b(class_={"underlined": number in (6, 9)}, data_face=str(number))[number]


def _card(label: str, *parts: Node) -> Element:
    return div(class_="cutout", role="img", aria_label=label)[parts]


def _number_end(number: int, other: int) -> Element:
    return div(class_="end")[
        span(class_="corner")[numeral(number), numeral(other)],
        span(class_="big")[numeral(number)],
        span(class_="caption")[_NUMBER_NAMES[number]],
        span(class_="far-corner")[pips(number)],
    ]


def _rummy_end(face: Face, alphabet: Alphabet) -> Element:
    hebrew = alphabet == HEBREW
    final = alphabet.final_forms.get(face.letter)
    return div(class_="end", data_colour=face.colour)[
        span(class_="corner")[b[face.letter], shape(face.colour)],
        span(class_="big", dir="rtl" if hebrew else None)[face.letter, final and small[final]],
        morse(alphabet.morse[face.letter]),
        span(class_="caption")[
            shape(face.colour),
            COLOURS[face.colour],
            hebrew and span(lang="he")[_HEBREW_COLOURS[face.colour]],
        ],
        span(class_="far-corner")[numeral(rank(face.card)), small["rank"]],
    ]


def _wild_end() -> Element:
    return div(class_="end")[
        span(class_="corner")[b["?"]],
        span(class_="wild")["Wild"],
        span(class_="caption")[(span(data_colour=colour)[shape(colour)] for colour in COLOURS)],
        small[f"0 on the table, {WILD_IN_HAND} in hand"],
    ]
