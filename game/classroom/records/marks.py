"""What a pupil did in a lesson, word by word. These are stored, and travel in links."""

from typing import NamedTuple

SECONDS_A_DAY = 86_400
LATEST_TIME = 2**37


class Retry(NamedTuple):
    right: bool
    typed: str = ""


class Mark(NamedTuple):
    word: str
    """As the list has it."""
    tries: int = 0
    """0 if it didn't come up."""
    right: bool = False
    """At the first try."""
    typed: str = ""
    """That try, if it was wrong."""
    hints: int = 0
    cards: bool = False
    """Whether there were letter cards to choose from."""
    again: Retry | None = None
    """How it went when a race brought it back for the whole class."""

    @property
    def is_miss(self) -> bool:
        return self.tries > 0 and not self.right


class Lesson(NamedTuple):
    id: str
    """The same for all who were set the same work."""
    title: str
    activity: str
    language: str = ""


class Slip(NamedTuple):
    lesson: Lesson
    name: str
    id: str
    """Of one go at the lesson. A later slip with the same id only has more in it."""
    time: int
    """When the go began, in seconds since 1970 by the clock on the wall."""
    earlier_goes: int
    score: int
    marks: tuple[Mark, ...]
    device: str = ""
    """Drawn by chance for each name on a device, so that two pupils with one name differ."""
    assignment: str = ""
    """For a card game, whose lesson is the same in every class that has its list."""

    @property
    def day(self) -> int:
        return self.time // SECONDS_A_DAY

    @property
    def tried(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.tries]
