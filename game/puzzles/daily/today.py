"""The lobby's row of today's puzzles."""

from game.app.device import Tab
from game.catalog import all_games
from game.core.english import count
from game.core.game import Game
from game.core.offers import PuzzleOffer
from game.puzzles.daily.days import day_at, number_text, written
from game.puzzles.daily.ranks import stars
from game.puzzles.daily.streaks import streak
from game.puzzles.records import DailyResults, Standing
from game.widgets.controls import control
from game.widgets.html import Element, div, h2, header, section, span


def puzzle_games() -> list[Game]:
    return [game for game in all_games() if game.offer(PuzzleOffer)]


def pitch_of(game: Game) -> str:
    return offer.pitch if (offer := game.offer(PuzzleOffer)) else ""


def today_row(results: DailyResults, tab: Tab) -> Element:
    today = day_at(tab.local_time)
    standings, run = results.of_day(written(today)), streak(results, today, tab.wall_time)
    # The site's plain HTML is drawn with no clock.
    notes = (
        number_text(today) if tab.wall_time else "",
        f"{count(run, 'day')} running" if run else "",
    )
    return section(id="today", class_="today", aria_labelledby="today-title")[
        header[
            h2(id="today-title")["Today’s puzzles"],
            span(id="today-note")[" · ".join(filter(None, notes))],
        ],
        div(class_="today-games")[
            (
                puzzle_button(f"today-{game.id}", game, standings.get(game.id))
                for game in puzzle_games()
            )
        ],
    ]


def puzzle_button(id: str, game: Game, standing: Standing | None, date: str = "") -> Element:
    action = f"go puzzle={game.id}{date and f'&day={date}'}"
    is_tried = standing is not None and bool(standing.percent or standing.saw_answer)
    return control(id, action, "puzzle-button", data_game=game.id, title=pitch_of(game))[
        span[game.title],
        stars(standing.percent) if standing and is_tried else span(class_="rank-stars")["Solve"],
    ]
