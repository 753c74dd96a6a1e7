"""From a position to a puzzle, a slice at a time, with its word data fetched on the way."""

from collections.abc import Generator
from typing import Any

from game.app.downloads import Downloads
from game.core.errors import BadSetup
from game.core.messages import msg
from game.core.puzzles import Position, Puzzles
from game.puzzles.puzzle import Puzzle, needs_of, solved
from game.widgets.html import Node, p, progress


def finding_par() -> Node:
    return [p(role="status")[msg("Finding par…")], progress(aria_label=msg("Solving"))]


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
            self._problem = error.message
