"""What a host and a guest send each other. Any of it may be late, lost, repeated or out of order.

Each message stands alone. A report repeats every request that hasn't been answered, and a snapshot
has the whole table with all the events that the guest hasn't confirmed.
"""

from enum import StrEnum
from typing import NamedTuple

from game.core.codec import tagged
from game.core.protocol import HoldTimer, Seating, Submit, Update

SECONDS_BETWEEN_BEATS = 1.5
MOST_ASKS = 8
LONGEST_REPORT = 8_000
LONGEST_SNAPSHOT = 1_000_000
FROM_A_PAD = '["pad",'
"""Begins all that a class's pad sends."""
A_TABLE, A_CLASS = '"table"', '"class"'
"""A room's answer to a page of the other kind, since codes don't say which they are for."""


class Reaction(StrEnum):
    NICE = "nice"
    OOPS = "oops"
    LAUGH = "laugh"
    THANKS = "thanks"
    AGAIN = "again"


class Presence(StrEnum):
    HERE = "here"
    POOR = "poor"
    AWAY = "away"


class Standing(StrEnum):
    """How a guest stands with the room."""

    NAMELESS = "nameless"
    WAITING = "waiting"
    SEATED = "seated"
    FULL = "full"
    LOCKED = "locked"
    REMOVED = "removed"


class Ask(NamedTuple):
    number: int
    what: Submit | HoldTimer | Reaction
    age: float
    """Seconds since it was tapped."""


class Report(NamedTuple):
    """From a guest."""

    visit: int
    """Names this load of the guest's page."""
    name: str
    opening: int
    """The host's, as last heard. What follows counts only if it is still that."""
    heard: int
    """The number of the host's latest message."""
    held: float
    """Seconds since that came, from which the host works out the delay."""
    version: int
    is_ready: bool
    """Whether it has the game's code and words."""
    game: int
    events: int
    kept: int
    """The last finished game whose save it has."""
    asks: tuple[Ask, ...]
    face: str = ""


@tagged("beat")
class Beat(NamedTuple):
    """From the host, when nothing has changed."""

    opening: int
    """Names this load of the host's page."""
    visit: int
    number: int


class Chair(NamedTuple):
    name: str
    """Empty while it waits for a guest."""
    player: str
    """`human` is at the host's device."""
    presence: Presence
    has_stand_in: bool
    reaction: Reaction | None
    face: str = ""
    """If they have chosen one."""


class RoomView(NamedTuple):
    game: str
    options: dict[str, str]
    """Apart from long texts, which come with the table."""
    needs: tuple[str, ...]
    chairs: tuple[Chair, ...]
    game_number: int
    """Of the game at the table, or 0 while people are taking their seats."""
    is_paused: bool


class TablePart(NamedTuple):
    seating: Seating | None
    """Left out once the guest has it."""
    update: Update
    refusals: int
    """Counts them, since `update` repeats the last."""
    is_idle: bool


class Finished(NamedTuple):
    game_number: int
    save: str


@tagged("snapshot")
class Snapshot(NamedTuple):
    beat: Beat
    version: int
    answered: int
    standing: Standing
    seat: int | None
    room: RoomView | None
    table: TablePart | None
    finished: Finished | None
