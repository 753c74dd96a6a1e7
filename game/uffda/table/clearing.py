"""Keeps the free ends of a wide table off each other and off the cards."""

from cmath import rect
from collections.abc import Iterator
from itertools import combinations
from math import hypot, tau
from typing import NamedTuple

from game.uffda.table.seating import HUB, STRETCHES, on_table

# In card widths. Ends that far apart each have a finger's room.
ENDS_APART = 1.52
LIT_END_RADIUS = 0.61
SEARCH_STEP, SEARCH_RINGS = 0.3, 30


class Footprint(NamedTuple):
    """The cloth under a card: from its middle, so far along its way and so far across."""

    at: complex
    way: complex
    along: float
    across: float

    def is_under(self, end: complex) -> bool:
        off = end - self.at
        if abs(off) > self.along + self.across + LIT_END_RADIUS:
            return False
        for wider, taller in STRETCHES:
            turned = complex(off.real * wider, off.imag * taller) / self.way
            beyond = max(abs(turned.real) - self.along, 0), max(abs(turned.imag) - self.across, 0)
            if hypot(*beyond) < LIT_END_RADIUS:
                return True
        return False


HUB_CARD = Footprint(HUB, 1, 0.63, 0.88)


def cleared(ends: list[complex], cards: list[Footprint]) -> list[complex]:
    """Each end where it was, or as near to that as there is room."""
    ends = _nudged_apart(ends)
    for number, end in enumerate(ends):
        others = ends[:number] + ends[number + 1 :]
        ends[number] = next((at for at in _outward(end) if _has_room(at, others, cards)), end)
    return ends


def _nudged_apart(ends: list[complex]) -> list[complex]:
    ends = ends.copy()
    for _ in range(30):
        pairs = combinations(range(len(ends)), 2)
        close = [(a, b) for a, b in pairs if abs(ends[a] - ends[b]) < ENDS_APART]
        if not close:
            break
        for a, b in close:
            between = ends[b] - ends[a] or 0.01
            push = between / abs(between) * max(ENDS_APART + 0.04 - abs(between), 0) / 2
            ends[a], ends[b] = on_table(ends[a] - push), on_table(ends[b] + push)
    return ends


def _outward(end: complex) -> Iterator[complex]:
    """Spots in ever wider rings, each from the side away from the hub."""
    yield end
    away = (end - HUB) / abs(end - HUB)
    for ring in range(1, SEARCH_RINGS):
        spots = 4 + 4 * ring
        for step in sorted(range(1 - spots // 2, spots // 2 + 1), key=abs):
            yield on_table(end + away * rect(ring * SEARCH_STEP, tau * step / spots))


def _has_room(at: complex, others: list[complex], cards: list[Footprint]) -> bool:
    if any(abs(at - other) < ENDS_APART for other in others):
        return False
    return not any(card.is_under(at) for card in cards)
