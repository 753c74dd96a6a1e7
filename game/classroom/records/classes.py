"""A teacher's classes. A pupil is an id, and a name is only its label."""

from enum import StrEnum
from typing import NamedTuple

from game.classroom.records.versions import Versioned
from game.core.messages import msg, template

NO_CLASS = "none"
"""For work that was set with no class. It has no roll, but the teacher may name its pupils."""
ID_LENGTH = 6


class Status(StrEnum):
    ON_ROLL = "roll"
    GUEST = "guest"
    """Handed work in, and is never missing."""
    LEFT = "left"
    ERASED = "erased"


class Pupil(NamedTuple):
    given: str
    """The whole name, if the roll didn't keep its parts apart."""
    family: str
    status: Status
    teams: dict[str, int]
    """Their team, counted from 0, for each number of teams that the class has had."""
    is_away: bool = False
    changed: int = 0

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}".strip()


class NameMeant(NamedTuple):
    """The teacher's answer on whom a typed name meant."""

    changed: int
    pupil: str


class SchoolClass(NamedTuple):
    name: str
    teams: int
    """How many, or 0 until that is chosen."""
    changed: int
    """Of those two. Each pupil and answer has its own stamp, and the later of two stands."""
    pupils: dict[str, Pupil]
    answers: dict[str, NameMeant]
    """By a typed name, alone and with the device that it was typed on."""

    def having(self, *statuses: Status) -> dict[str, Pupil]:
        return {id: each for id, each in self.pupils.items() if each.status in statuses}

    @property
    def roll(self) -> dict[str, Pupil]:
        return self.having(Status.ON_ROLL)


EMPTY = SchoolClass("", 0, 0, {}, {})
ERASED = Pupil("", "", Status.ERASED, {})


class Classes(Versioned[SchoolClass]):
    PREFIX = "parlor:class:"
    TYPE, FIELD = SchoolClass, "class"
    NOUN = msg("A class")
    ADDED = template("{number:# class|# classes}")

    def merge(self, held: SchoolClass, new: SchoolClass) -> SchoolClass:
        pupils = held.pupils | {
            id: max(held.pupils.get(id, each), each, key=lambda p: (p == ERASED, p.changed))
            for id, each in new.pupils.items()
        }
        answers = held.answers | {
            typed: max(held.answers.get(typed, each), each) for typed, each in new.answers.items()
        }
        unerased = {typed: a for typed, a in answers.items() if pupils.get(a.pupil) != ERASED}
        later = max(held, new, key=lambda each: each.changed)
        return later._replace(pupils=pupils, answers=unerased)

    def total(self) -> int:
        return len({*self.ids()} - {NO_CLASS})

    def of(self, class_id: str) -> SchoolClass:
        return self.get(class_id) or EMPTY

    def named(self) -> dict[str, SchoolClass]:
        """The real ones, in the order of their names."""
        found = (each for each in self.all().items() if each[0] != NO_CLASS)
        return dict(sorted(found, key=lambda each: (each[1].name.casefold(), each[0])))

    def new_class_id(self) -> str:
        return self._store.new_id(self.PREFIX)[:ID_LENGTH]

    def new_pupil_id(self, class_id: str) -> str:
        while (id := self._store.new_id(self.PREFIX)[:ID_LENGTH]) in self.of(class_id).pupils:
            pass
        return id

    def describe(self, class_id: str, name: str, teams: int) -> None:
        held = self.get(class_id)
        if not held or (name, teams) != (held.name, held.teams):
            self.add(
                class_id, SchoolClass(name, teams, self.after(self.of(class_id).changed), {}, {})
            )

    def keep_pupils(self, class_id: str, pupils: dict[str, Pupil]) -> None:
        held = self.of(class_id).pupils
        changed = {
            id: each if each == ERASED else each._replace(changed=self.after(each.changed))
            for id, each in pupils.items()
            if each != held.get(id)
        }
        if changed:
            self.add(class_id, self.of(class_id)._replace(pupils=changed))

    def remember(self, class_id: str, typed: list[str], pupil_id: str) -> None:
        held = self.of(class_id)
        stamp = self.after(max((each.changed for each in held.answers.values()), default=0))
        self.add(class_id, held._replace(answers=dict.fromkeys(typed, NameMeant(stamp, pupil_id))))
