"""Which group a pupil in a live class works with, and in which team that puts them (C14)."""

from collections import Counter
from collections.abc import Iterable

from game.classroom.names import likely_pupils, pupil_called
from game.classroom.records.classes import SchoolClass
from game.classroom.records.live_classes import Attendee, ClassRoom


def group_called(name: str, room: ClassRoom, school_class: SchoolClass) -> int | None:
    """As the class was when the room opened. Two Sams in one group need no telling apart."""
    if not room.groups:
        return 0
    places = {id: n for n, group in enumerate(room.groups) for id in group.pupils.split()}
    certain = pupil_called(name, room.offers_roll, school_class, places)
    numbers = {group.id: n for n, group in enumerate(room.groups)}
    found = {
        places.get(id, numbers.get(school_class.group_of(school_class.pupils[id])))
        for id in ([certain] if certain else likely_pupils(name, school_class.roll))
    }
    return found.pop() if len(found) == 1 else None


def mixes_groups(room: ClassRoom, places: dict[str, int]) -> bool:
    """Whether those teams, by pupil's id, share out each group as evenly as can be."""
    for group in room.groups:
        sizes = Counter(map(places.get, group.pupils.split()))
        shares = [sizes[team] for team in range(room.teams)]
        if max(shares) - min(shares) > 1:
            return False
    return True


def neediest_team(teams: int, pupils: Iterable[Attendee], group: int) -> int:
    """The smallest of those that have fewest from that group."""
    places = [(each.team, each.group) for each in pupils]
    sizes = Counter(team for team, _ in places)
    return min(range(teams), key=lambda team: (places.count((team, group)), sizes[team]), default=0)
