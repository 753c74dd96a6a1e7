"""The score card, and each player's line in the summary of a round."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from game.core.messages import msg
from game.core.phrases import signed, with_sign
from game.widgets.figures import table_head
from game.widgets.html import Element, Node, li, span, table, tbody, td, tfoot, th, tr, ul
from game.widgets.scene import Scene
from game.widgets.seats import avatar, seat_name

RoundScore = tuple[Sequence[int], int | None]
"""Each seat's points and the winner. A round that is still to be played has neither."""


def score_card(
    scene: Scene[Any, Any], rounds: Sequence[RoundScore], totals: Sequence[int], best: int
) -> Element:
    def row(number: int, points: Sequence[int], winner: int | None) -> Element:
        cells = [td(class_=n == winner and "won")[signed(each)] for n, each in enumerate(points)]
        return tr[th(scope="row")[number], cells or [td] * len(totals)]

    sums = (td(class_=total == best and "leading")[signed(total)] for total in totals)
    return table(class_=["score-card", len(totals) > 4 and "crowded"])[
        table_head([msg("Round"), *(seat_name(seat.name) for seat in scene.seats)]),
        tbody[(row(number, *each) for number, each in enumerate(rounds, 1))],
        tfoot[tr[th(scope="row")[msg("Total")], sums]],
    ]


def round_lines(
    scene: Scene[Any, Any],
    details: Callable[[int], Node],
    points: Sequence[int],
    winners: Collection[int | None],
    totals: Sequence[int] = (),
) -> Element:
    """`details` gives what a seat was left with, or scored for."""

    def line(number: int) -> Element:
        total = totals and span(class_="so-far")[msg("total {points}", points=totals[number])]
        return li(class_=number in winners and "won")[
            avatar(number, scene.seats[number]),
            seat_name(scene.seats[number].name),
            details(number),
            span(class_="points")[with_sign(points[number]), total],
        ]

    return ul(class_="round-hands")[map(line, range(len(points)))]
