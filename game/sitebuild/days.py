"""The daily puzzles. They are made once and kept in the sources, so that no day ever changes.

`python -m game.sitebuild.days GAME` adds whichever days a game's file lacks.
"""

import sys
import zlib
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.app.archives import package_of
from game.catalog import find_game
from game.core.chance import Chance
from game.core.game import Game
from game.core.puzzles import DAYS_A_WEEK, finished
from game.puzzles.daily.days import DAYS_A_FILE, DAYS_SHIPPED, index_of
from game.puzzles.daily.today import puzzle_games
from game.puzzles.puzzle import Puzzle, days_file, needs_of, puzzles_of, read_line, solved
from game.sitebuild.files import PACKAGE
from game.sitebuild.words import load_words


def source_of(game: Game) -> Path:
    return PACKAGE / package_of(find_game(game.id)) / "puzzles" / f"{game.id}.tsv"


def lines_of(game: Game) -> list[str]:
    return source_of(game).read_text(encoding="utf-8").splitlines()


def puzzle_of_day(game: Game, day: int) -> Puzzle:
    return read_line(puzzles_of(game), lines_of(game)[index_of(day)])


def new_puzzle(game: Game, chance: Chance, weekday: int) -> Puzzle:
    kind = puzzles_of(game)
    position = kind.make(chance, weekday, load_words)
    return finished(solved(kind, position, load_words(needs_of(kind, position))))


def packed_days() -> Iterator[tuple[str, bytes]]:
    """Each file that a page may fetch, by name."""
    for game in puzzle_games():
        lines = lines_of(game)
        for number, first in enumerate(range(0, len(lines), DAYS_A_FILE)):
            text = "\n".join(lines[first : first + DAYS_A_FILE])
            yield days_file(game, number), zlib.compress(text.encode(), 9)


def add_missing_days(game: Game) -> None:
    source_of(game).touch()
    lines = lines_of(game)
    made = set(lines)
    with source_of(game).open("a", encoding="utf-8", newline="\n", buffering=1) as file:
        for index in range(len(lines), DAYS_SHIPPED):
            chances = (Chance(index, attempt) for attempt in count())
            tried = (new_puzzle(game, chance, index % DAYS_A_WEEK).line for chance in chances)
            made.add(line := next(each for each in tried if each not in made))
            file.write(f"{line}\n")


if __name__ == "__main__":
    add_missing_days(find_game(sys.argv[1]))
