"""Deals that aren't shuffles: set ones for lessons and tests, and imagined ones for bots."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.core.errors import BadSetup, IllegalMove
from game.core.messages import msg

Card = TypeVar("Card")
Piles = tuple[tuple[Card, ...], ...]


def read_deal(
    deal: str, players: int, others: int, parse: Callable[[str], Card], deck: Sequence[Card]
) -> tuple[Piles[Card], Piles[Card]]:
    """The hands and the other piles, written with bars between. The rest go under the last."""
    try:
        piles = [tuple(map(parse, part.split())) for part in deal.split("|")]
    except IllegalMove as error:
        raise BadSetup(msg("The set deal can't be read. {reason}", reason=error.message)) from None
    if len(piles) != players + others or not all(piles[:players]):
        raise BadSetup(
            msg(
                "A set deal needs a hand for every seat, and {parts} parts.",
                parts=players + others,
            )
        )
    named = [card for pile in piles for card in pile]
    if len(set(named)) < len(named):
        raise BadSetup(msg("The set deal has a card twice."))
    if not set(named) <= set(deck):
        raise BadSetup(msg("The set deal has a card that isn't there to be dealt."))
    piles[-1] += tuple(card for card in deck if card not in named)
    return tuple(piles[:players]), tuple(piles[players:])


def filled_in(hands: Piles[Card], face_down: Card, unseen: Iterator[Card]) -> Piles[Card]:
    """The hands of a view, with the next unseen card for each that is face down."""
    return tuple(tuple(next(unseen) if c == face_down else c for c in hand) for hand in hands)
