"""Letter cards and chips, as Practice and a live class's board draw them."""

from collections.abc import Sequence
from itertools import zip_longest

from game.classroom.practice.display import CardRow
from game.core.messages import Message, msg
from game.widgets.html import Attribute, Element, b, div, span, strong

MOST_CHIPS_DRAWN, CHIPS_FOR_EACH_DRAWN = 8, 3


def translatable(text: str) -> str | None:
    """The `translate` attribute, for text that may be either a teacher's or a message."""
    return None if isinstance(text, Message) else "no"


def letter_card(letter: str) -> Element:
    return b(translate="no", class_=letter == " " and "blank")["␣" if letter == " " else letter]


def spread(cards: Sequence[Element], is_rtl: bool, *classes: str, **marks: Attribute) -> Element:
    """Its cards shrink to fit, and wrap before they are too small to read."""
    direction, size = "rtl" if is_rtl else "ltr", f"--cards:{max(len(cards), 1)}"
    return div(class_=["spread", *classes], dir=direction, style=size, **marks)[cards]


def card_row(row: CardRow, id: str | None = None) -> Element:
    cards = [
        span(class_="letter", data_fit=fit, data_gap=not letter)[letter_card(letter)]
        for letter, fit in zip_longest(row.letters, row.fits)
    ]
    return spread(cards, row.is_rtl, row.kind, id=id, role="img", aria_label=row.label)


def chips(number: int, id: str = "chips") -> Element:
    drawn = min(-(-number // CHIPS_FOR_EACH_DRAWN), MOST_CHIPS_DRAWN)
    older = [span(class_="chip") for _ in range(drawn - 1)]
    pile = span[older, span(id=f"newest-{id}", class_=["chip", not drawn and "none"])]
    label = msg("{chips:# chip|# chips}", chips=number)
    return span(id=id, class_="winnings", role="img", aria_label=label)[pile, strong[number]]
