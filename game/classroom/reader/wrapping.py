"""Joins a definition that runs over several lines."""

import re
from itertools import pairwise

from game.classroom.reader.cells import Row, is_marked, unmarked
from game.classroom.reader.headings import is_title
from game.classroom.reader.measures import CLUE_MARK, LINE_START, LONG_LINE, RUN, SAMPLE, share
from game.classroom.reader.vocabulary import ENDS_NO_CLUE, STARTS_NO_ENTRY
from game.words.lists.entries import LONGEST_CLUE

_UNFINISHED = re.compile(rf"(?:\w[,;:]| (?:{ENDS_NO_CLUE})|\([^()]*)$")
_CARRIES_ON = re.compile(rf"\(|(?:{STARTS_NO_ENTRY}) ")
_PAGE_WIDTH = 60
_FEWEST_CLUED = 1 / 3  # The share of a wrapped list's lines that start an entry.
_ENTRY_WORDS = 2  # A line of so few may be an entry, however short the others are.
_CLUED = re.compile(rf"\S *(?:{CLUE_MARK}) *\S")
_HANGING = re.compile(r"\n +(?=[^\W\d])")


def with_hanging_lines_joined(text: str) -> str:
    """Where every line at the margin has a clue, an indented one that has none carries it on."""
    lines = [line[:LINE_START] for line in text.split("\n", SAMPLE)[:SAMPLE] if line.strip()]
    at_margin = [line for line in lines if line[0] != " " and not is_title(line)]
    indented = [line for line in lines if line[0] == " "]
    are_entries = len(at_margin) > 1 and all(map(_CLUED.search, at_margin))
    if not (indented and are_entries) or any(map(_CLUED.search, indented)):
        return text
    return "\n\n".join(_HANGING.sub(" ", block) for block in text.split("\n\n"))


def unwrapped(rows: list[Row]) -> list[Row]:
    """A line with no clue stays an entry, unless it reads as the rest of the clue above."""
    clued = [row.filled() for row in rows[:SAMPLE] if row.is_wide()]
    if len(clued) < 2 or share(map(Row.is_wide, rows[:SAMPLE])) < _FEWEST_CLUED:
        return rows
    most_words = max(len(unmarked(cells[0]).split()) for cells in clued)
    is_a_card_a_block = _is_a_card_a_block(rows[:SAMPLE])
    joined = rows[:1]
    for before, row in pairwise(rows):
        above = joined[-1]
        is_in_card = is_a_card_a_block and not before.before_gap and len(row.cells) == 1
        is_in_card = is_in_card and len(above.text) < LONG_LINE
        if is_in_card or _continues(above, row, most_words, len(before.text) >= _PAGE_WIDTH):
            cells = (*above.cells[:-1], f"{above.cells[-1]} {row.text}")
            joined[-1] = Row(cells, f"{above.text} {row.text}", row.before_gap)
        else:
            joined.append(row)
    return joined


def _is_a_card_a_block(rows: list[Row]) -> bool:
    """Whether a clue starts after each blank line, and nowhere else."""
    starts = [True, *(row.before_gap for row in rows[:-1])]
    return sum(starts) >= RUN and starts == [row.is_wide() for row in rows]


def _continues(above: Row, row: Row, most_words: int, was_full: bool) -> bool:
    line, first, clue = row.text, above.cells[0], above.cells[-1]
    if len(row.cells) > 1 or not above.is_wide() or not clue or above.before_gap:
        return False
    if len(clue) > LONG_LINE or is_title(line) or is_title(above.text):
        return False
    if is_marked(line):
        return bool(re.match(r"1[.)] ", clue))  # A word's second sense.
    if _UNFINISHED.search(clue[-LONGEST_CLUE:]) or _CARRIES_ON.match(line):
        return True
    if line[0].islower() and (is_marked(first) or (was_full and clue[-1] not in ".!?")):
        return True
    count = len(line.split())
    return count > max(_ENTRY_WORDS, most_words) and (not line[0].isupper() or line[-1] in ".!?")
