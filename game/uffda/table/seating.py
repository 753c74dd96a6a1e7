"""Where everyone sits on a wide table, and the spots that their branches grow toward.

A point is a complex number, in card widths from the table's top left corner.
"""

from bisect import bisect
from cmath import phase, rect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import radians, sqrt

WIDTH, HEIGHT = 34, 13
STRETCHES = ((1, 1), (38 / WIDTH, 1), (1, 16 / HEIGHT))
"""A wider or taller window draws the spots this much farther apart at most, as in star.css."""
HUB = complex(WIDTH / 2, 6)

_LEFT, _RIGHT, _TOP = 1.9, WIDTH - 1.9, 1.05
_FAR_LEFT, _FAR_RIGHT = (12.2, _TOP), (WIDTH - 12.2, _TOP)
# Clockwise from your left.
_OPPONENTS: dict[int, tuple[tuple[float, float], ...]] = {
    1: ((_LEFT, 2.6),),
    2: ((_LEFT, 2.6), (_RIGHT, 2.6)),
    3: ((_LEFT, 6.4), _FAR_LEFT, (_RIGHT, 2.6)),
    4: ((_LEFT, 6.4), _FAR_LEFT, _FAR_RIGHT, (_RIGHT, 6)),
    5: ((_LEFT, 9), (_LEFT, 4.2), _FAR_LEFT, _FAR_RIGHT, (_RIGHT, 6)),
    6: ((_LEFT, 9), (_LEFT, 4.2), _FAR_LEFT, _FAR_RIGHT, (_RIGHT, 3.4), (_RIGHT, 7.8)),
    7: (
        *((_LEFT, 11), (_LEFT, 7), (_LEFT, 3), _FAR_LEFT),
        *(_FAR_RIGHT, (_RIGHT, 3.4), (_RIGHT, 7.8)),
    ),
}
# How far the free ends may lie from the hub, which keeps them clear of the seats.
_ACROSS, _UP, _DOWN = 12.6, 5.3, 6.1
_SQUARENESS = 6
_STEPS = 120
_WIDEST_GAP = 2.9
# The bearings, clockwise, that branches may take to each side. Straight up there is too little
# room for cards, so the far seats are there.
_WEST, _EAST = (radians(90), radians(212)), (radians(-32), radians(38))
_OPEN_WEST, _OPEN_EAST = (radians(138), radians(220)), (radians(-40), radians(42))


def chairs(players: int) -> list[complex]:
    """Yours, the others' clockwise, and then the Community's."""
    community = complex(_RIGHT, 7.5 if players == 2 else 11.2)
    return [own_chair(HUB), *(complex(*at) for at in _OPPONENTS[players - 1]), community]


def own_chair(first_goal: complex) -> complex:
    """Over the hand, beside the end of your branch."""
    return HUB + complex(max(first_goal.real - HUB.real + 2.6, -1.2), 6.05)


def side_of(chair: complex) -> str:
    if chair.imag == _TOP:
        return "far-left" if chair.real < HUB.real else "far-right"
    return {_LEFT: "left", _RIGHT: "right"}.get(chair.real, "near")


def goals(ends: Sequence[int], own_length: float) -> list[tuple[complex, ...]]:
    """For each chair, a spot for each free end: near that chair, and apart from all others."""
    # Your own branch comes straight at you, and swings aside as it outgrows the way.
    swing = min(sqrt(max(own_length**2 - _DOWN**2, 0)), 7) + 1.2 * (ends[0] - 1)
    opponents = chairs(len(ends) - 1)[1:-1]
    community = HUB + (_ACROSS + 1j if len(opponents) == 1 else 11 + _DOWN * 1j)
    targets = [HUB + complex(-swing, _DOWN), *opponents, community]
    west = sum(target.real <= HUB.real for target in targets)
    return [
        *_share(_WEST, targets[:west], ends[:west]),
        *_share(_EAST, targets[west:], ends[west:]),
    ]


def even_goals(ends: Sequence[int]) -> list[tuple[complex, ...]]:
    """A spot for each free end of branches that are nobody's, which share the two sides evenly."""
    total, before = sum(ends), list(accumulate(ends, initial=0))
    west = min(range(1, len(ends) + 1), key=lambda count: abs(2 * before[count] - total))
    spots = []
    for arc, counts in ((_OPEN_WEST, ends[:west]), (_OPEN_EAST, ends[west:])):
        points, _ = _rim(arc)
        middles = ((2 * number + 1) * _STEPS // (2 * len(counts)) for number in range(len(counts)))
        spots += _share(arc, [points[middle] for middle in middles], counts) if counts else []
    return spots


def _share(
    arc: tuple[float, float], targets: list[complex], ends: Sequence[int]
) -> list[tuple[complex, ...]]:
    points, along = _rim(arc)
    gap = min(_WIDEST_GAP, along[-1] / sum(ends))
    wishes = [
        along[_step_toward(target, arc)] + (end - (count - 1) / 2) * gap
        for target, count in zip(targets, ends, strict=True)
        for end in range(count)
    ]
    spots = (points[max(bisect(along, at) - 1, 0)] for at in _spaced(wishes, gap, along[-1]))
    return [tuple(next(spots) for _ in range(count)) for count in ends]


def _spaced(wishes: list[float], gap: float, length: float) -> list[float]:
    """As near to the wishes as can be, in order, a gap apart, and between 0 and the length."""
    huddles: list[tuple[float, int]] = []
    for number, wish in enumerate(wishes):
        total, size = wish - number * gap, 1
        while huddles and huddles[-1][0] / huddles[-1][1] > total / size:
            more, others = huddles.pop()
            total, size = total + more, size + others
        huddles.append((total, size))
    slack = length - gap * (len(wishes) - 1)
    starts = [min(max(total / size, 0), slack) for total, size in huddles for _ in range(size)]
    return [start + number * gap for number, start in enumerate(starts)]


def _step_toward(point: complex, arc: tuple[float, float]) -> int:
    first, last = arc
    off_middle = phase((point - HUB) / rect(1, (first + last) / 2))
    return min(max(round((off_middle / (last - first) + 0.5) * _STEPS), 0), _STEPS)


@cache
def _rim(arc: tuple[float, float]) -> tuple[list[complex], list[float]]:
    """Points along an arc, and how far round each is, measured across the branches."""
    step, rays = (arc[1] - arc[0]) / _STEPS, []
    for number in range(_STEPS + 1):
        way = rect(1, arc[0] + number * step)
        across, down = way.real / _ACROSS, way.imag / (_DOWN if way.imag > 0 else _UP)
        rays.append(way / (across**_SQUARENESS + down**_SQUARENESS) ** (1 / _SQUARENESS))
    along = accumulate((abs(ray) * step for ray in rays[1:]), initial=0.0)
    return [HUB + ray for ray in rays], list(along)


def on_table(point: complex) -> complex:
    """The nearest spot where a free end is clear of the edges and of the seats at the sides."""
    across = min(max(point.real, HUB.real - _ACROSS), HUB.real + _ACROSS)
    return complex(across, min(max(point.imag, HUB.imag - _UP), HUB.imag + _DOWN))
