"""A live class while it runs, so that a reload of the teacher's page loses no answer."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple, Self

from game.app.storage.kinds import Share
from game.app.storage.records import Records
from game.classroom.names import pupil_called
from game.classroom.practice.progress import Drill
from game.classroom.records.assignments import Assignments
from game.classroom.records.classes import Classes, Status
from game.core.messages import msg, template

_SHARE = Share(msg("Live classes"), msg("live classes"))


class Stage(StrEnum):
    GATHERING = "gathering"
    PLAYING = "playing"
    DONE = "done"
    """There is nothing left to play, and the projector cheers."""


class Phase(StrEnum):
    ASKING = "asking"
    RULING = "ruling"
    SHOWING = "showing"


class Flip(NamedTuple):
    word: str
    """The list's entry. In a category, a well-known answer if there is one."""
    first: str
    last: str
    phase: Phase = Phase.ASKING
    verdicts: str = ""
    """A character for each pupil, by number, once it has ended."""
    shares: tuple[int, ...] = ()
    """Of each team, the percentage who were right."""
    is_skipped: bool = False
    words: tuple[str, ...] = ()
    """With groups, an entry of each one's list, in place of the first three fields."""

    @property
    def question(self) -> tuple[str, str, str]:
        return self[:3]


class LiveGroup(NamedTuple):
    """A group as it was when the room opened, so that editing the class changes no lesson."""

    id: str
    name: str
    title: str
    """Its list's. This and the name may rank the group, so pupils see neither."""
    link: str
    """To its list and support, as live practice."""
    pupils: str
    """Their ids, with spaces between."""
    has_more_time: bool


class ClassRoom(NamedTuple):
    link: str
    stored_title: str
    seed: int
    time: int
    answer_seconds: int
    code: str = ""
    stage: Stage = Stage.GATHERING
    is_reported: bool = False
    is_paused: bool = False
    is_locked: bool = False
    offers_roll: bool = False
    teams: int = 0
    numbers_given: int = 0
    removed: tuple[str, ...] = ()
    seconds: float = 0.0
    """Of practice so far."""
    flips: tuple[Flip, ...] = ()
    counted: tuple[str, ...] = ()
    """Unlisted answers that the teacher has let count."""
    refused: tuple[str, ...] = ()
    class_id: str = ""
    is_filed: bool = False
    """Whether it has finished, and its report has been saved."""
    numbers_filed: int = 0
    """So many may have rows in the report, and can't be given again."""
    groups: tuple[LiveGroup, ...] = ()

    @property
    def title(self) -> str:
        return self.stored_title or msg("Word list")


class Attendee(NamedTuple):
    device: str
    number: int
    name: str
    team: int
    first_flip: int
    answers: dict[str, str]
    """In a race, by the flip's number."""
    has_more_time: bool = False
    drill: Drill | None = None
    hint: str = ""
    done: str = ""
    """The id of their last press that was taken."""
    is_doubted: bool = False
    """Their name waits for the teacher's yes."""
    face: str = ""
    """If they have chosen one."""
    group: int = 0
    is_unplaced: bool = False
    """Their name doesn't tell their group, so they work with the first."""
    regroupings: int = 0
    """Each begins another attempt, since it is at another list."""
    hinted: tuple[int, ...] = ()
    """In a race, the flip's number for each hint that they took."""

    @property
    def board_name(self) -> str:
        return msg("Pupil {number}", number=self.number + 1) if self.is_doubted else self.name


class ClassRooms(Records[ClassRoom]):
    """Backups hold them without their keys, so elsewhere a class can only be finished."""

    PREFIX = "parlor:live-class:"
    TYPE, FIELD = ClassRoom, "class"
    NOUN = msg("A live class")
    SHARE = _SHARE
    ADDED = template("{number:a live class|live classes} to finish")

    def open(self, room: ClassRoom) -> str:
        self.put(room_id := self._store.new_id(self.PREFIX), room)
        return room_id

    def take_in(self, theirs: Self) -> int:
        """Those that were never finished, whose answers may be in no report yet."""
        # Before the classes are merged, each side still has the names that the other has erased.
        for one, other in ((self, theirs), (theirs, self)):
            for class_id, school_class in other._cabinet.of(Classes).all().items():
                one.erase(class_id, school_class.having(Status.ERASED))
        here, taken = {*self.readable(), *self._cabinet.of(Assignments).ids()}, 0
        for id, room in theirs.readable().items():
            if id not in here and room.numbers_given and not room.is_filed:
                for pupil in theirs._cabinet.of(Attendees).of(id):
                    self._cabinet.of(Attendees).keep(id, pupil)
                self.put(id, room)
                taken += 1
        return taken

    def erase(self, class_id: str, pupil_ids: Collection[str]) -> None:
        """A class that was never finished would file their answers when it was."""
        held, attendees = self._cabinet.of(Classes).of(class_id), self._cabinet.of(Attendees)
        for id, room in self.readable().items():
            for each in attendees.of(id) if room.class_id == class_id else ():
                if pupil_called(each.name, room.offers_roll, held, held.pupils) in pupil_ids:
                    attendees.forget(id, each)

    def forget_filed(self) -> None:
        for room_id, room in self.readable().items():
            if room.is_filed:
                self.forget(room_id)

    def forget(self, room_id: str) -> None:
        pupils = f"{Attendees.PREFIX}{room_id}:"
        self._store.forget(self.PREFIX + room_id, *(pupils + id for id in self._store.ids(pupils)))


class Attendees(Records[Attendee]):
    """Each has a record of their own, so that an answer is quick to store."""

    PREFIX = "parlor:live-pupil:"
    TYPE, FIELD = Attendee, "pupil"
    NOUN = msg("A pupil in a live class")
    SHARE = _SHARE

    def take_in(self, theirs: Self) -> int:
        """They come with their class."""
        return 0

    def of(self, room_id: str) -> list[Attendee]:
        found = (each for id, each in self.readable().items() if id.startswith(f"{room_id}:"))
        return sorted(found, key=lambda each: each.number)

    def keep(self, room_id: str, pupil: Attendee) -> None:
        self.put(f"{room_id}:{pupil.number}", pupil)

    def forget(self, room_id: str, pupil: Attendee) -> None:
        self._store.forget(f"{self.PREFIX}{room_id}:{pupil.number}")
