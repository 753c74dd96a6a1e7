"""From a puzzle's link to its screen, and from a table to a new puzzle."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.app.archives import code_of
from game.app.downloads import PUZZLES
from game.app.links import Link
from game.app.router import Router
from game.app.screen import Screen
from game.app.services import Services
from game.catalog import CATALOG
from game.core.errors import BadSetup
from game.core.game import Game
from game.core.rules import Options
from game.pages.routes import Fields, public_address
from game.pages.waiting import Waiting, WaitingDialog
from game.puzzles.daily.days import day_at, place_of
from game.puzzles.records import DailyResults, PuzzleResults, PuzzleTries

if TYPE_CHECKING:
    from game.puzzles.links import PuzzleLink
    from game.puzzles.puzzle import Puzzle
    from game.puzzles.screen import PuzzleScreen


def _code_for(game: Game | None) -> list[str]:
    return [PUZZLES, code_of(game)] if game else [PUZZLES]


def open_puzzle(s: Services, address: str, fields: Fields) -> Screen:
    game = CATALOG.get(fields["puzzle"])
    if not s.downloads.has(code := _code_for(game)):
        return Waiting(s.router, s.downloads, game, address, code)
    from game.puzzles.links import read_puzzle_link
    from game.puzzles.puzzle import puzzles_of
    from game.puzzles.solving import BadPuzzle, FindingPar, Solving

    try:
        link = read_puzzle_link(address)
        link = link._replace(embed=link.embed or bool(s.device.frame))
        if not link.position:
            return _daily(s, address, link)
        solving = Solving(puzzles_of(link.game), link.position, s.downloads)
    except BadSetup as error:
        return BadPuzzle(game, str(error))
    return FindingPar(link.game, solving, s.tab, partial(_screen, s, link))


def open_archive(s: Services, fields: Fields) -> Screen:
    from game.puzzles.archive import Archive

    return Archive(s.kept.of(DailyResults), s.tab)


def make_puzzle(s: Services, router: Router, game: Game, view: Any, options: Options) -> None:
    def dialog() -> Screen:
        from game.puzzles.links import PuzzleLink
        from game.puzzles.puzzle import puzzles_of
        from game.puzzles.sharing import NewPuzzle
        from game.puzzles.solving import Solving

        kind = puzzles_of(game)
        position = kind.position_at(view, options)
        solving = Solving(kind, position, s.downloads)
        return NewPuzzle(public_address(s), PuzzleLink(game, position=position), solving, s.tab)

    WaitingDialog(router, s.downloads, _code_for(game), dialog).open()


def _daily(s: Services, address: str, link: "PuzzleLink") -> Screen:
    from game.puzzles.puzzle import days_file_of, needs_of, puzzles_of, read_line

    day = day_at(s.tab.local_time) if link.day is None else link.day
    if not s.downloads.has([file := days_file_of(link.game, day)]):
        return Waiting(s.router, s.downloads, link.game, address, [file])
    puzzle = read_line(puzzles_of(link.game), s.downloads.lines[file][place_of(day).line])
    if not s.downloads.has(needs := needs_of(puzzle.kind, puzzle.position)):
        return Waiting(s.router, s.downloads, link.game, address, needs)
    dated = link._replace(day=day, shows_answer=False)
    if dated != link and not s.device.frame:
        s.router.show_address(str(dated))  # So that a reload after midnight stays on this day.
    screen = _screen(s, dated, puzzle)
    if link.shows_answer and day < day_at(s.tab.local_time):
        screen.reveal()
    return screen


def _screen(s: Services, link: "PuzzleLink", puzzle: "Puzzle") -> "PuzzleScreen":
    from game.puzzles.progress import Progress
    from game.puzzles.screen import PuzzleScreen
    from game.table.extras import Extras
    from game.table.opening import table_screen

    table_link = Link(link.game, embed=link.embed)
    return PuzzleScreen(
        link,
        puzzle,
        s.downloads.words,
        Progress(
            link, s.kept.of(DailyResults), s.kept.of(PuzzleResults), s.kept.of(PuzzleTries), s.tab
        ),
        lambda transport, game: table_screen(s, table_link, transport, Extras(), game=game),
        public_address(s),
        s.router,
        s.effects,
        s.tab,
    )
