"""The score card: a column for each player and a row for each round."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.messages import msg
from game.core.phrases import signed, with_sign
from game.core.seats import Seat
from game.widgets.html import Element, Node, li, span, table, tbody, td, tfoot, th, thead, tr
from game.widgets.seats import avatar, seat_name


class ScoreRow(NamedTuple):
    label: str
    points: Sequence[int] = ()
    """Empty for a round that is still to be played."""
    winner: int | None = None


def score_card(
    names: Sequence[str], rows: Sequence[ScoreRow], totals: Sequence[int], best: int
) -> Element:
    return table(class_=["score-card", len(names) > 4 and "crowded"])[
        thead[
            tr[th(scope="col")[msg("Round")], (th(scope="col")[seat_name(name)] for name in names)]
        ],
        tbody[(_row(row, len(names)) for row in rows)],
        tfoot[
            tr[
                th(scope="row")[msg("Total")],
                (td(class_=total == best and "leading")[signed(total)] for total in totals),
            ]
        ],
    ]


def round_line(
    number: int, seat: Seat, details: Node, points: int, total: int | None, won: bool
) -> Element:
    """One player's round: what they were left with or scored for, and their new total."""
    return li(class_=won and "won")[
        avatar(number, seat),
        seat_name(seat.name),
        details,
        span(class_="points")[
            with_sign(points),
            total is not None and span(class_="so-far")[msg("total {points}", points=total)],
        ],
    ]


def _row(row: ScoreRow, players: int) -> Element:
    cells = [
        td(class_=seat == row.winner and "won")[signed(points)]
        for seat, points in enumerate(row.points)
    ]
    return tr[th(scope="row")[row.label], cells or [td] * players]
