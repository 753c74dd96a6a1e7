"""A live class's report: its answers are filed as attempts, and its corrections come back."""

from game.classroom.live.live_class import LiveClass
from game.classroom.live.work import RACE
from game.classroom.names import name_to_tap, pupil_meant
from game.classroom.records.assignments import Assignment
from game.classroom.records.attempts import ERASED, Attempt
from game.classroom.records.live_classes import Attendee
from game.classroom.records.marks import ActivityCode
from game.classroom.reports.filing import is_filed
from game.classroom.reports.slips import in_list_order, task_for


class Filing:
    def __init__(self, live: LiveClass) -> None:
        self.live = live
        self._register = register = live.register
        self._book = book = register.book
        work, class_id = live.work, register.class_id
        code = ActivityCode.RACE if work.kind == RACE else ActivityCode.LIVE_PRACTICE
        task = task_for(code, work.exercise.options, register.id)._replace(title=work.stored_title)
        pupils = " ".join(book.roll_ids(class_id))
        self.assignment = Assignment(task, register.room.time, class_id, pupils, work.link, True)
        self.id = next(iter(book.assignments.of_task(task.id)), register.id)

    @property
    def is_saved(self) -> bool:
        return is_filed(self._book, self.id)

    def finish(self) -> bool:
        """Returns whether there is a report, which there isn't if nobody came."""
        register, room = self._register, self._register.room
        register.change(room._replace(is_reported=True, numbers_filed=room.numbers_given))
        has_report = self.file()
        register.change(register.room._replace(is_filed=self.is_saved))
        return has_report

    def attempts(self, for_the_board: bool = False) -> dict[str, Attempt]:
        return {
            self._id_of(pupil): Attempt(
                pupil.board_name if for_the_board else pupil.name,
                self.assignment.time,
                0,
                self.live.score(pupil),
                in_list_order(self.live.work.exercise.clues, self.live.marks(pupil)),
            )
            for pupil in self._register.pupils.values()
        }

    def file(self) -> bool:
        """Returns whether there is a report."""
        book, attempts = self._book, self.attempts()
        if not (held := book.attempts.of(self.id)) and not attempts:
            return False
        if not book.assignments.get(self.id):
            book.assignments.add(self.id, self.assignment)
        revision = 1 + max((each.revision for each in held.values()), default=0)
        news = {
            id: each._replace(revision=revision, pupil=self._pupil_called(each.name))
            for id, each in attempts.items()
            if id not in held or _is_newer(each, held[id])
        }
        if news:
            book.attempts.add(self.id, news)
        return True

    def remove(self, pupil: Attendee) -> None:
        """From the class, and from a report that has been filed already."""
        self.live.remove(pupil)
        if self._id_of(pupil) in self._book.attempts.of(self.id):
            self._book.attempts.add(self.id, {self._id_of(pupil): ERASED})

    def rename(self, pupil: Attendee, name: str) -> None:
        """It outranks an earlier correction in the report."""
        self._register.rename(pupil, name)
        self._book.attempts.correct(self.id, self._id_of(pupil), "")

    def resume(self) -> None:
        """Back to the class. A row that was removed or renamed in the report is so there too."""
        register, held = self._register, self._book.attempts.of(self.id)
        assignment = self._book.assignments.get(self.id) or self.assignment
        known = self._book.classes.of(assignment.class_id).pupils
        for pupil in list(register.pupils.values()):
            if attempt := held.get(self._id_of(pupil)):
                meant = known.get(attempt.correction.pupil)
                if attempt.correction.is_removed:
                    self.live.remove(pupil)
                elif meant and name_to_tap(meant.name) not in ("", pupil.name):
                    register.rename(pupil, name_to_tap(meant.name))
        register.change(register.room._replace(is_reported=False, is_filed=False))
        self.live.restart_clock()

    def _id_of(self, pupil: Attendee) -> str:
        return f"{self._register.id}-{pupil.number}"

    def _pupil_called(self, name: str) -> str:
        """A name that could be tapped is that pupil's, even if it begins another."""
        school_class = self._book.classes.of(self.assignment.class_id)
        tapped = [id for id, each in school_class.roll.items() if name_to_tap(each.name) == name]
        if self._register.room.offers_roll and len(tapped) == 1:
            return tapped[0]
        return pupil_meant(name, "", school_class, self.assignment.set_for)


def _is_newer(attempt: Attempt, held: Attempt) -> bool:
    """A class that came from an old backup may know less than its report."""
    new, old = ((each.name, each.score, {*each.marks}) for each in (attempt, held))
    return new != old and len(attempt.tried) >= len(held.tried)
