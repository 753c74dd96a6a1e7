"""Finished games' results, kept apart so that deleting a game leaves the statistics alone."""

from typing import NamedTuple, Self

from game.app.roles import Role
from game.app.storage.game_record import TableSetup
from game.app.storage.kinds import Share
from game.app.storage.records import Fields, Records, decode_leniently
from game.core.levels import NUMBERED, level_of
from game.core.match import Match
from game.core.messages import msg, template
from game.core.seats import people
from game.teaching.offer import table_list

GAMES = Share(msg("Saved games"), msg("saved games"))


class Result(NamedTuple):
    game: str
    won: bool | None = None
    """None unless one person played against bots."""
    saved: int = 0
    """When the game ended, as its save has it."""
    level: int | None = None
    """The bot's, if one person played one bot, outside a class."""
    hinted: bool | None = None
    """None where nobody kept track."""
    tied: bool = False

    def is_twin_of(self, other: "Result") -> bool:
        """By what every release has recorded."""
        return (self.game, self.won, self.saved) == (other.game, other.won, other.saved)


def result_of(match: Match, setup: TableSetup, saved: int) -> Result | None:
    seats = people(match.seats)
    if not (match.outcome and seats) or setup.role.follows_lesson:
        return None
    won = seats[0] in match.outcome.winners if len(seats) == 1 else None
    tied = len(match.outcome.winners) != 1
    return Result(match.game.id, won, saved, _level_faced(match, setup.role), setup.hinted, tied)


def _level_faced(match: Match, role: Role) -> int | None:
    """A bot holds back from a class list's words, so such a game says little of its level."""
    bots = [seat.player for seat in match.seats if not seat.is_person]
    if len(match.seats) != 2 or len(bots) != 1 or not role.is_casual:
        return None
    return None if table_list(match.options).entries else level_of(bots[0])


class Results(Records[Result]):
    """Each has its game's id."""

    PREFIX = "parlor:result:"
    NOUN = msg("A game’s result")
    SHARE = GAMES
    ADDED = template("{number:# result|# results}")

    def parse(self, fields: Fields) -> Result:
        """An odd field that the statistics don't need doesn't cost the result."""
        result = decode_leniently(Result, fields, needed=("won",))
        is_sound = result.level is None or 1 <= result.level <= len(NUMBERED)
        return result if is_sound else result._replace(level=None)

    def fields_of(self, record: Result) -> Fields:
        unsaid = ("level", None), ("hinted", None), ("tied", False)
        return dict(field for field in record._asdict().items() if field not in unsaid)

    def take_in(self, theirs: Self) -> int:
        """They come with their games."""
        return 0

    def of_game(self, game_id: str) -> list[Result]:
        return [each for each in self.readable().values() if each.game == game_id]
