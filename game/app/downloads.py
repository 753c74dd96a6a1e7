"""Word data and code that are fetched on first use. Each file is asked for once."""

import zlib
from collections.abc import Iterable

from game.app.effects import Effects, Fetch
from game.core.errors import ParlorError
from game.core.messages import msg
from game.core.rules import Words
from game.words.data import parse_word_data

CODE = "code-"
"""Begins the name of a library that is fetched on first use. The browser layer installs it."""
LIVE, CLASSROOM, PRACTICE_CODE = "code-live", "code-classroom", "code-practice"
PUZZLES, REVIEW, TURNS = "code-puzzles", "code-review", "code-turns"
DAYS = "days-"
"""Begins the name of a file of daily puzzles."""
LIBRARY = "library"
"""The ready-made lists. It also begins the names of their other files."""
FIRST_TOPICS = "first-topics"
"""The few of them that an old stored choice may name, and so must be there offline."""


class Downloads:
    def __init__(self, effects: Effects) -> None:
        self.words = Words()
        self.lines: dict[str, list[str]] = {}
        self._arrived: set[str] = set()
        self._effects = effects
        self._requested: set[str] = set()
        self._problems: dict[str, str] = {}

    def has(self, names: Iterable[str]) -> bool:
        return self._arrived.issuperset(names)

    def problem(self, names: Iterable[str]) -> str:
        return next((self._problems[name] for name in names if name in self._problems), "")

    def request(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self._arrived and name not in self._requested:
                self._requested.add(name)
                self._problems.pop(name, None)
                self._effects.append(Fetch(name))

    def receive(self, name: str, data: bytes) -> None:
        """No bytes means that the download failed."""
        self._requested.discard(name)
        if not data:
            self._problems[name] = msg("A file could not be downloaded. Check your connection.")
            return
        try:
            if name.startswith((DAYS, LIBRARY, FIRST_TOPICS)):
                self.lines[name] = _lines_in(name, data)
            elif not name.startswith(CODE):
                self.words[name] = parse_word_data(name, data)
            self._arrived.add(name)
        except ParlorError as error:
            self._problems[name] = error.message


def _lines_in(name: str, data: bytes) -> list[str]:
    try:
        return zlib.decompress(data).decode().splitlines()
    except (zlib.error, ValueError):
        raise ParlorError(msg("The file {file} arrived damaged.", file=name)) from None
