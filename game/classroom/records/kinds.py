"""The classroom's kinds of record, in the order in which a backup's are brought in."""

from game.classroom.records.assignments import Assignments
from game.classroom.records.attempts import Attempts
from game.classroom.records.choices import TeacherChoices
from game.classroom.records.classes import Classes
from game.classroom.records.learners import Learners, Signatures
from game.classroom.records.lists import WordLists
from game.classroom.records.live_classes import Attendees, ClassRooms
from game.classroom.records.old_reports import OldReports

KINDS = (
    WordLists,
    ClassRooms,
    Attendees,
    Classes,
    Assignments,
    Attempts,
    OldReports,
    TeacherChoices,
    Learners,
    Signatures,
)


def _bring_in(self, theirs, intake):  # type: ignore[no-untyped-def]  # TEMP
    here = {*self.readable(), *self._cabinet.of(Assignments).ids()}
    for id, room in theirs.readable().items():
        if id not in here and room.numbers_given and not room.is_filed:
            for pupil in theirs._cabinet.of(Attendees).of(id):
                self._cabinet.of(Attendees).keep(id, pupil)
            self.put(id, room)
            intake.added["{number:a live class|live classes} to finish"] += 1


if "take_in" not in vars(ClassRooms):
    ClassRooms.bring_in = _bring_in  # type: ignore[method-assign]
    Attendees.take_in = lambda self, theirs: 0  # type: ignore[method-assign]
