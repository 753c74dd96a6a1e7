"""The deck (U1)."""

from collections.abc import Iterable
from functools import cache

from game.core.errors import IllegalMove, quoted
from game.core.messages import msg

Card = tuple[int, int]
"""Its two numbers, the lower first."""

DECK: tuple[Card, ...] = tuple((low, high) for low in range(10) for high in range(low, 10))
FACE_DOWN: Card = (-1, -1)
"""Stands in a view for a card that the seat can't see."""

_BY_NAME = {f"{a}/{b}": (min(a, b), max(a, b)) for a in range(10) for b in range(10)}


@cache
def card_name(card: Card) -> str:
    return f"{card[0]}/{card[1]}"


def parse_card(text: str) -> Card:
    if text not in _BY_NAME:
        raise IllegalMove(
            msg("{text} is not a card. Cards are written like 5/7.", text=quoted(text))
        )
    return _BY_NAME[text]


def is_double(card: Card) -> bool:
    return card[0] == card[1]


def other_number(card: Card, number: int) -> int:
    return card[0] + card[1] - number


def points(cards: Iterable[Card]) -> int:
    return sum(low + high for low, high in cards)
