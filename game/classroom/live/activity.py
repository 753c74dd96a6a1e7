"""What a live class plays. It keeps the clock, and stores what its rules make of each press."""

from collections.abc import Iterable

from game.classroom.live.pads import Press
from game.classroom.live.register import Register
from game.classroom.live.work import Work
from game.classroom.practice.display import Display
from game.classroom.records.live_classes import Attendee
from game.classroom.records.marks import Mark
from game.core.messages import msg, sentences

MORE_TIME = 2
"""Times the usual, for a pupil who has been given it."""
MOST_WORDS_TO_PRACTISE = 8


class Activity:
    def __init__(self, work: Work, register: Register) -> None:
        self.work = work
        self.register = register

    def start(self) -> None:
        pass

    def resume(self) -> None:
        """Gives what is being asked its whole time again."""

    def remove(self, pupil: Attendee) -> None:
        """They are about to leave the register."""

    def pass_time(self, seconds: float) -> None:
        """Called after everything that happens, even with no time gone by."""

    def seconds_left(self, pupil: Attendee | None) -> float | None:
        """For that pupil, or for the class."""
        raise NotImplementedError

    def step(self, pupil: Attendee) -> str:
        raise NotImplementedError

    def view(self, pupil: Attendee, has_voice: bool) -> Display:
        raise NotImplementedError

    def press(self, pupil: Attendee, press: Press, has_voice: bool) -> None:
        """May raise ParlorError, whose message the pad shows."""

    def score(self, pupil: Attendee) -> int:
        """Their chips if the class finished now. Like `marks`, no pad is told it before then."""
        raise NotImplementedError

    def marks(self, pupil: Attendee) -> Iterable[Mark]:
        raise NotImplementedError

    def result(self, pupil: Attendee) -> Display:
        tried, chips = [mark for mark in self.marks(pupil) if mark.tries], self.score(pupil)
        missed = tuple(mark.word for mark in tried if not mark.right)
        task: str = msg("Thanks for playing, {name}!", name=pupil.name)
        if chips:
            won = msg("You won {chips:# chip|# chips}.", chips=chips)
            task = sentences(msg("Well played, {name}!", name=pupil.name), won)
        right = len(tried) - len(missed)
        remark = sentences(
            bool(tried) and msg("{right} of {tried} right at once.", right=right, tried=len(tried)),
            bool(missed and self.work.exercise.clues)
            and msg("To practise: {words:, }.", words=missed[:MOST_WORDS_TO_PRACTISE]),
        )
        return Display("result", chips=chips, task=task, remark=remark, tone="right")


def time_allowed(usual: float, pupil: Attendee | None) -> float:
    return usual * MORE_TIME if pupil and pupil.has_more_time else usual
