"""What a pupil did in a lesson, word by word. These are stored, and travel in links."""

from typing import NamedTuple

SECONDS_A_DAY = 86_400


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

    @property
    def day(self) -> int:
        return self.time // SECONDS_A_DAY

    @property
    def tried(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.tries]
