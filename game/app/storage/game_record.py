"""A game as the page keeps it: a save, with who it is for and notes for the lobby."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from game.app.roles import PLAYER, ROLES, Role
from game.core.match import Match
from game.core.saves import Save, save_fields, save_of, write_save

LATEST_TIME = 2**40
LONGEST_GAME_SECONDS = 10**6

Teams = Mapping[str, str]
"""Each team's members, by its name."""
NO_TEAMS: Teams = MappingProxyType({})


class TableSetup(NamedTuple):
    role: Role = PLAYER
    hints: bool = True
    teams: Teams = NO_TEAMS
    elapsed: int = 0
    """Seconds played, under a time limit."""
    origin: str = ""
    """Names the link that started it."""
    hinted: bool | None = None
    """Whether a hint has been taken. None where nobody kept track from the deal on."""
    fitted: bool = False
    """The player's results chose the bot's level, as they will for the next game."""


class GameRecord(NamedTuple):
    save: Save
    setup: TableSetup
    progress: str
    finished: bool
    saved: int


def write_game(match: Match, setup: TableSetup, now: float) -> str:
    label = {
        "origin": setup.origin,
        "progress": match.rules.progress(match.state),
        "finished": match.outcome is not None,
        "saved": int(now),
        **({} if setup.hinted is None else {"hinted": setup.hinted}),
        **({"fitted": True} if setup.fitted else {}),
    }
    fields = {"role": setup.role.name, "teams": dict(setup.teams), "elapsed": setup.elapsed}
    more: dict[str, object] = {name: value for name, value in fields.items() if value}
    return write_save(match, label, more if setup.hints else more | {"hints": False})


def read_game(text: str | bytes) -> GameRecord:
    """Without replaying it. Raises BadSave."""
    fields = save_fields(text)
    save = save_of(fields)
    label, own = save.label, save.label if fields["format"] == 1 else fields
    teams = own.get("teams")
    setup = TableSetup(
        role=ROLES.get(str(own.get("role")), PLAYER),
        hints=own.get("hints") is not False,
        teams={k: str(v) for k, v in teams.items()} if isinstance(teams, dict) else NO_TEAMS,
        elapsed=_count(own.get("elapsed"), LONGEST_GAME_SECONDS),
        origin=str(label.get("origin", "")),
        hinted=hinted if isinstance(hinted := label.get("hinted"), bool) else None,
        fitted=label.get("fitted") is True,
    )
    progress, finished = str(label.get("progress", "")), label.get("finished") is True
    return GameRecord(save, setup, progress, finished, _count(label.get("saved"), LATEST_TIME))


def _count(value: Any, limit: int) -> int:
    return value if isinstance(value, int) and 0 < value < limit else 0
