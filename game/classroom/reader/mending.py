"""Mends rows that were cut amiss: clues that have commas or run over, and blanks to fill in."""

import re
from itertools import pairwise

from game.classroom.reader import measures
from game.classroom.reader.cells import Row, has_letters, is_marked, mean_words, unmarked
from game.classroom.reader.measures import LONG_LINE, LONGEST_PHRASE, PAIR, RUN, SAMPLE
from game.classroom.reader.vocabulary import ENDS_NO_CLUE, STARTS_NO_ENTRY
from game.classroom.reader.wording import is_title
from game.words.lists.entries import LONGEST_CLUE

BLANK = re.compile(r"_(?: ?_)+|(?<= )_$|\.(?: ?\.){3,}|…[….]+|-(?: ?-){3,}|[☐□](?: ?[☐□])+")
_UNFINISHED = re.compile(rf"(?:\w[,;:]| (?:{ENDS_NO_CLUE})|\([^()]*)$")
_CARRIES_ON = re.compile(rf"\(|(?:{STARTS_NO_ENTRY}) ")
_PAGE_WIDTH = 60
_FEWEST_CLUED = 1 / 3  # The share of a wrapped list's lines that start an entry.
_ENTRY_WORDS = 2  # A line of so few may be an entry, however short the others are.


def with_clues_whole(rows: list[Row]) -> list[Row]:
    """In "tea, a hot, brown drink", the last comma belongs to the clue."""
    if not any(map(Row.is_spaced, rows)):
        return rows
    widths = [len(row.cells) for row in rows if any(row.cells[1:]) and not is_title(row.text)]
    last = min(widths, default=PAIR) - 1
    return [
        row._replace(cells=(*row.cells[:last], row.mark.join(row.cells[last:])))
        if row.is_spaced() and row.cells[last + 1 :] and all(row.cells[last:])
        else row
        for row in rows
    ]


def unwrapped(rows: list[Row]) -> list[Row]:
    """A line with no clue stays an entry, unless it reads as the rest of the clue above."""
    sample = rows[:SAMPLE]
    clued = [row.filled() for row in sample if row.is_wide()]
    if len(clued) < 2 or len(clued) < _FEWEST_CLUED * len(sample):
        return rows
    most_words = max(len(unmarked(cells[0]).split()) for cells in clued)
    # A block is one card if a clue starts after each blank line, and nowhere else.
    starts = [True, *(row.before_gap for row in sample[:-1])]
    is_a_card_a_block = sum(starts) >= RUN and starts == list(map(Row.is_wide, sample))
    joined = rows[:1]
    for before, row in pairwise(rows):
        above = joined[-1]
        is_under = above.is_wide() and not above.before_gap and row.section == above.section
        may_join = is_under and row.mark and len(row.cells) == 1 and len(above.text) < LONG_LINE
        was_full = len(before.text) >= _PAGE_WIDTH
        if may_join and (is_a_card_a_block or _continues(above, row.text, most_words, was_full)):
            cells = (*above.cells[:-1], f"{above.cells[-1]} {row.text}")
            joined[-1] = row._replace(cells=cells, text=f"{above.text} {row.text}")
        else:
            joined.append(row)
    return joined


def _continues(above: Row, line: str, most_words: int, was_full: bool) -> bool:
    first, clue = above.cells[0], above.cells[-1]
    if not clue or is_title(line) or is_title(above.text):
        return False
    if is_marked(line):
        return bool(re.match(r"1[.)] ", clue))  # A word's second sense.
    if _UNFINISHED.search(clue[-LONGEST_CLUE:]) or _CARRIES_ON.match(line):
        return True
    if line[0].islower() and (is_marked(first) or (was_full and clue[-1] not in ".!?")):
        return True
    count = len(line.split())
    return count > max(_ENTRY_WORDS, most_words) and (not line[0].isupper() or line[-1] in ".!?")


def without_blanks(row: Row) -> list[Row]:
    """A blank within a sentence stays, since that may be a clue."""
    if not BLANK.search(row.text):
        return [row]
    cells = [cell if has_letters(cell) or not BLANK.search(cell) else "" for cell in row.cells]
    first = next((at for at, cell in enumerate(cells) if has_letters(cell)), None)
    if first is None or not BLANK.search(cell := cells[first]):
        return [row._replace(cells=tuple(cells))] if any(cells) else []
    pieces = [piece.strip(" :=–-") for piece in BLANK.split(cell) if has_letters(unmarked(piece))]
    is_gapped = re.search(r"[^\W\d_]_+[^\W\d_]", cell) and " " not in unmarked(cell)
    is_sentence = mean_words(pieces[:1]) > LONGEST_PHRASE or re.search(r"[^.][.?!]$", cell)
    if is_gapped or is_sentence:
        return [row._replace(cells=tuple(cells))]
    if len(pieces) > 1 and cell[-1] in "_.…-" and mean_words(pieces) < measures.FEW_WORDS:
        return list(map(row.holding, pieces))
    if len(pieces) == 1 or (len(pieces) == PAIR and "_" not in cell):  # Dots lead to a clue.
        cells[first : first + 1] = pieces
    return [row._replace(cells=tuple(cells))]
