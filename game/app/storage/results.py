"""Finished games' results, kept apart so that deleting a game leaves the statistics alone."""

from typing import NamedTuple

from game.app.roles import Role
from game.app.storage.records import Fields, Records, wrong_kind
from game.core.levels import NUMBERED, level_of
from game.core.match import Match
from game.teaching.offer import table_list


class Result(NamedTuple):
    game: str
    won: bool | None
    """None unless one person played against bots."""
    saved: int
    """When the game ended, as its save has it."""
    level: int | None = None
    """The bot's, if one person played one bot, outside a class."""
    hinted: bool | None = None
    """None where nobody kept track."""
    tied: bool = False

    def is_twin_of(self, other: "Result") -> bool:
        """By what every release has recorded."""
        return (self.game, self.won, self.saved) == (other.game, other.won, other.saved)


def level_faced(match: Match, role: Role) -> int | None:
    """A bot holds back from a class list's words, so such a game says little of its level."""
    bots = [seat.player for seat in match.seats if not seat.is_person]
    if len(match.seats) != 2 or len(bots) != 1 or not role.is_casual:
        return None
    return None if table_list(match.options).entries else level_of(bots[0])


class Results(Records[Result]):
    """Each has its game's id."""

    PREFIX = "parlor:result:"
    NOUN = "A game’s result"

    def parse(self, fields: Fields) -> Result:
        for name, kind in (("game", str), ("won", bool | None), ("saved", int | None)):
            if not isinstance(fields.get(name), kind):
                raise wrong_kind(name)
        level, hinted = fields.get("level"), fields.get("hinted")
        # The statistics need neither, so an odd one doesn't cost the result.
        return Result(
            fields["game"],
            fields.get("won"),
            fields.get("saved") or 0,
            level if type(level) is int and 1 <= level <= len(NUMBERED) else None,
            hinted if isinstance(hinted, bool) else None,
            fields.get("tied") is True,
        )

    def of_game(self, game_id: str) -> list[Result]:
        return [each for each in self.readable().values() if each.game == game_id]

    def keep(self, match_id: str, result: Result) -> None:
        unsaid = Result._field_defaults.items()
        fields = dict(field for field in result._asdict().items() if field not in unsaid)
        self._change(self.PREFIX + match_id, fields)

    def withdraw(self, match_id: str) -> None:
        if self.PREFIX + match_id in self._store.texts:
            self._store.forget(self.PREFIX + match_id)
