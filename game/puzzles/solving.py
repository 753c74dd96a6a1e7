"""From a position to a puzzle, a slice at a time, with its word data fetched on the way."""

from collections.abc import Callable, Generator
from typing import Any

from game.app import actions as a
from game.app.device import Tab
from game.app.downloads import Downloads
from game.app.screen import Frame, Screen
from game.core.errors import BadSetup
from game.core.game import Game
from game.core.puzzles import Position, Puzzles
from game.pages.lobby import showcase
from game.puzzles.puzzle import Puzzle, needs_of, solved
from game.widgets.controls import control
from game.widgets.html import Element, Node, div, h1, p, progress, section, strong


class Solving:
    def __init__(self, kind: Puzzles[Any], position: Position, downloads: Downloads) -> None:
        """Raises BadSetup if the position is a bad one."""
        self._needs = needs_of(kind, position)
        self._downloads = downloads
        self._work: Generator[None, None, Puzzle] = solved(kind, position, downloads.words)
        self._problem = ""
        self.puzzle: Puzzle | None = None
        downloads.request(self._needs)

    @property
    def problem(self) -> str:
        return self._problem or self._downloads.problem(self._needs)

    @property
    def has_work(self) -> bool:
        return self._downloads.has(self._needs) and not (self.puzzle or self._problem)

    def step(self) -> None:
        try:
            if self.has_work:
                next(self._work)
        except StopIteration as done:
            self.puzzle = done.value
        except BadSetup as error:
            self._problem = str(error)


class FindingPar(Screen):
    """Gives way to the puzzle's screen once there is one."""

    def __init__(
        self, game: Game, solving: Solving, tab: Tab, screen_for: Callable[[Puzzle], Screen]
    ) -> None:
        self._game = game
        self._solving = solving
        self._tab = tab
        self._screen_for = screen_for
        self.found: Screen | None = None

    @property
    def has_sheet(self) -> bool:
        return bool(self.found and self.found.has_sheet)

    @property
    def is_thinking(self) -> bool:
        return self.found.is_thinking if self.found else self._solving.has_work

    def handle(self, action: a.PageAction) -> None:
        if self.found:
            self.found.handle(action)
        elif isinstance(action, a.Tick):
            self._solving.step()
            self.found = self._solving.puzzle and self._screen_for(self._solving.puzzle)

    def uncover(self) -> None:
        if self.found:
            self.found.uncover()

    def draw(self) -> Frame:
        if self.found:
            return self.found.draw()
        if problem := self._solving.problem:
            return BadPuzzle(self._game, problem).draw()
        page = _card(self._game, [p(role="status")["Finding par…"], progress(aria_label="Solving")])
        wake_time = self._tab.now if self._solving.has_work else None
        return Frame("loading", self._game.title, page, wake_time)


class BadPuzzle(Screen):
    """The address stays, for its author to mend."""

    def __init__(self, game: Game | None, problem: str) -> None:
        self._game = game
        self._problem = problem

    def draw(self) -> Frame:
        game = self._game
        buttons = div(class_="tile-buttons")[
            control("leave", "go")["Lobby"],
            game and control("todays", f"go puzzle={game.id}", "primary")["Today’s puzzle"],
        ]
        page = _card(
            game,
            [
                div(role="alert")[
                    strong["This one can’t be played."], p(id="problem")[self._problem]
                ],
                buttons,
            ],
        )
        return Frame("problem", "This puzzle can’t be played", page)


def _card(game: Game | None, body: Node) -> Element:
    title = f"{game.title} puzzle" if game else "Puzzle"
    return div(id="puzzle-note", class_="page centred")[
        section(class_="tile")[game and showcase(game), div(class_="tile-text")[h1[title], body]]
    ]
