"""A deck on sheets to cut up, with its coins or chips in the room left on the last."""

from collections.abc import Sequence

from game.core.messages import msg
from game.printing.printable import Printable
from game.widgets.html import Element, Node, div, h2, p, section, span

CARDS_A_SHEET = 9


def deck_sheets(
    name: str, title: str, holds: str, cards: Sequence[Element], extra: Node = None
) -> Printable:
    batches = [cards[at : at + CARDS_A_SHEET] for at in range(0, len(cards), CARDS_A_SHEET)]
    sheets = [
        section(class_="cutting-sheet")[
            h2[_heading(title, number, len(batches))],
            div(class_="cutouts")[batch],
            number == len(batches) and extra,
        ]
        for number, batch in enumerate(batches, 1)
    ]
    title, label = msg("{game} deck", game=title), msg("Deck: {contents}", contents=holds)
    return Printable(f"{name}-deck", title, label, sheets, len(sheets), list(map(len, batches)))


def _heading(deck: str, sheet: int, sheets: int) -> str:
    return msg(
        "{deck} · sheet {n} of {total} · cut along the dashes", deck=deck, n=sheet, total=sheets
    )


def note(text: str) -> Element:
    return p(class_="note")[text]


def tokens(word: str, number: int, purpose: str, label: str) -> Node:
    """`word` is printed on each, and `label` is such as "12 coins"."""
    return [
        note(purpose),
        div(class_="tokens", role="img", aria_label=label)[
            [span(class_="token")[span(class_="ring")[word]]] * number
        ],
    ]
