"""What a live class plays. Its state is all in the register."""

from collections.abc import Iterable

from game.classroom.live.pads import Press, View
from game.classroom.live.register import Register
from game.classroom.records.live_classes import Attendee
from game.classroom.records.marks import Mark

MORE_TIME = 2
"""Times the usual, for a pupil who has been given it."""


class Activity:
    def __init__(self, register: Register) -> None:
        self.register = register

    def start(self) -> None:
        pass

    def pass_time(self, seconds: float) -> None:
        """Called after everything that happens, even with no time gone by."""

    def seconds_left(self, pupil: Attendee | None) -> float | None:
        """For that pupil, or for the class."""
        return None

    def step(self, pupil: Attendee) -> str:
        raise NotImplementedError

    def view(self, pupil: Attendee, has_voice: bool) -> View:
        raise NotImplementedError

    def press(self, pupil: Attendee, press: Press, has_voice: bool) -> None:
        """May raise ParlorError, whose message the pad shows."""

    def resume(self) -> None:
        """The teacher has come back from the report."""

    def chips(self, pupil: Attendee) -> int:
        raise NotImplementedError

    def score(self, pupil: Attendee) -> int:
        """Their chips if the class finished now. Like `marks`, no pad is told it before then."""
        return self.chips(pupil)

    def marks(self, pupil: Attendee) -> Iterable[Mark]:
        raise NotImplementedError
