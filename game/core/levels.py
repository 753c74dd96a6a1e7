"""The bots' seven levels, three of which also have names."""

from collections.abc import Sequence
from typing import TypeVar

NUMBERED = tuple(f"level{number}" for number in range(1, 8))
NAMED = {"easy": "level1", "medium": "level4", "hard": "level7"}

Player = TypeVar("Player")


def level_of(player: str) -> int | None:
    """From 1 to 7, or None for a person or the random bot."""
    name = NAMED.get(player, player)
    return NUMBERED.index(name) + 1 if name in NUMBERED else None


def by_level(weakest_first: Sequence[Player]) -> dict[str, Player]:
    numbered = dict(zip(NUMBERED, weakest_first, strict=True))
    return numbered | {name: numbered[level] for name, level in NAMED.items()}
