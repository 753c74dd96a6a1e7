"""Spreads the branches over a wide table, from the centre card out toward their owners.

Cards lie end to end, and a double sends two lines off its long side. Where a line is longer than
its way, its oldest cards fold up to their edges. Free ends are then moved clear of all else.
"""

from cmath import phase, rect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import hypot, tau
from typing import NamedTuple

from game.uffda.rules.cards import Card, is_double
from game.uffda.table.seating import HUB, STRETCHES, chairs, even_goals, goals, on_table, own_chair
from game.uffda.table.tree import Cell

# The way that each takes up, in card widths.
CARD, DOUBLE, FOLDED, TO_FREE_END = 1.44, 1.06, 0.13, 0.68
FORK_SIDE = 0.6
SMALLEST = 0.6
NEAREST_ROOT = 2.1
# Ends that far apart each have a finger's room.
ENDS_APART = 1.52
LIT_END_RADIUS = 0.61
SEARCH_STEP, SEARCH_RINGS = 0.3, 30


class Spot(NamedTuple):
    at: complex
    way: complex
    size: float
    folded: bool = False


class Spread(NamedTuple):
    """One branch as it lies."""

    coin: complex
    cards: tuple[tuple[Card, Spot], ...]
    ends: tuple[complex, ...]
    lines: tuple[tuple[complex, ...], ...]
    """What the cards lie along."""
    chair: complex


class _Limb(NamedTuple):
    """A line of cards, up to a free end or to a double and its two sides."""

    cards: list[Card]
    double: Card | None
    sides: "list[_Limb]"
    rows: slice

    def length(self, older: float) -> float:
        """To its farthest end, if all but the last card before an end take up `older`."""
        if self.sides:
            beyond = max(side.length(older) for side in self.sides)
            return len(self.cards) * older + DOUBLE + beyond
        return TO_FREE_END + (CARD + (len(self.cards) - 1) * older if self.cards else 0)


class _Footprint(NamedTuple):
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


def spread_out(trees: Sequence[tuple[Cell, ...]]) -> list[Spread]:
    """The trees come in the order of `chairs`."""
    size = _card_size(trees)
    own_length = NEAREST_ROOT + _limb(iter(trees[0])).length(CARD) * size + 0.2
    aims = goals([cells[0].rows for cells in trees], own_length)
    return _spread_all(trees, aims, size, [own_chair(aims[0][0]), *chairs(len(trees) - 1)[1:]])


def spread_evenly(trees: Sequence[tuple[Cell, ...]], cards_to_come: int) -> list[Spread]:
    """For branches that have no owners. Their cards keep one size as more are laid."""
    aims = even_goals([cells[0].rows for cells in trees])
    cards = cards_to_come + sum(bool(cell.laid) for cells in trees for cell in cells)
    return _spread_all(trees, aims, 1.35 if cards < 24 else 1.0, [HUB] * len(trees))


def _spread_all(
    trees: Sequence[tuple[Cell, ...]],
    aims: list[tuple[complex, ...]],
    size: float,
    seats: list[complex],
) -> list[Spread]:
    bearings = [phase(_middle(each) - HUB) for each in aims]
    spreads = []
    for number, chair in enumerate(seats):
        before, after = bearings[number - 1], bearings[(number + 1) % len(trees)]
        wedge = min((bearings[number] - before) % tau, (after - bearings[number]) % tau) or tau
        # Between close neighbours a branch starts farther out, where there is room for a card.
        root = round(min(max(1.1 * size / wedge, NEAREST_ROOT), 4), 1)
        spreads.append(_spread(trees[number], aims[number], root, size, chair))
    return _with_ends_clear(spreads)


def _card_size(trees: Sequence[tuple[Cell, ...]]) -> float:
    """An emptier table has larger cards."""
    fullness = sum(map(len, trees)) + 2 * len(trees)
    return 1.35 if fullness < 22 else 1.15 if fullness < 34 else 1.0


