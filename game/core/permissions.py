"""Who may do what at a table."""

from enum import StrEnum
from typing import NamedTuple

from game.core.rules import Duty


class Undo(StrEnum):
    NEVER = "never"
    OWN = "own"
    """One's own last move, alone against bots, unless something since bars it."""
    ANY = "any"


class Permissions(NamedTuple):
    duties: frozenset[Duty] = frozenset({Duty.PLAYER})
    """Which of the table's own moves they may make."""
    undo: Undo = Undo.OWN
    hints: bool = True
    pause: bool = True
    """Whether they may stop the clock."""
    settings: bool = True

    @property
    def sets_patience(self) -> bool:
        return self.pause or self.settings


class Actor(NamedTuple):
    """A device at a table. Several people who share one are one actor with several seats."""

    id: str
    seats: tuple[int, ...]
    permissions: Permissions = Permissions()
