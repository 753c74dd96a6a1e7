"""What a session's two ends send each other. Any of it may be late, lost, repeated or out of order.

So each stands alone: a note repeats every request that hasn't been answered, and a dispatch repeats
the news until the guest has it. The fields of type `Any` hold the cargo's own types.
"""

from enum import StrEnum
from typing import Any, NamedTuple

from game.core.codec import tagged

SECONDS_BETWEEN_BEATS = 1.5
MOST_ASKS = 8


class Purpose(StrEnum):
    TABLE = "table"
    CLASS = "class"
    HAND_IN = "hand-in"


class Presence(StrEnum):
    HERE = "here"
    POOR = "poor"
    AWAY = "away"


class Admission(StrEnum):
    NAMELESS = "nameless"
    WAITING = "waiting"
    SEATED = "seated"
    FULL = "full"
    LOCKED = "locked"
    REMOVED = "removed"


class Ask(NamedTuple):
    number: int
    what: Any
    age: float = 0.0
    """Seconds since it was tapped."""


class Note(NamedTuple):
    """From a guest."""

    visit: int
    """Names this load of the guest's page."""
    about: Any
    """What they say of themselves. Its tag tells a table's guest from a pad."""
    version: int
    """Of the news that they have."""
    asks: tuple[Ask, ...]
    opening: int = 0
    """The load of the host's page that the asks are meant for, or 0 if any will do."""
    heard: int = 0
    """The number of the latest dispatch."""
    held: float = 0.0
    """Seconds since that came, from which the host works out the delay."""


@tagged("dispatch")
class Dispatch(NamedTuple):
    """From the host. One with no news is a beat, which shows that the host is still there."""

    visit: int
    answered: int
    version: int
    news: Any
    seconds_left: float | None
    """Of the guest's own timer, which changes too often to be news."""
    opening: int
    number: int

    def with_news(self, news: str) -> str:
        """As `to_json`, around news that is JSON already, since a whole class may share it."""
        visit, answered, version, _, seconds, opening, number = self
        left = "null" if seconds is None else seconds
        return f'{{"dispatch":[{visit},{answered},{version},{news},{left},{opening},{number}]}}'


@tagged("wrong-page")
class WrongPage(NamedTuple):
    """The answer to a guest of another kind, since a code doesn't say what its room is for."""

    purpose: Purpose
