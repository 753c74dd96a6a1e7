"""Draws a puzzle: its bar, its strip with the caption and par, and the game's board and dock."""

from functools import cache

from game.app.screen import Frame
from game.core.messages import msg
from game.puzzles import sheets
from game.puzzles.daily.days import number_text
from game.puzzles.daily.ranks import percent_of, stars
from game.puzzles.sheets import Sitting
from game.table.layout import board, dock, read_button, room, undo_button, way_out
from game.table.screen import TableScreen
from game.widgets.controls import icon_control
from game.widgets.html import Element, Markup, div, h1, header, p, span, strong
from game.widgets.verbatim import verbatim


def draw_puzzle(screen: TableScreen, sitting: Sitting) -> Frame:
    table, menu, link = screen.table, screen.menu, sitting.link
    scene = table.scene()
    cover = sheets.panel(table, menu, sitting) if menu.panel else None
    may_undo = table.latest.may_undo or sitting.progress.may_undo_restart
    content = room(table, menu, "puzzle", cover is not None)[
        div(class_="cloth"),
        _bar(link.game.title, link.embed, may_undo),
        _strip(sitting, table.latest.progress),
        board(table.look.board(scene)),
        dock(table, scene, screen.remarks, table.news()),
    ]
    return Frame("puzzle", sheets.title_of(link), [content, cover])


@cache
def _bar(title: str, is_embedded: bool, may_undo: bool) -> Markup:
    bar = header(id="bar", class_="bar")[
        way_out(is_embedded),
        div(class_="bar-title")[h1[title]],
        undo_button(may_undo),
        icon_control(
            "restart", "try-again", "again", msg("Restart the puzzle"), caption=msg("Restart")
        ),
        icon_control("hint", "hint", "hint", msg("Hint, which is counted"), "=", msg("Hint")),
        icon_control(
            "check", "panel result", "tick", msg("Check how you stand"), caption=msg("Check")
        ),
        read_button(),
        icon_control(
            "open-rules", "panel rules", "help", msg("Help and sharing"), "?", msg("Help")
        ),
    ]
    return Markup(bar)


def _strip(sitting: Sitting, progress: str) -> Element:
    link, puzzle, percent = sitting.link, sitting.puzzle, percent_of(sitting.mark.share)
    number = (
        msg("The answer") if sitting.is_shown else "" if link.day is None else number_text(link.day)
    )
    return div(id="strip", class_="strip", style=f"--share:{min(percent, 100)}%")[
        link.caption
        and p(id="puzzle-caption", title=link.caption, translate="no")[verbatim[link.caption]],
        p(id="standing")[
            number and strong[number],
            span(class_="so-far-now")[progress],
            stars(percent),
            strong(id="par")[msg("Par: {par}", par=puzzle.par_text)],
        ],
    ]
