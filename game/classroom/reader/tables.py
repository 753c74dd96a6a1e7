"""Finds the headings over a table's columns, and reads the layouts that they show."""

import re
from collections.abc import Sequence

from game.classroom.reader import measures, wording
from game.classroom.reader.cells import Row, has_letters, has_lone_capital, mean_words, row_of
from game.classroom.reader.measures import LINE_START, PAIR, SAMPLE, TOP_ROWS
from game.classroom.reader.wording import WORD_KINDS, is_title_row, label_kind, names_weeks
from game.words.lists.entries import LONGEST_WORD

_NAME_PARTS = re.compile(r"(?=.*first ?name)(?=.*(?:last ?|sur)name)", re.IGNORECASE)
_HEADING_WORDS = 2.5  # The most that a row of headings averages.
_MOST_FOLDS = 10


def split_top(rows: list[Row]) -> tuple[list[Row], list[Row], list[Row]]:
    """The titles that are left, the rows of headings, and the body."""
    for at, row in enumerate(rows[:TOP_ROWS]):
        is_first = all(not above.is_wide() or is_title_row(above) for above in rows[:at])
        if names_columns(row) or (is_first and is_header(row, rows[at + 1 :][:SAMPLE])):
            end = at + 1
            while end < len(rows) and not rows[end - 1].before_gap and _is_subheader(rows[end]):
                end += 1
            return rows[:at], rows[at:end], rows[end:]
        is_small = row.text[0].islower() and not row.before_gap
        if any(row.section) or (is_small and (at or row.is_wide())):
            break  # The entries have begun.
    return [], [], rows


def names_columns(row: Row) -> bool:
    """Whether it has headings that we know."""
    cells = row.filled()[: measures.MOST_COLUMNS]
    if not cells[1:]:
        return False
    kinds = list(map(label_kind, cells))
    known = set(kinds) - {""}
    if kinds.count("language") > 1 or _NAME_PARTS.match(row.text[:LINE_START]):
        return True
    if names_weeks(row) or all(map(wording.NUMBERED_SECTION.fullmatch, cells)):
        return True
    if not known & WORD_KINDS or len(known) < 2:
        return False
    # "name, word" and "word, no" may as well be an entry and its clue.
    return "clue" in known or len(kinds) > PAIR or row.text[0].isupper()


def is_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row with headings that we may not know differs from the columns under it."""
    cells = row.filled()
    if len(cells) < 2 or not below or mean_words(cells) > _HEADING_WORDS or is_title_row(row):
        return False
    if not all(has_letters(cell) or cell in "#№" for cell in cells):
        return False
    places = (at for at, cell in enumerate(row.cells) if cell)
    columns = [(row.cell(at), [each.cell(at) for each in below if each.cell(at)]) for at in places]
    if len(cells) > PAIR and not any(under for _, under in columns[1:]):
        return has_lone_capital(*columns[0])  # Over columns for the pupil to fill in.
    for cell, under in columns:
        kind = label_kind(cell)
        if len(under) > 1 and not any(map(has_letters, under)) and (kind or cell == cells[0]):
            return True
        if kind == "clue" and label_kind(cells[0]) != "clue" and cell[0].isupper():
            return True
        if kind == "word" and has_lone_capital(cell, under):
            return True
    # A phone gives a capital to the first entry and its clue, so capitals alone are not enough.
    terse = all(" " not in cell or label_kind(cell) or cell.startswith("What") for cell in cells)
    return terse and all(has_lone_capital(cell, under) for cell, under in columns)


def side_by_side(header: Row, body: list[Row]) -> list[Row]:
    """Each column as a list, if every one is headed by its week."""
    if not names_weeks(header) or len(header.filled()) > measures.MOST_SECTIONS:
        return []
    return [
        row.holding(row.cell(at))._replace(section=(at + 1, name[:LONGEST_WORD]))
        for at, name in enumerate(header.cells)
        for row in body
        if name and row.cell(at)
    ]


def one_under_another(header: Row, body: list[Row]) -> list[Row]:
    """With its header, for a table that goes on beside itself: Word, Meaning, Word, Meaning."""
    first, *others = header.cells
    width = others.index(first) + 1 if first and first in others else len(header.cells)
    starts = range(0, len(header.cells), width)
    names = {tuple(filter(None, header.cells[start:][:width])) for start in starts}
    if not 1 < len(starts) <= _MOST_FOLDS or len(names) > 1:
        return [header, *body]
    folds = [
        row_of(row.cells[start:][:width])._replace(section=row.section)
        for start in starts
        for row in body
        if any(row.cells[start:][:width])
    ]
    return [row_of(header.cells[:width], header.mark), *sorted(folds, key=lambda row: row.section)]


def _is_subheader(row: Row) -> bool:
    return names_columns(row) or all(cell[0] + cell[-1] in ("()", "[]") for cell in row.filled())
