"""From a puzzle's link to its screen, and from a table to a new puzzle."""

from typing import Any

from game.app.archives import code_of
from game.app.downloads import PUZZLES
from game.app.router import Router
from game.app.screen import Screen
from game.app.services import Services
from game.catalog import CATALOG
from game.core.game import Game
from game.core.rules import Options
from game.pages.routes import Fields
from game.pages.waiting import Waiting, WaitingDialog


def _code_for(game: Game | None) -> list[str]:
    return [PUZZLES, code_of(game)] if game else [PUZZLES]


def open_puzzle(s: Services, address: str, fields: Fields) -> Screen:
    game = CATALOG.get(fields["puzzle"])
    if not s.downloads.has(code := _code_for(game)):
        return Waiting(s, game, address, code)
    from game.puzzles.opening import screen_at

    return screen_at(s, address, game)


def open_archive(s: Services, fields: Fields) -> Screen:
    from game.puzzles.archive import Archive

    return Archive(s)


def make_puzzle(s: Services, router: Router, game: Game, view: Any, options: Options) -> None:
    def dialog() -> Screen:
        from game.puzzles.sharing import NewPuzzle

        return NewPuzzle(s, game, view, options)

    WaitingDialog(s, _code_for(game), dialog, router).open()
