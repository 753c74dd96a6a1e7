"""A live class's report: its answers are filed as attempts, and its corrections come back."""

from game.classroom.live.live_class import LiveClass
from game.classroom.live.work import PRACTICE, RACE
from game.classroom.names import name_to_tap, pupil_called
from game.classroom.records.assignments import Assignment
from game.classroom.records.attempts import Attempt
from game.classroom.records.live_classes import Attendee, LiveGroup
from game.classroom.records.marks import ActivityCode
from game.classroom.reports.filing import is_filed
from game.classroom.reports.slips import in_list_order, task_for

_CODES = {RACE: ActivityCode.RACE, PRACTICE: ActivityCode.LIVE_PRACTICE}


class Filing:
    """There is an assignment for each group, or one for the whole class."""

    def __init__(self, live: LiveClass) -> None:
        self.live = live
        self._register = register = live.register
        self._book = book = register.book
        work, room, class_id = live.work, register.room, register.class_id
        code = ActivityCode.LIVE_TEST if work.exercise.is_test else _CODES[work.kind]
        whole = LiveGroup("", "", work.stored_title, "", " ".join(book.roll_ids(class_id)), False)
        self.assignments, self.ids = list[Assignment](), list[str]()
        for group, own in zip(room.groups or [whole], live.works, strict=True):
            id = register.id + group.id
            task = task_for(code, own.exercise.options, id)._replace(title=group.title)
            self.assignments.append(
                Assignment(task, room.time, class_id, group.pupils, own.link, True, group=group.id)
            )
            self.ids.append(next(iter(book.assignments.of_task(task.id)), id))

    @property
    def is_saved(self) -> bool:
        return all(is_filed(self._book, id) for id in self.ids)

    def finish(self) -> bool:
        """Returns whether there is a report, which there isn't if nobody came."""
        register, room = self._register, self._register.room
        register.change(room._replace(is_reported=True, numbers_filed=room.numbers_given))
        has_report = self.file()
        register.change(register.room._replace(is_filed=self.is_saved))
        return has_report

    def attempts(self, group: int, for_the_board: bool = False) -> dict[str, Attempt]:
        return {
            self._id_of(pupil): Attempt(
                pupil.board_name if for_the_board else pupil.name,
                self._register.room.time,
                0,
                self.live.score(pupil),
                in_list_order(self.live.works[group].exercise.clues, self.live.marks(pupil)),
            )
            for pupil in self._register.pupils.values()
            if pupil.group == group
        }

    def file(self) -> bool:
        """Returns whether there is a report. A group that was all away has one too."""
        if not (self._register.pupils or any(map(self._book.attempts.of, self.ids))):
            return False
        for group in range(len(self.ids)):
            self._file(group)
        return True

    def _file(self, group: int) -> None:
        book, assignment_id = self._book, self.ids[group]
        if not (assignment := book.assignments.get(assignment_id)):
            book.assignments.add(assignment_id, assignment := self.assignments[group])
        if assignment.group and assignment.class_id == self._register.class_id:
            book.assignments.move(assignment_id, assignment.class_id, self._set_for(group))
        held = book.attempts.of(assignment_id)
        revision = 1 + max((each.revision for each in held.values()), default=0)
        news = {
            id: each._replace(revision=revision, pupil=self._pupil_called(each.name))
            for id, each in self.attempts(group).items()
            if id not in held or _is_newer(each, held[id])
        }
        if news:
            book.attempts.add(assignment_id, news)

    def remove(self, pupil: Attendee) -> None:
        """From the class, and from a report that has been filed already."""
        self.live.remove(pupil)
        for regroupings in range(pupil.regroupings + 1):
            self._erase(pupil._replace(regroupings=regroupings))

    def rename(self, pupil: Attendee, name: str) -> None:
        """It outranks an earlier correction in the report, and may tell their group."""
        self._register.rename(pupil, name)
        self._book.attempts.correct(self.ids[pupil.group], self._id_of(pupil), "")
        if (group := self._register.group_called(name)) is not None:
            self.regroup(self._register.pupils[pupil.device], group)

    def regroup(self, pupil: Attendee, group: int) -> None:
        """What they have answered stays in the report of the group that they leave."""
        self._register.keep(pupil := pupil._replace(is_unplaced=False))
        if group == pupil.group:
            return
        if any(mark.tries for mark in self.live.marks(pupil)):
            self.file()
        else:
            self._erase(pupil)
        self._register.regroup(pupil, group)

    def resume(self) -> None:
        """Back to the class. A row that was removed or renamed in the report is so there too."""
        register, book = self._register, self._book
        for pupil in list(register.pupils.values()):
            id = self.ids[pupil.group]
            assignment = book.assignments.get(id) or self.assignments[pupil.group]
            if attempt := book.attempts.of(id).get(self._id_of(pupil)):
                meant = book.classes.of(assignment.class_id).pupils.get(attempt.correction.pupil)
                if attempt.correction.is_removed:
                    self.live.remove(pupil)
                elif meant and name_to_tap(meant.name) not in ("", pupil.name):
                    register.rename(pupil, name_to_tap(meant.name))
        register.change(register.room._replace(is_reported=False, is_filed=False))
        self.live.restart_clock()

    def _erase(self, pupil: Attendee) -> None:
        for id in self.ids:
            if self._id_of(pupil) in self._book.attempts.of(id):
                self._book.attempts.erase(id, [self._id_of(pupil)])

    def _id_of(self, pupil: Attendee) -> str:
        id = f"{self._register.id}-{pupil.number}"
        return f"{id}-{pupil.regroupings}" if pupil.regroupings else id

    def _set_for(self, group: int) -> list[str]:
        """A pupil who worked with another group isn't absent from their own."""
        places = {id: n for n, each in enumerate(self.assignments) for id in each.set_for}
        places |= {self._pupil_called(p.name): p.group for p in self._register.pupils.values()}
        return [id for id, place in places.items() if id and place == group]

    def _pupil_called(self, name: str) -> str:
        register, set_for = self._register, [id for a in self.assignments for id in a.set_for]
        school_class = self._book.classes.of(register.class_id)
        return pupil_called(name, register.room.offers_roll, school_class, set_for)


def _is_newer(attempt: Attempt, held: Attempt) -> bool:
    """A class that came from an old backup may know less than its report."""
    new, old = ((each.name, each.score, {*each.marks}) for each in (attempt, held))
    return new != old and len(attempt.tried) >= len(held.tried)
