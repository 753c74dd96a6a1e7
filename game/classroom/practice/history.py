"""One pupil's go at an assignment, kept after every answer."""

from collections.abc import Callable

from game.app.storage.pupils import Pupil, Pupils
from game.app.storage.reports import DAYS_A_LESSON
from game.classroom.practice import drill as rules
from game.classroom.practice.assignment import Assignment
from game.classroom.practice.schedule import remembered, todays_words
from game.classroom.reports.slips import in_list_order
from game.core.chance import Chance
from game.teaching.progress import Drill, Go, Memory
from game.teaching.results import SECONDS_A_DAY, Slip


class History:
    """It reads storage afresh each time, since another tab may have the same pupil."""

    def __init__(
        self, pupils: Pupils, name: str, assignment: Assignment, wall_time: Callable[[], int]
    ) -> None:
        self.name = pupils.named(name).name
        self._pupils = pupils
        self._assignment = assignment
        self._wall_time = wall_time
        self._lesson = assignment.lesson.id
        self._first = f"{self._lesson} first"
        # Knowing a word one way round isn't knowing it the other.
        self._way = "?" if assignment.options["prompt"] == "word" else ""

    @property
    def pupil(self) -> Pupil:
        return self._pupils.named(self.name)

    @property
    def go(self) -> Go | None:
        go = self.pupil.goes.get(self._lesson)
        return go if go and _is_sound(go, self._assignment) else None

    @property
    def is_todays(self) -> bool:
        go = self.go
        return go is not None and go.time // SECONDS_A_DAY == self._today

    @property
    def missed(self) -> list[str]:
        return [word for word, memory in self._memories().items() if not memory.strength]

    @property
    def slip(self) -> Slip | None:
        return self._slip_of(self.go) or self.first_slip

    @property
    def first_slip(self) -> Slip | None:
        """Of the week's first go, which the teacher may not have had before the next began."""
        return self._slip_of(self.pupil.goes.get(self._first))

    def begin(self, seed: int) -> None:
        old, words = self.go, list(self._assignment.clues)
        drill = rules.deal(todays_words(words, self._memories(), self._today, Chance(seed)))
        played, first, pupil = self._slip_of(old), self.first_slip, self.pupil
        if old and played and not (first and 0 <= self._today - first.day < DAYS_A_LESSON):
            others = {id: each for id, each in pupil.goes.items() if id != self._first}
            self._pupils.keep(pupil._replace(goes=others | {self._first: old}))
        earlier = old.earlier_goes + bool(played) if old else 0
        best = max(old.best_earlier, old.drill.chips) if old else 0
        self.keep(Go(f"{seed:x}", self._wall_time(), earlier, drill, best_earlier=best))

    def keep(self, go: Go) -> None:
        pupil, verdict = self.pupil, go.drill.verdict
        words = dict(pupil.words)
        if verdict and (mark := rules.mark_of(go.drill, verdict.word)).tries == 1:
            key = self._way + mark.word
            words[key] = remembered(words.pop(key, None), mark, self._today)
        goes = {id: each for id, each in pupil.goes.items() if id != self._lesson}
        # Later than everyone else's, even if the clock has gone back, to say who is here now.
        seen = max(
            [self._wall_time(), *(p.seen + (p != pupil) for p in self._pupils.latest_first())]
        )
        self._pupils.keep(Pupil(self.name, seen, words, goes | {self._lesson: go}))

    def play(self, drill: Drill) -> None:
        if go := self.go:
            self.keep(go._replace(drill=drill))

    @property
    def _today(self) -> int:
        return self._wall_time() // SECONDS_A_DAY

    def _slip_of(self, go: Go | None) -> Slip | None:
        if not go or not any(mark.tries for mark in go.drill.marks):
            return None
        marks = in_list_order(self._assignment.clues, go.drill.marks)
        lesson = self._assignment.lesson
        return Slip(lesson, self.name, go.id, go.time, go.earlier_goes, go.drill.chips, marks)

    def _memories(self) -> dict[str, Memory]:
        known = self.pupil.words
        return {w: known[self._way + w] for w in self._assignment.clues if self._way + w in known}


def _is_sound(go: Go, assignment: Assignment) -> bool:
    drill = go.drill
    answered = [drill.verdict.word] if drill.verdict else []
    known = all(w in assignment.clues for w in (*drill.hand, *drill.dealt, *drill.later, *answered))
    return known and bool(drill.hand or drill.verdict or go.is_over)
