"""The lobby's row of today's puzzles."""

from game.app.device import Tab
from game.app.links import write_link
from game.catalog import all_games
from game.core.game import Game
from game.core.messages import msg
from game.core.offers import PuzzleOffer
from game.pages.saved_list import dotted
from game.puzzles.daily.days import day_at, number_text, written
from game.puzzles.daily.ranks import stars
from game.puzzles.daily.streaks import streak, streak_text
from game.puzzles.records import DailyResults, PuzzleResult
from game.widgets.controls import control
from game.widgets.html import Element, div, h2, header, section, span


def puzzle_games() -> list[Game]:
    return [game for game in all_games() if game.offer(PuzzleOffer)]


def pitch_of(game: Game) -> str:
    return offer.pitch if (offer := game.offer(PuzzleOffer)) else ""


def today_row(results: DailyResults, tab: Tab) -> Element:
    today = day_at(tab.local_time)
    held, run = results.of_day(written(today)), streak(results, today, tab.wall_time)
    # The site's plain HTML is drawn with no clock.
    notes = dotted(tab.wall_time > 0 and number_text(today), streak_text(run))
    return section(id="today", class_="today", aria_labelledby="today-title")[
        header[
            h2(id="today-title")[msg("Today’s puzzles")],
            span(id="today-note")[notes],
        ],
        div(class_="today-games")[
            (puzzle_button(f"today-{game.id}", game, held.get(game.id)) for game in puzzle_games())
        ],
    ]


def puzzle_button(id: str, game: Game, result: PuzzleResult | None, date: str = "") -> Element:
    action = "go " + write_link({"puzzle": game.id, "day": date})
    return control(id, action, "puzzle-button", data_game=game.id, title=pitch_of(game))[
        span[game.title],
        stars(result.percent)
        if result and result.is_tried
        else span(class_="rank-stars")[msg("Solve")],
    ]
