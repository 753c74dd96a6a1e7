"""Runs the class race: its clock, who is there, and the teacher's presses, all made into moves."""

from collections.abc import Iterable
from zlib import crc32

from game.app.actions import PageAction
from game.classroom.live import actions as c
from game.classroom.live import race_rules as r
from game.classroom.live.askers import GOOD, CategoryAsker, ListAsker, Merit
from game.classroom.live.live_class import LiveClass, time_allowed
from game.classroom.live.pads import Press
from game.classroom.live.race_presenter import present
from game.classroom.live.register import Register
from game.classroom.live.work import Work
from game.classroom.practice.display import Display, beside
from game.classroom.practice.typed import typed_move
from game.classroom.records.live_classes import Attendee, Phase
from game.classroom.records.marks import Mark
from game.core.errors import IllegalMove
from game.core.messages import msg
from game.core.moves import TABLE, Move
from game.core.rules import Words

SECONDS_SHOWN, SECONDS_SHOWN_WITH_MISSES = 4, 8
SECONDS_OF_GRACE = 0.5
"""For an answer that was on its way."""


class ClassRace(LiveClass):
    def __init__(self, work: Work, register: Register, words: Words) -> None:
        super().__init__(work, register)
        asker = ListAsker(work) if work.exercise.clues else CategoryAsker(work, words)
        self.rules = r.RaceRules(asker)
        self.shown_mark: int | None = None
        """Of an answer that was hidden, and that the teacher has asked to see."""

    @property
    def state(self) -> r.State:
        return r.State(self.register.room, tuple(self.register.pupils.values()))

    @property
    def awaited(self) -> list[Attendee]:
        return [each for each in self.state.yet_to_answer() if self.register.is_here(each.device)]

    @property
    def ruling_mark(self) -> int | None:
        """Names the answer that the teacher is asked about, if there is one."""
        if self.state.phase is Phase.RULING and (unlisted := self.rules.unlisted(self.state)):
            return crc32(unlisted[0][0].encode(errors="replace"))
        return None

    def start(self) -> None:
        self._play(r.FLIP)

    def restart_clock(self) -> None:
        self.elapsed = 0

    def remove(self, pupil: Attendee) -> None:
        self._play(r.REMOVE, [pupil])
        super().remove(pupil)

    def direct(self, action: PageAction) -> None:
        """A press names its flip, so one that comes just as the flip moves on does nothing."""
        super().direct(action)
        if not self.is_playing:
            return
        state = self.state
        match action:
            case c.EndFlip(state.number) if state.phase is not Phase.SHOWING:
                self._play(r.CLOSE, self.awaited)
            case c.SkipFlip(state.number):
                self._play(r.SKIP)
            case c.NextFlip(state.number) if state.phase is Phase.SHOWING:
                self._play(r.FLIP)
            case c.RuleOnAnswer(counts, self.ruling_mark):
                self._play(r.COUNT if counts else r.REFUSE)
                self._play(r.CLOSE, self.awaited)
            case c.ShowAnswer(self.ruling_mark):
                self.shown_mark = self.ruling_mark

    def move_on(self) -> None:
        state = self.state
        match state.phase:
            case Phase.ASKING if not any(map(self._has_time, state.yet_to_answer())):
                if state.answers or self.awaited:  # With nobody here, the flip waits.
                    self._play(r.CLOSE, self.awaited)
            case Phase.RULING if not self.rules.unlisted(state):
                self._play(r.CLOSE, self.awaited)  # Whoever gave it has been removed.
            case Phase.SHOWING if self.seconds_left(None) == 0:
                self._play(r.FLIP)

    def seconds_left(self, pupil: Attendee | None) -> float | None:
        flip, usual = self.register.room.flips[-1], self.register.room.answer_seconds
        if flip.phase is Phase.SHOWING and not pupil:
            shown = SECONDS_SHOWN_WITH_MISSES if Merit.WRONG in flip.verdicts else SECONDS_SHOWN
            return max(0, shown - self.elapsed)
        if flip.phase is not Phase.ASKING or not usual:
            return None
        return max(0, time_allowed(usual, pupil) - self.elapsed)

    def step(self, pupil: Attendee) -> str:
        return self.state.window(pupil)

    def press(self, pupil: Attendee, press: Press) -> None:
        # An answer concerns nobody else, so the rules are shown that pupil alone.
        alone = r.State(self.register.room, (pupil,))
        state, _ = self.rules.apply(alone, typed_move(pupil.number, r.ANSWER, press.text))
        if self._is_late(pupil):
            raise IllegalMove(msg("Time is up for this one."))
        self.register.keep(state.pupils[0])
        typed, marking = state.answers[pupil.number], self.rules.asker.marking_rules
        merit, spelling, _ = self.rules.judged(state, typed)
        if merit is Merit.WRONG and spelling:
            # Slow, so it is cached before the class waits for it.
            beside(typed, marking.forms(spelling)[0], marking)

    def view(self, pupil: Attendee) -> Display:
        state = self.state
        view = self.rules.view(state, pupil.number)._replace(seat=None)
        return present(view, self.rules.asker, self.rules.progress(state))

    def score(self, pupil: Attendee) -> int:
        return sum(merit in GOOD for merit in self.rules.merits(self.state, pupil))

    def marks(self, pupil: Attendee) -> Iterable[Mark]:
        return self.rules.marks(self.state, pupil)

    def _play(self, verb: str, pupils: Iterable[Attendee] = ()) -> None:
        move = Move(TABLE, verb, tuple(str(each.number) for each in pupils))
        state, events = self.rules.apply(self.state, move)
        self.register.change(state.room)
        if any(isinstance(event, r.PhaseBegan) for event in events):
            self.elapsed = 0

    def _has_time(self, pupil: Attendee) -> bool:
        return self.register.is_here(pupil.device) and not self._is_late(pupil)

    def _is_late(self, pupil: Attendee) -> bool:
        allowed = time_allowed(self.register.room.answer_seconds, pupil)
        return 0 < allowed <= self.elapsed - SECONDS_OF_GRACE
