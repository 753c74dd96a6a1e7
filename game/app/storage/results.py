"""Finished games' results, kept apart so that deleting a game leaves the statistics alone."""

from typing import NamedTuple

from game.app.storage.records import change, fields_of
from game.app.storage.store import Store

PREFIX = "parlor:result:"


class Result(NamedTuple):
    game: str
    won: bool | None
    """None unless one person played against bots."""


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of_game(self, game_id: str) -> list[Result]:
        found = (fields_of(self._store.texts[PREFIX + each]) for each in self._store.ids(PREFIX))
        return [Result(game_id, f.get("won")) for f in found if f.get("game") == game_id]

    def keep(self, match_id: str, result: Result, now: float) -> None:
        change(self._store, PREFIX + match_id, {**result._asdict(), "saved": int(now)})
