"""Who is in a live class, and all that is stored of it. Every change is written at once."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import chain, count

from game.classroom.live.askers import GOOD, Outcome
from game.classroom.names import name_to_tap
from game.classroom.records.live_classes import (
    Attendee,
    Attendees,
    ClassRoom,
    ClassRooms,
    Flip,
    Stage,
)
from game.core.errors import BadSetup
from game.core.names import TEAM_NAMES
from game.core.seats import numbered_names, tidy_name
from game.widgets.faces import PEOPLE
from game.words.lists.marking import spelling_of

MOST_PUPILS = 60
SECONDS_TO_AWAY = 10


class Register:
    def __init__(
        self,
        room_id: str,
        rooms: ClassRooms,
        attendees: Attendees,
        roll: Mapping[str, int],
        doubts: Callable[[str], bool],
    ) -> None:
        """`roll` has the teacher's own names for the class, each with its usual team."""
        self.id = room_id
        self.room = rooms.readable()[room_id]
        self.pupils = {each.device: each for each in attendees.of(room_id)}
        self.clock = 0.0
        """It runs only while the relay is reached, so an outage makes nobody away or late."""
        self.changed: set[str] = set()
        """The devices whose pads may have something new to show."""
        self._rooms = rooms
        self._attendees = attendees
        self._roll = {name_to_tap(name): place for name, place in roll.items()}
        self._doubts = doubts
        self._heard = dict.fromkeys(self.pupils, 0.0)

    def change(self, room: ClassRoom) -> None:
        if room != self.room:
            self.room = room
            self.changed.update(self._heard)
            self._rooms.keep(self.id, room)

    def keep(self, pupil: Attendee) -> None:
        self.pupils[pupil.device] = pupil
        self.changed.add(pupil.device)
        self._attendees.keep(self.id, pupil)

    def hear(self, device: str) -> None:
        self._heard[device] = self.clock

    def is_here(self, device: str) -> bool:
        return self.clock - self._heard.get(device, -SECONDS_TO_AWAY) < SECONDS_TO_AWAY

    def numbered(self, number: int) -> Attendee | None:
        return next((each for each in self.pupils.values() if each.number == number), None)

    def owns(self, key: str) -> bool:
        """Whether that key of storage is this class's."""
        pupils = f"{self._attendees.PREFIX}{self.id}:"
        return key == self._rooms.PREFIX + self.id or key.startswith(pupils)

    @property
    def has_roll(self) -> bool:
        return bool(self._roll)

    @property
    def unclaimed_names(self) -> list[str]:
        taken = {spelling_of(each.name) for each in self.pupils.values()}
        return sorted(name for name in self._roll if spelling_of(name) not in taken)

    @property
    def team_names(self) -> tuple[str, ...]:
        return TEAM_NAMES[: self.room.teams]

    def refusal(self, device: str) -> str:
        """Why a newcomer can't join, or ""."""
        if device in self.room.removed:
            return "Your teacher has taken you out of this class."
        if self.room.is_reported:
            return "This class has finished."
        if len(self.pupils) >= MOST_PUPILS:
            return f"This class is full: it takes {MOST_PUPILS} pupils. Tell your teacher."
        return "This class is locked. Ask your teacher to let you in." * self.room.is_locked

    def join(self, device: str, typed: str) -> None:
        """A pupil with a doubtful name plays like any other, while the name waits unseen."""
        if not (name := tidy_name(typed)):
            raise BadSetup("Type your name first.")
        room, number = self.room, self._free_number()
        self.change(room._replace(numbers_given=max(room.numbers_given, number + 1)))
        self.changed.update(self._heard)  # The name may have been one to tap.
        is_doubted = name not in self._roll and self._doubts(name)
        name = self._distinct(name, device)
        pupil = Attendee(device, number, name, self._team_for(name), len(room.flips), {})
        self.keep(pupil._replace(is_doubted=is_doubted))

    def _free_number(self) -> int:
        """Until the start, one who leaves gives theirs back, so coming and going uses nothing."""
        if self.room.stage is not Stage.GATHERING:
            return self.room.numbers_given
        taken = {each.number for each in self.pupils.values()}
        return next(n for n in count(self.room.numbers_filed) if n not in taken)

    def rename(self, pupil: Attendee, typed: str) -> None:
        """The teacher's choice, so it is fit for the board."""
        if not (name := tidy_name(typed)):
            raise BadSetup("Type a name first.")
        self.keep(pupil._replace(name=self._distinct(name, pupil.device), is_doubted=False))

    def drop(self, pupil: Attendee) -> None:
        del self.pupils[pupil.device]
        self.changed.update(self._heard)
        self._attendees.forget(self.id, pupil)

    def remove(self, pupil: Attendee) -> None:
        self.drop(pupil)
        flips = tuple(self._without(pupil, flip) for flip in self.room.flips)
        self.change(self.room._replace(removed=(*self.room.removed, pupil.device), flips=flips))

    def share_right(self, team: int, verdicts: str) -> int:
        """The percentage, of the team's members who were there."""
        members = (each for each in self.pupils.values() if each.team == team)
        present = [v for each in members if (v := outcome_in(verdicts, each)) != Outcome.ABSENT]
        return round(100 * sum(each in GOOD for each in present) / len(present)) if present else 0

    def _without(self, pupil: Attendee, flip: Flip) -> Flip:
        """Their chips go from the class's total, and from their team's."""
        if outcome_in(flip.verdicts, pupil) == Outcome.ABSENT:
            return flip
        at = pupil.number
        verdicts = flip.verdicts[:at] + Outcome.ABSENT + flip.verdicts[at + 1 :]
        shares = (
            self.share_right(team, verdicts) if team == pupil.team else share
            for team, share in enumerate(flip.shares)
        )
        return flip._replace(verdicts=verdicts, shares=tuple(shares))

    def make_teams(self, teams: int) -> None:
        self.change(self.room._replace(teams=teams))
        pupils = list(self.pupils.values())
        self.pupils = {each.device: each._replace(team=-1) for each in pupils}
        for pupil in sorted(pupils, key=lambda each: each.name not in self._roll):
            self.keep(pupil._replace(team=self._team_for(pupil.name)))

    def _team_for(self, name: str) -> int:
        """The usual one, if the class has as many teams as it usually does."""
        teams, sizes = self.room.teams, Counter(each.team for each in self.pupils.values())
        if name in self._roll and max(self._roll.values()) + 1 == teams:
            return self._roll[name]
        return min(range(teams), key=lambda team: sizes[team], default=0)

    def _distinct(self, name: str, device: str) -> str:
        """A second Sam is “Sam 2”."""
        taken = {spelling_of(each.name) for each in self.pupils.values() if each.device != device}
        names = chain([name], numbered_names(name))
        return next(each for each in names if spelling_of(each) not in taken)


def outcome_in(verdicts: str, pupil: Attendee) -> str:
    return verdicts[pupil.number : pupil.number + 1] or Outcome.ABSENT


def face_for(number: int) -> str:
    return PEOPLE[number % len(PEOPLE)]
