"""Joins a definition that runs over several lines."""

import re
from itertools import pairwise

from game.classroom.reader.cells import Row, unmarked
from game.classroom.reader.headings import SAMPLE, is_title
from game.words.lists.entries import LONGEST_CLUE

_UNFINISHED = re.compile(
    r"(?:\w[,;:]| (?:an?|the|and|or|but|that|which|who|whose|where|when|your|their|its|very)"
    r"| (?:piece|kind|type|sort|part|group|lot|set|pair|form|way|act|state) of| used to|\([^()]*)$"
)
_CARRIES_ON = re.compile(r"\(|(?:and|or|but|that|which|who|where|when|with|of|e\.g\.) ")
_PAGE_WIDTH = 60
_CLUED = re.compile(r"\S *(?:\t|: | [-–—=] ) *\S")
_HANGING = re.compile(r"\n +(?=[^\W\d])")


def with_hanging_lines_joined(text: str) -> str:
    """Where every line at the margin has a clue, an indented one that has none carries it on."""
    lines = [line[:300] for line in text.split("\n", SAMPLE)[:SAMPLE] if line.strip()]
    at_margin = [line for line in lines if line[0] != " " and not is_title(line)]
    indented = [line for line in lines if line[0] == " "]
    if not (indented and at_margin[1:] and all(map(_CLUED.search, at_margin))):
        return text
    if any(map(_CLUED.search, indented)):
        return text
    return "\n\n".join(_HANGING.sub(" ", block) for block in text.split("\n\n"))


def unwrapped(rows: list[Row]) -> list[Row]:
    """A line with no clue stays an entry, unless it reads as the rest of the clue above."""
    clued = [row.filled() for row in rows[:SAMPLE] if len(row.filled()) > 1]
    if len(clued) < 2 or len(clued) * 3 < len(rows[:SAMPLE]):
        return rows
    most_words = max(len(unmarked(cells[0]).split()) for cells in clued)
    is_a_card_a_block = _is_a_card_a_block(rows[:SAMPLE])
    joined = rows[:1]
    for before, row in pairwise(rows):
        above = joined[-1]
        is_in_card = is_a_card_a_block and not before.before_gap and len(row.cells) == 1
        is_in_card = is_in_card and len(above.text) < 5 * LONGEST_CLUE
        if is_in_card or _continues(above, row, most_words, len(before.text) >= _PAGE_WIDTH):
            cells = (*above.cells[:-1], f"{above.cells[-1]} {row.text}")
            joined[-1] = Row(cells, f"{above.text} {row.text}", row.before_gap)
        else:
            joined.append(row)
    return joined


def _is_a_card_a_block(rows: list[Row]) -> bool:
    """Whether a clue starts after each blank line, and nowhere else."""
    starts = [True, *(row.before_gap for row in rows[:-1])]
    return sum(starts) > 2 and starts == [len(row.filled()) > 1 for row in rows]


def _continues(above: Row, row: Row, most_words: int, was_full: bool) -> bool:
    line, first, clue = row.text, above.cells[0], above.cells[-1]
    if len(row.cells) > 1 or len(above.filled()) < 2 or not clue or above.before_gap:
        return False
    if len(clue) > 5 * LONGEST_CLUE or is_title(line) or is_title(above.text):
        return False
    if unmarked(line) != line:
        return bool(re.match(r"1[.)] ", clue))  # A word's second sense.
    if _UNFINISHED.search(clue[-LONGEST_CLUE:]) or _CARRIES_ON.match(line):
        return True
    if line[0].islower() and (unmarked(first) != first or (was_full and clue[-1] not in ".!?")):
        return True
    count = len(line.split())
    return count > max(2, most_words) and (not line[0].isupper() or line[-1] in ".!?")
