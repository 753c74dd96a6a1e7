"""A deck on sheets to cut up, with its coins or chips in the room left on the last."""

from collections.abc import Sequence

from game.printing.printable import Printable
from game.widgets.html import Element, Node, div, h2, p, section, span

CARDS_A_SHEET = 9


def deck_sheets(
    name: str, title: str, holds: str, cards: Sequence[Element], extra: Node = None
) -> Printable:
    batches = [cards[at : at + CARDS_A_SHEET] for at in range(0, len(cards), CARDS_A_SHEET)]
    sheets = [
        section(class_="cutting-sheet")[
            h2[f"{title} · sheet {number} of {len(batches)} · cut along the dashes"],
            div(class_="cutouts")[batch],
            number == len(batches) and extra,
        ]
        for number, batch in enumerate(batches, 1)
    ]
    sizes = [len(batch) for batch in batches]
    return Printable(f"{name}-deck", f"{title} deck", f"Deck: {holds}", sheets, len(sheets), sizes)


def note(text: str) -> Element:
    return p(class_="note")[text]


def tokens(kind: str, number: int, purpose: str) -> Node:
    return [
        note(purpose),
        div(class_="tokens", role="img", aria_label=f"{number} {kind}s")[
            [span(class_="token")[span(class_="ring")[kind]]] * number
        ],
    ]
