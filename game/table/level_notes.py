"""What a table says of its bot's level, when the player's own results chose it."""

from game.app.quick_level import HIGHEST, LOWEST, counts, level_for
from game.app.storage.results import Results
from game.core.levels import level_of
from game.core.messages import msg, sentences
from game.table.extras import Extras
from game.table.state import TableState
from game.widgets.html import Node, p

OPENING_MOVES = 4


class LevelNotes(Extras):
    def __init__(self, results: Results, match_id: str) -> None:
        self._results = results
        self._match_id = match_id

    def bar_note(self, table: TableState) -> str:
        return msg("Level {level}", level=_level_at(table))

    def opening_line(self, table: TableState) -> str:
        if table.latest.moves >= OPENING_MOVES:
            return ""
        level = _level_at(table)
        if any(map(counts, self._results.of_game(table.game.id))):
            return msg("Your results set the bot to level {n} of {top}.", n=level, top=HIGHEST)
        return msg("Your bot starts at level {n} of {top}.", n=level, top=HIGHEST)

    def result_details(self, table: TableState) -> Node:
        news = _next_bot(_level_at(table), level_for(self._results.of_game(table.game.id)))
        result = self._results.readable().get(self._match_id)
        note = msg("Games with hints don’t count.") if result and result.hinted else ""
        return p(id="next-level", class_="verdict")[sentences(news, note)]


def _next_bot(level: int, coming: int) -> str:
    if coming > level:
        return msg("Your next bot goes up to level {n}, so that you win about half.", n=coming)
    if coming < level:
        return msg("Your next bot goes down to level {n}, so that you win about half.", n=coming)
    if level == LOWEST:
        return msg("Your next bot stays at level {n}, the gentlest.", n=level)
    if level == HIGHEST:
        return msg("Your next bot stays at level {n}, the strongest.", n=level)
    return msg("Your next bot stays at level {n}.", n=level)


def _level_at(table: TableState) -> int:
    return max(level_of(seat.player) or LOWEST for seat in table.seats)
