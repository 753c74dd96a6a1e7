"""An entry of a class list, and the limits of a list."""

from typing import NamedTuple

from game.core.messages import msg

MOST_ENTRIES = 10_000
LARGEST_LIST = 5_000_000
"""In bytes, both as saved and unpacked."""
LONGEST_WORD = 60
LONGEST_CLUE = 200
TOO_MANY = msg("The list has more than {most} entries, which is the limit.", most=MOST_ENTRIES)


class ListEntry(NamedTuple):
    word: str
    clue: str = ""

    def line(self) -> str:
        return f"{self.word}\t{self.clue}" if self.clue else self.word