def _middle(points: Sequence[complex]) -> complex:
    """Of spots round the hub, the one halfway, or halfway between two."""
    return (points[len(points) // 2] + points[(len(points) - 1) // 2]) / 2


def _limb(cells: Iterator[Cell]) -> _Limb:
    cards: list[Card] = []
    while True:
        cell = next(cells)
        rows = slice(cell.row, cell.row + cell.rows)
        if cell.laid and cell.upper_rows:
            return _Limb(cards, cell.laid.card, [_limb(cells), _limb(cells)], rows)
        if cell.laid:
            cards.append(cell.laid.card)
        if cell.free_end:
            return _Limb(cards, None, [], rows)


@lru_cache(maxsize=32)
def _spread(
    cells: tuple[Cell, ...], aims: tuple[complex, ...], root: float, largest: float, chair: complex
) -> Spread:
    cards: list[tuple[Card, Spot]] = []
    ends: list[complex] = []
    lines: list[tuple[complex, ...]] = []

    def grow(limb: _Limb, stem: complex, start: complex, size: float) -> None:
        to_go = _middle(aims[limb.rows]) - start
        room, way = abs(to_go), to_go / abs(to_go)
        size = max(min(size, room / limb.length(FOLDED)), SMALLEST)
        # A double must leave room for its shorter side too.
        room = min(abs(aim - start) for aim in aims[limb.rows])
        folded, at = _how_many_fold(limb, room / size), start
        if limb.sides and stem != HUB:
            # A second fork keeps its distance, or its sides would cross its neighbour.
            taken = folded * FOLDED + (len(limb.cards) - folded) * CARD
            spare = room - limb.length(FOLDED) * size
            at += way * max(min(spare, room * 0.35) - taken * size, 0)
        for number, card in enumerate(limb.cards):
            step = way * size * (FOLDED if number < folded else CARD)
            cards.append((card, Spot(at + step / 2, way, size, number < folded)))
            at += step
        at += way * (DOUBLE * size / 2 if limb.double else TO_FREE_END)
        lines.append((stem, start, on_table(at)))
        if limb.double is None:
            ends.append(on_table(at))
            return
        cards.append((limb.double, Spot(at, way, size)))
        for side, hand in zip(limb.sides, (-1j, 1j), strict=True):
            grow(side, at, at + way * size * (DOUBLE / 2 + 0.1 + hand * FORK_SIDE), size)

    outward = _middle(aims) - HUB
    outward /= abs(outward)
    grow(_limb(iter(cells)), HUB, HUB + outward * root, largest)
    return Spread(HUB + outward * (root - 0.45), tuple(cards), tuple(ends), tuple(lines), chair)


def _how_many_fold(limb: _Limb, room: float) -> int:
    """The oldest go first, so that what lies beyond a double has the first claim on the room."""
    over = max(limb.length(CARD) - room, 0)
    foldable = len(limb.cards) if limb.sides else max(len(limb.cards) - 1, 0)
    return min(int(-(-over // (CARD - FOLDED))), foldable)


def _with_ends_clear(spreads: list[Spread]) -> list[Spread]:
    """Moves free ends off each other and off the cards. Each takes its ribbon along."""
    hub = _Footprint(HUB, 1, 0.63, 0.88)
    cards = [hub, *(_footprint(*each) for spread in spreads for each in spread.cards)]
    moved = iter(_cleared([end for spread in spreads for end in spread.ends], cards))
    result = []
    for spread in spreads:
        ends = tuple(next(moved) for _ in spread.ends)
        now = {old: new for old, new in zip(spread.ends, ends, strict=True) if old != new}
        lines = tuple((*line, now[line[-1]]) if line[-1] in now else line for line in spread.lines)
        result.append(spread._replace(ends=ends, lines=lines))
    return result


def _footprint(card: Card, spot: Spot) -> _Footprint:
    along, across = (1.0, 1.4) if is_double(card) else (0.16 if spot.folded else 1.4, 1.0)
    return _Footprint(spot.at, spot.way, along * spot.size / 2, across * spot.size / 2)


def _cleared(ends: list[complex], cards: list[_Footprint]) -> list[complex]:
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


def _has_room(at: complex, others: list[complex], cards: list[_Footprint]) -> bool:
    if any(abs(at - other) < ENDS_APART for other in others):
        return False
    return not any(card.is_under(at) for card in cards)
