"""A game as the page keeps it: a save, with who it is for and notes for the lobby."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.app.roles import PLAYER, ROLES, Role
from game.app.storage.records import decode_leniently
from game.core.match import Match
from game.core.messages import Text
from game.core.saves import Save, save_fields, save_of, write_save

PREFIX = "parlor:match:"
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


class _Notes(NamedTuple):
    """In the save's label, or beside it."""

    role: str = ""
    hints: bool = True
    teams: Teams = NO_TEAMS
    elapsed: int = 0
    origin: str = ""
    hinted: bool | None = None
    fitted: bool = False
    progress: Text = ""
    finished: bool = False
    saved: int = 0


def write_game(match: Match, setup: TableSetup, now: float) -> str:
    finished = match.outcome is not None
    # Of finished games, only a pupil's is ever shown with its progress.
    is_shown = setup.role.ends_with_code or not finished
    label = {
        "origin": setup.origin,
        **({"progress": match.rules.progress(match.state)} if is_shown else {}),
        "finished": finished,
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
    notes = decode_leniently(_Notes, {**save.label, **fields})
    role, elapsed = ROLES.get(notes.role, PLAYER), _within(notes.elapsed, LONGEST_GAME_SECONDS)
    setup = TableSetup(
        role, notes.hints, notes.teams, elapsed, notes.origin, notes.hinted, notes.fitted
    )
    return GameRecord(
        save, setup, notes.progress, notes.finished, _within(notes.saved, LATEST_TIME)
    )


def _within(number: int, limit: int) -> int:
    return number if 0 < number < limit else 0
