"""Lays a forked branch out on a grid: a column for each step out, a row for each free end."""

from functools import lru_cache
from typing import NamedTuple

from game.uffda.rules.cards import Card, is_double, other_number
from game.uffda.rules.state import Branch, End, Laid


class Cell(NamedTuple):
    column: int
    row: int
    rows: int
    laid: Laid | None
    """None for a free end with no card of its own: an empty branch, or a double's open side."""
    free_end: End | None
    upper_rows: int = 0
    """For a double, how many of its rows belong to its first side."""


@lru_cache(maxsize=32)
def lay_out(branch: Branch, centre: Card) -> tuple[Cell, ...]:
    laid_on: dict[Card, list[Laid]] = {}
    for laid in branch.laid:
        laid_on.setdefault(laid.end.on, []).append(laid)

    def grow(end: End, side: int, column: int, row: int) -> list[Cell]:
        """The cells beyond an end's first or second card. The first spans all their rows."""
        following = laid_on.get(end.on, [])
        if side >= len(following):
            return [Cell(column, row, 1, None, end)]
        laid = following[side]
        outer = End(other_number(laid.card, end.number), laid.card)
        if is_double(laid.card):
            first, second = (1, 0) if laid.card in branch.turned else (0, 1)
            upper = grow(outer, first, column + 1, row)
            lower = grow(outer, second, column + 1, row + upper[0].rows)
            rows = upper[0].rows + lower[0].rows
            return [Cell(column, row, rows, laid, None, upper[0].rows), *upper, *lower]
        if laid.card not in laid_on:
            return [Cell(column, row, 1, laid, outer)]
        rest = grow(outer, 0, column + 1, row)
        return [Cell(column, row, rest[0].rows, laid, None), *rest]

    return tuple(grow(End(centre[0], centre), 0, 0, 0))
