"""Sets of cards as the bits of an int, for bots that try thousands of lays in one decision."""

from collections.abc import Iterable

from game.uffda.rules.cards import DECK, Card

CardSet = int

BIT: dict[Card, CardSet] = {card: 1 << index for index, card in enumerate(DECK)}
EVERY_CARD: CardSet = (1 << len(DECK)) - 1
WITH_NUMBER = tuple(sum(BIT[card] for card in DECK if number in card) for number in range(10))
POINTS = (0, *map(sum, DECK))
"""A card's points, by its bit's `bit_length()`."""


def card_set(cards: Iterable[Card]) -> CardSet:
    return sum(BIT[card] for card in cards)


def with_any(numbers: Iterable[int]) -> CardSet:
    cards = 0
    for number in numbers:
        cards |= WITH_NUMBER[number]
    return cards
