"""The sheets that end a round and a game."""

from typing import Any

from game.core.game import Game
from game.core.messages import msg, sentences
from game.core.moves import Move
from game.core.offers import RulebookOffer
from game.core.permissions import Undo
from game.core.phrases import tally, win
from game.core.rules import Outcome
from game.table.menu import Menu
from game.table.sheets import menu_item
from game.table.state import TableState
from game.widgets.confetti import confetti
from game.widgets.controls import control, play_action, play_control
from game.widgets.dialogs import sheet
from game.widgets.html import Element, Node, div, h3, p, strong
from game.widgets.scene import Scene
from game.widgets.seats import avatar
from game.widgets.verbatim import sentence

MOST_TOTALS_IN_A_LINE = 4


def between_rounds(table: TableState, scene: Scene[Any, Any], move: Move) -> Element:
    headline, details = table.look.round_summary(scene)
    action = play_action(move, table.window_of(move.seat))
    may_undo = table.permissions.undo is Undo.ANY
    buttons = [
        may_undo and control("score-undo", "undo")[msg("Undo")],
        may_undo and control("score-menu", "panel pause")[msg("Menu")],
        not may_undo and control("score-leave", "go")[msg("Lobby")],
        play_control("next-round", action, "primary", focus=True)[msg("Next round")],
    ]
    return sheet("score", headline, _two_parts(details, table.look.score_card(scene)), buttons)


def result(table: TableState, scene: Scene[Any, Any], menu: Menu, outcome: Outcome) -> Node:
    game, look, casual = table.game, table.look, menu.role.is_casual
    if menu.role.follows_lesson:
        return _lesson_done(game)
    headline, details = look.round_summary(scene)
    was_quick = casual and table.options == game.with_defaults(game.quick_options)
    tells_totals = len(table.seats) <= MOST_TOTALS_IN_A_LINE and not look.summary_has_totals
    totals = tells_totals and msg("{scores}.", scores=tally(table.names, table.latest.scores))
    best = look.best_play(scene, table.events(None))
    body = [
        bool(outcome.winners)
        and div(class_="podium", aria_hidden="true")[
            (avatar(seat, table.seats[seat]) for seat in outcome.winners)
        ],
        p(class_="verdict")[sentences(outcome.reason, totals)],
        best and p(id="best-play", class_="best-play")[strong[msg("Best play")], sentence(best)],
        menu.extras.result_details(table),
        div(class_="menu")[
            menu_item("review", "review", "log", msg("Review")),
            table.permissions.undo is Undo.ANY and menu_item("undo", "undo", "undo", msg("Undo")),
            menu.extras.result_tools(table),
            casual and menu_item("share-result", "share", "share", msg("Share result")),
        ],
        _two_parts([h3[headline], details], not was_quick and look.score_card(scene)),
        was_quick
        and p(class_="invitation")[sentences(msg("Ready for the full game?"), game.full_pitch)],
    ]
    full_game = control("full-game", "full-game", "primary", focus=True)[msg("Full game")]
    onward = full_game if was_quick else menu.extras.result_button(table)
    buttons = [
        control("result-leave", "go")[msg("Lobby")],
        control("again", "again", not onward and "primary", focus=not onward)[msg("Play again")],
        onward,
    ]
    celebrate = any(seat in table.people for seat in outcome.winners)
    title = win([table.names[seat] for seat in outcome.winners])
    return [sheet("result", title, body, buttons), celebrate and confetti()]


def _lesson_done(game: Game) -> Node:
    # Imported here, so that a table starts without it.
    from game.widgets.rulebook import real_cards

    buttons = [
        control("result-leave", "go")[msg("Lobby")],
        control("quick", "quick", "primary", focus=True)[msg("Play a quick game")],
    ]
    rulebook = game.offer(RulebookOffer)
    body = [
        p(class_="verdict")[game.lesson.moral],
        rulebook and real_cards(rulebook.load(), game.with_defaults({})),
    ]
    return [sheet("result", msg("You’ve got it!"), body, buttons), confetti()]


def _two_parts(details: Node, score_card: Node) -> Element:
    return div(class_="parts")[div[details], score_card]
