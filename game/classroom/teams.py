"""The class's names, and who is in which team. Nobody moves unless the teacher moves them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from game.core.chance import Chance

AWAY = -1
MOST_FORMER_PUPILS = 100

Places = Mapping[str, int]
"""Each pupil's team, counted from 0. One who is away has -1 less than that, and so keeps it."""


def roll_of(text: str) -> list[str]:
    """A second Sam is “Sam 2”."""
    names = [name for line in re.split(r"[\r\n]+", text) if (name := " ".join(line.split()))]
    if len(names) == 1:
        names = [name.strip() for name in re.split("[,;]", names[0]) if name.strip()]
    seen: Counter[str] = Counter()
    roll = []
    for name in names:
        seen[name] += 1
        roll.append(f"{name} {seen[name]}" if seen[name] > 1 else name)
    return roll


def placed(roll: Sequence[str], teams: int, mix: int, earlier: Places) -> dict[str, int]:
    """Newcomers fill the smallest teams."""
    places = {name: earlier[name] for name in roll if -teams <= earlier.get(name, teams) < teams}
    sizes = Counter(map(team_of, places.values()))
    for name in Chance(mix).shuffled(roll):
        if name not in places:
            places[name] = min(range(teams), key=lambda team: sizes[team])
            sizes[places[name]] += 1
    return places


def remembered(present: Places, earlier: Places) -> dict[str, int]:
    """A name that is taken off the roll keeps its team for when it is put back."""
    former = {name: team for name, team in earlier.items() if name not in present}
    names = [*present, *[*former][-2 * MOST_FORMER_PUPILS :]]
    # A name that is being typed passes through all of its beginnings.
    whole = [
        (name, former[name])
        for name in names[len(present) :]
        if not any(other != name and other.startswith(name) for other in names)
    ]
    return dict(whole[-MOST_FORMER_PUPILS:]) | dict(present)


def team_of(place: int) -> int:
    return place if place >= 0 else AWAY - place


def away_from(team: int) -> int:
    return AWAY - team
