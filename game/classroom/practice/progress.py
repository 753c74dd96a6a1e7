"""Where a pupil is in Practice, and how well they know each word. These are stored."""

from typing import NamedTuple

from game.classroom.records.marks import Mark


class Verdict(NamedTuple):
    word: str
    typed: str
    right: bool
    chips: int


class Drill(NamedTuple):
    """One go at a list."""

    hand: tuple[str, ...]
    """This round's words that are still to be cleared. The first is being asked."""
    dealt: tuple[str, ...]
    later: tuple[str, ...]
    marks: tuple[Mark, ...] = ()
    round_number: int = 1
    chips: int = 0
    run: int = 0
    best_run: int = 0
    hints: int = 0
    """Taken since the word was put."""
    verdict: Verdict | None = None
    """On the last answer, until the pupil goes on."""


class PracticeGo(NamedTuple):
    id: str
    time: int
    earlier_goes: int
    drill: Drill
    has_looked: bool = False
    """At this round's words."""
    is_over: bool = False
    seconds: float = 0.0
    best_earlier: int = 0
    """The most chips of any go before it."""
    day: int = 0
    """Of its latest sitting, in days since 1970. 0 is the day that it began."""


class WordMemory(NamedTuple):
    """Of one word."""

    strength: int
    """On how many days running it has been right at once, when it was due."""
    due: int
    """In days since 1970."""
