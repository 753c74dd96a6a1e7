"""Finished games' results, kept apart so that deleting a game leaves the statistics alone."""

from typing import NamedTuple

from game.app.storage.records import Fields, Records, wrong_kind


class Result(NamedTuple):
    game: str
    won: bool | None
    """None unless one person played against bots."""
    saved: int
    """When the game ended, as its save has it."""


class Results(Records[Result]):
    """Each has its game's id."""

    PREFIX = "parlor:result:"
    NOUN = "A game’s result"

    def parse(self, fields: Fields) -> Result:
        for name, kind in (("game", str), ("won", bool | None), ("saved", int | None)):
            if not isinstance(fields.get(name), kind):
                raise wrong_kind(name)
        return Result(fields["game"], fields.get("won"), fields.get("saved") or 0)

    def of_game(self, game_id: str) -> list[Result]:
        return [each for each in self.readable().values() if each.game == game_id]

    def keep(self, match_id: str, result: Result) -> None:
        self._change(self.PREFIX + match_id, result._asdict())

    def withdraw(self, match_id: str) -> None:
        if self.PREFIX + match_id in self._store.texts:
            self._store.forget(self.PREFIX + match_id)
