"""The limits of what is read, and the thresholds that several of the reader's guesses share."""

from collections.abc import Collection, Iterable

from game.core.messages import msg
from game.words.lists.entries import MOST_ENTRIES

MOST_COLUMNS = 100
MOST_SECTIONS = 200  # A file with more headings is read as one list.
MOST_ROWS = 2 * MOST_ENTRIES  # Not counting blank ones. It leaves room for headings and repeats.
MOST_CELLS = 1_000_000  # Counting empty ones.
TOO_WIDE = msg("The table has too many columns, so copy the words and clues to a new sheet.")

# A guess looks only at the start of what it is given, so that no file takes long to read.
SAMPLE = 200  # Rows.
TOP_ROWS = 10  # Titles and column headings are among these.
LINE_START, LONG_LINE, LONGEST_CELL, TEXT_SAMPLE = 300, 1000, 2000, 100_000  # Characters.
TEXT_START = 5000

CLUE_MARK = r"\t|: | [-–—=] "  # What is usually typed between a word and its clue.
PAIR = 2  # The cells of a word and its clue. More may be a series of words.
LONGEST_PHRASE = 3  # In words. More may be a sentence.
RUN = 3  # Fewer of anything show no pattern.
HALF, MOSTLY, NEARLY_ALL = 0.5, 0.7, 0.8  # Shares.
SENTENCE_WORDS = 3.5  # Cells that average so many words are no entries.
CLUE_EXTRA_WORDS = 1  # Clues average so many more than their words.
LONE_WORDS, FEW_WORDS = 1.5, 2  # Cells that average fewer are single words, or short entries.


def share(findings: Iterable[object]) -> float:
    """How many of them are true, from 0 to 1."""
    found = list(map(bool, findings))
    return sum(found) / max(len(found), 1)


def most(findings: Iterable[object]) -> bool:
    return share(findings) > HALF


def variety(values: Collection[str]) -> float:
    """From near 0 if they are all the same, to 1 if they all differ."""
    return len(set(values)) / max(len(values), 1)
