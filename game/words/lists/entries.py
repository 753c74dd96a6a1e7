"""An entry of a class list, and the limits of a list."""

from typing import NamedTuple

MOST_ENTRIES = 10_000
LARGEST_LIST = 5_000_000
"""In bytes, both as saved and unpacked."""
LONGEST_WORD = 60
LONGEST_CLUE = 200
MOST_COLUMNS = 100
MOST_SECTIONS = 200
"""A file with more headings is read as one list."""
MOST_ROWS = 2 * MOST_ENTRIES
"""Not counting blank ones. It leaves room for headings and repeats."""
MOST_CELLS = 1_000_000
"""Counting empty ones."""
LONGEST_LINE = MOST_ENTRIES * (LONGEST_WORD + LONGEST_CLUE + 10)
"""A whole list may be on one line."""

TOO_LONG = f"A line is too long to be {MOST_ENTRIES:,} entries or fewer, which is the limit."
TOO_MANY = f"The list has more than {MOST_ENTRIES:,} entries, which is the limit."
TOO_LARGE = f"The list is larger than {LARGEST_LIST // 10**6} MB, which is the limit."
TOO_WIDE = "The table has too many columns, so copy the words and clues to a new sheet."


class ListEntry(NamedTuple):
    word: str
    clue: str = ""

    def line(self) -> str:
        return f"{self.word}\t{self.clue}" if self.clue else self.word


class Section(NamedTuple):
    """One of a file's several lists."""

    title: str
    """Empty for the entries above the first heading."""
    entries: tuple[ListEntry, ...]
