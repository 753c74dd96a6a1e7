"""Every day's puzzles by month, and the statistics."""

from collections import Counter
from collections.abc import Sequence

from game.app.actions import PageAction
from game.app.device import Tab
from game.app.screen import Frame, Screen
from game.core.english import noun_for
from game.puzzles.actions import PickDay, TurnMonth
from game.puzzles.daily.days import FIRST_DAY, day_at, number_text, spoken, weekday, written
from game.puzzles.daily.ranks import PAR, RANKS, rank_of
from game.puzzles.daily.streaks import longest_streak, streak
from game.puzzles.daily.today import puzzle_button, puzzle_games
from game.puzzles.records import DailyResults, Standing
from game.widgets.controls import control, flag
from game.widgets.forms import page_head
from game.widgets.html import (
    Element,
    Node,
    div,
    h2,
    h3,
    li,
    p,
    section,
    span,
    strong,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
    ul,
)
from game.widgets.icons import icon

TITLE = "Puzzle archive"
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
TRIED, AT_PAR = "○", "★"


def _month_of(day: int) -> range:
    first = day - int(written(day, "%d")) + 1
    return range(first, first + 32 - int(written(first + 31, "%d")))


class Archive(Screen):
    def __init__(self, results: DailyResults, tab: Tab) -> None:
        self._results = results
        self._tab = tab
        self._day = self._today

    @property
    def _today(self) -> int:
        return day_at(self._tab.local_time)

    def handle(self, action: PageAction) -> None:
        match action:
            case PickDay(day):
                self._pick(day)
            case TurnMonth(months):
                month = _month_of(self._day)
                self._pick(month.stop if months > 0 else month.start - 1)

    def _pick(self, day: int) -> None:
        self._day = min(self._today, max(FIRST_DAY, day))

    def draw(self) -> Frame:
        page = div(id="archive", class_="page columns")[
            page_head(TITLE),
            div(class_="column")[section(class_="paper")[self._calendar(), self._chosen_day()]],
            div(class_="column")[
                section(class_="paper")[h2["Your statistics"], self._statistics()]
            ],
        ]
        return Frame("archive", TITLE, page)

    def _calendar(self) -> Node:
        month = _month_of(self._day)

        def turn(id: str, months: int, label: str, able: bool) -> Element:
            button = control(
                id, f"turn-month {months}", "icon-button", label=label, disabled=not able
            )
            return button[icon("onward" if months > 0 else "back")]

        return [
            div(class_="month-head")[
                turn("month-before", -1, "The month before", month.start > FIRST_DAY),
                h2[written(self._day, "%B %Y")],
                turn("month-after", 1, "The month after", month.stop <= self._today),
            ],
            div(class_="month", style=f"--first:{weekday(month.start) + 1}")[
                (span(aria_hidden="true")[name] for name in WEEKDAYS), map(self._day_cell, month)
            ],
            p(class_="help centre")[f"{TRIED} is a puzzle tried, and {AT_PAR} is one at par."],
        ]

    def _day_cell(self, day: int) -> Element:
        held = self._results.of_day(written(day))
        percents = [held[game.id].percent if game.id in held else 0 for game in puzzle_games()]
        tried, at_par = sum(map(bool, percents)), sum(each >= PAR for each in percents)
        return control(
            f"day-{written(day)}",
            f"pick-day {day}",
            label=f"{spoken(day)}: {tried} tried, {at_par} at par",
            aria_pressed=flag(day == self._day),
            disabled=not FIRST_DAY <= day <= self._today,
        )[
            int(written(day, "%d")),
            span(class_="pips")[AT_PAR * at_par, TRIED * (tried - at_par)],
        ]

    def _chosen_day(self) -> Node:
        date = written(self._day)
        held = self._results.of_day(date)
        return [
            h3(id="chosen-day")[f"{number_text(self._day)} · {spoken(self._day)}"],
            div(class_="today-games")[
                (
                    puzzle_button(f"open-{game.id}", game, held.get(game.id), date)
                    for game in puzzle_games()
                )
            ],
        ]

    def _statistics(self) -> Node:
        results = self._results
        tried = [
            (game_id, standing)
            for date in results.dates()
            for game_id, standing in results.of_day(date).items()
            if standing.percent
        ]
        everything = [standing for _, standing in tried]
        run = streak(results, self._today, self._tab.wall_time)
        figures = (
            ("streak", run, f"{noun_for(run, 'day')} running"),
            ("longest-streak", longest_streak(results), "longest run"),
            ("tried", len(tried), f"{noun_for(len(tried), 'puzzle')} tried"),
            ("at-par", sum(each.percent >= PAR for each in everything), "at par"),
        )
        columns = ("Puzzle", "Tried", "At par", "With no hint", "Mean of par")
        return [
            ul(class_="big-figures")[(li[strong(id=id)[n], text] for id, n, text in figures)],
            p(class_="help")[
                "A day counts if you begin one of its puzzles that day, and rank Good or better."
            ],
            _spread(everything),
            table(id="statistics", class_="figures")[
                thead[tr[(th(scope="col")[text] for text in columns)]],
                tbody[
                    (
                        _row(game.title, [each for id, each in tried if id == game.id])
                        for game in puzzle_games()
                    )
                ],
            ],
        ]


def _spread(standings: Sequence[Standing]) -> Element:
    counts = Counter(rank_of(each.percent) for each in standings)
    most = max(counts.values(), default=1)
    return ul(class_="rank-counts", aria_label="Ranks reached")[
        (
            li[span[rank.name], span(style=f"--share:{counts[rank] / most:.0%}")[counts[rank]]]
            for rank in reversed(RANKS)
        )
    ]


def _row(title: str, standings: Sequence[Standing]) -> Element:
    at_par = [each for each in standings if each.percent >= PAR]
    mean = f"{sum(each.percent for each in standings) // len(standings)}%" if standings else "–"
    unaided = sum(not each.hints_for_best for each in at_par)
    return tr[th(scope="row")[title], td[len(standings)], td[len(at_par)], td[unaided], td[mean]]
