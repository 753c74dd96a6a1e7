"""What a table says of its bot's level, when the player's own results chose it."""

from htpy import Node, p

from game.app.quick_level import HIGHEST, LOWEST, level_for
from game.app.storage.results import Results
from game.core.levels import level_of
from game.table.extras import Extras
from game.table.state import TableState


class LevelNotes(Extras):
    def __init__(self, results: Results, match_id: str) -> None:
        self._results = results
        self._match_id = match_id

    def bar_note(self, table: TableState) -> str:
        return f"Level {_level_at(table)}"

    def result_details(self, table: TableState) -> Node:
        level, coming = _level_at(table), level_for(self._results.of_game(table.game.id))
        result = self._results.readable().get(self._match_id)
        if coming != level:
            change = f"Your next bot goes {'up' if coming > level else 'down'} to level {coming}."
        else:
            end = {LOWEST: ", the gentlest", HIGHEST: ", the strongest"}.get(level, "")
            change = f"Your next bot stays at level {level}{end}."
        why = "It follows your results, so that you win about half."
        if result and result.hinted:
            why = "Games with hints don’t count."
        return p(id="next-level", class_="invitation")[f"{change} {why}"]


def _level_at(table: TableState) -> int:
    return max(level_of(seat.player) or LOWEST for seat in table.seats)
