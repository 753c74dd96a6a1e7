"""One pupil's go at an exercise, kept after every answer."""

from collections.abc import Callable

from game.classroom.practice import drill as rules
from game.classroom.practice.exercise import Exercise
from game.classroom.practice.progress import Drill, Go, Memory
from game.classroom.practice.schedule import remembered, todays_words
from game.classroom.records.learners import Learner, Learners
from game.classroom.records.marks import SECONDS_A_DAY, Slip
from game.classroom.reports.slips import in_list_order
from game.core.chance import Chance


class History:
    """It reads storage afresh each time, since another tab may have the same pupil."""

    def __init__(
        self, learners: Learners, name: str, exercise: Exercise, wall_time: Callable[[], int]
    ) -> None:
        self.name = learners.named(name).name
        self._learners = learners
        self._exercise = exercise
        self._wall_time = wall_time
        self._lesson = exercise.lesson.id
        self._first = f"{self._lesson} first"
        # Knowing a word one way round isn't knowing it the other.
        self._way = "?" if exercise.options["prompt"] == "word" else ""

    @property
    def learner(self) -> Learner:
        return self._learners.named(self.name)

    @property
    def go(self) -> Go | None:
        go = self.learner.goes.get(self._lesson)
        return go if go and _is_sound(go, self._exercise) else None

    @property
    def is_todays(self) -> bool:
        go = self.go
        return go is not None and (go.day or go.time // SECONDS_A_DAY) == self._today

    @property
    def is_unfinished(self) -> bool:
        go = self.go
        return go is not None and bool(go.drill.hand or go.drill.later)

    @property
    def slip(self) -> Slip | None:
        return self._slip_of(self.go) or self.first_slip

    @property
    def first_slip(self) -> Slip | None:
        """Of the first go, which the teacher may not have had before the next began."""
        return self._slip_of(self.learner.goes.get(self._first))

    def sit_down(self, seed: int) -> None:
        """A go lasts as many sittings as it takes (C13), and each has the whole time limit."""
        go = self.go
        if go and self.is_todays:
            self.keep(go)
        elif go and self.is_unfinished:
            self.keep(go._replace(is_over=False, has_looked=False, seconds=0.0))
        else:
            self.begin(seed)

    def begin(self, seed: int) -> None:
        """The first go asks every word. Only in later ones do known words rest (C13)."""
        old, learner = self.go, self.learner
        played = self._slip_of(old)
        held = learner.goes.get(self._lesson)  # It may be one that can't be played on.
        earlier = held.earlier_goes + any(m.tries for m in held.drill.marks) if held else 0
        words, memories = list(self._exercise.clues), self._memories()
        asked = todays_words(words, memories, self._today, Chance(seed), may_rest=earlier > 0)
        if old and played:
            # It moves up with each later go, so that the two are kept as long as each other.
            goes = dict(learner.goes)
            first = goes.pop(self._first, old)
            self._learners.keep(learner._replace(goes=goes | {self._first: first}))
        best = max(old.best_earlier, old.drill.chips) if old else 0
        self.keep(Go(f"{seed:x}", self._wall_time(), earlier, rules.deal(asked), best_earlier=best))

    def keep(self, go: Go) -> None:
        learner, verdict = self.learner, go.drill.verdict
        words = dict(learner.words)
        if verdict and (mark := rules.mark_of(go.drill, verdict.word)).tries == 1:
            key = self._way + mark.word
            words[key] = remembered(words.pop(key, None), mark, self._today)
        goes = {id: each for id, each in learner.goes.items() if id != self._lesson}
        goes[self._lesson] = go._replace(day=self._today)
        self._learners.keep(learner._replace(seen=self._wall_time(), words=words, goes=goes))

    def play(self, drill: Drill) -> None:
        if go := self.go:
            self.keep(go._replace(drill=drill))

    @property
    def _today(self) -> int:
        return self._wall_time() // SECONDS_A_DAY

    def _slip_of(self, go: Go | None) -> Slip | None:
        if not go or not any(mark.tries for mark in go.drill.marks):
            return None
        marks = in_list_order(self._exercise.clues, go.drill.marks)
        lesson, chips, device = self._exercise.lesson, go.drill.chips, self.learner.device
        return Slip(lesson, self.name, go.id, go.time, go.earlier_goes, chips, marks, device)

    def _memories(self) -> dict[str, Memory]:
        known = self.learner.words
        return {w: known[self._way + w] for w in self._exercise.clues if self._way + w in known}


def _is_sound(go: Go, exercise: Exercise) -> bool:
    drill = go.drill
    answered = [drill.verdict.word] if drill.verdict else []
    known = all(w in exercise.clues for w in (*drill.hand, *drill.dealt, *drill.later, *answered))
    return known and bool(drill.hand or drill.verdict or go.is_over)
