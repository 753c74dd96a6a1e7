"""What a table says of its bot's level, when the player's own results chose it."""

from game.app.quick_level import HIGHEST, LOWEST, counts, level_for
from game.app.storage.results import Results
from game.core.levels import level_of
from game.table.extras import Extras
from game.table.state import TableState
from game.widgets.html import Node, p

OPENING_MOVES = 4


class LevelNotes(Extras):
    def __init__(self, results: Results, match_id: str) -> None:
        self._results = results
        self._match_id = match_id

    def bar_note(self, table: TableState) -> str:
        return f"Level {_level_at(table)}"

    def opening_line(self, table: TableState) -> str:
        if table.latest.moves >= OPENING_MOVES:
            return ""
        level = f"level {_level_at(table)} of {HIGHEST}"
        if any(map(counts, self._results.of_game(table.game.id))):
            return f"Your results set the bot to {level}."
        return f"Your bot starts at {level}."

    def result_details(self, table: TableState) -> Node:
        level, coming = _level_at(table), level_for(self._results.of_game(table.game.id))
        result = self._results.readable().get(self._match_id)
        if coming != level:
            way = "up" if coming > level else "down"
            text = f"Your next bot goes {way} to level {coming}, so that you win about half."
        else:
            end = {LOWEST: ", the gentlest", HIGHEST: ", the strongest"}.get(level, "")
            text = f"Your next bot stays at level {level}{end}."
        note = " Games with hints don’t count." if result and result.hinted else ""
        return p(id="next-level", class_="verdict")[text + note]


def _level_at(table: TableState) -> int:
    return max(level_of(seat.player) or LOWEST for seat in table.seats)
