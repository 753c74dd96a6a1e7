"""Seeded chance that is the same on every Python, which `random.shuffle` doesn't promise.

Saves hold only a seed, so any change to what this module returns would change saved games.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Chance:
    """A SplitMix64 stream. Labels name independent streams: `Chance(seed, "round", 3)`."""

    __slots__ = ("_state",)

    def __init__(self, seed: int, *labels: str | int) -> None:
        self._state = seed & _MASK
        for label in labels:
            self._state = self.bits() ^ _fnv1a(label)

    def bits(self) -> int:
        """The next 64 bits."""
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return (self.bits() * limit) >> 64

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * (self.bits() >> 11) / (1 << 53)

    def happens(self, probability: float) -> bool:
        return self.between(0, 1) < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


@lru_cache(maxsize=1024, typed=True)
def _fnv1a(label: str | int) -> int:
    digest = 0xCBF29CE484222325
    for byte in str(label).encode():
        digest = ((digest ^ byte) * 0x100000001B3) & _MASK
    return digest
