"""Reads a layout's rows as one table, so that all of a file's lists use the same columns."""

from typing import NamedTuple

from game.classroom.reader.cells import Row, bare_word, has_letters
from game.classroom.reader.columns import NO_CLUES, choose_columns, columns_of
from game.classroom.reader.groups import by_week, one_under_another, side_by_side, week_column
from game.classroom.reader.headings import SAMPLE, Top, split_top
from game.classroom.reader.layout import Layout, Part
from game.classroom.reader.running import one_a_row, runs_on
from game.classroom.reader.taking import (
    HEADING,
    Candidate,
    LeftOut,
    candidates,
    exact_candidates,
    short,
    take,
)
from game.words.lists.entries import LONGEST_WORD, ListEntry


class Reading(NamedTuple):
    entries: tuple[ListEntry, ...]
    left_out: tuple[LeftOut, ...]
    title: str
    sheets: tuple[str, ...]
    """Empty for text."""
    sheet: int
    columns: tuple[str, ...]
    """A label for each column that isn't empty, or none if there is no choice."""
    word_column: int
    clue_column: int | None


class Contents(NamedTuple):
    whole: Reading
    """Every entry of the file, once."""
    sections: tuple[Reading, ...]
    """Each of its lists, titled by its heading. Empty if it has only one."""


def read_table(layout: Layout, word_column: int | None, clue_column: int | None) -> Contents:
    parts = layout.parts
    if layout.is_exact and word_column in (None, 0) and clue_column in (None, 1):
        found = [exact_candidates(part.rows) for part in parts]
        blank = Reading((), (), "", (), 0, (), 0, None)
        if any(row.cell(1) for part in parts for row in part.rows):
            blank = blank._replace(columns=("Word", "Clue"), clue_column=1)
        return _contents(blank, parts, found, [], is_exact=True)
    parts = [part._replace(rows=one_under_another(part.rows)) for part in parts]
    if len(parts) == 1 and word_column is None:
        parts = side_by_side(parts[0].rows) or parts
    top, bodies = _top(parts)
    above = [LeftOut(short(row.text), "a title") for row in top.titles]
    above += [LeftOut(short(row.text), HEADING) for row in top.headers]
    title = layout.title or (top.titles[0].text.strip("#:/ ") if top.titles else "")
    blank = Reading((), tuple(above), short(title, LONGEST_WORD), (), 0, (), 0, None)
    columns = columns_of(top)
    if not columns:
        return _contents(blank, parts, [[] for _ in parts], [])
    weeks = week_column(columns) if len(parts) == 1 and columns[1:] else None
    grouped = by_week(top.body, weeks) if weeks else []
    if grouped and weeks:
        columns = [each._replace(kind="other") if each is weeks else each for each in columns]
        parts = [parts[0], *grouped]
        bodies = [[], *(part.rows for part in grouped)]
    word_at, clue_at = choose_columns(columns, word_column, clue_column)
    clue_place = None if clue_at is None else columns[clue_at].place
    unused = [
        LeftOut(short(", ".join(column.values[:SAMPLE])), "in a column that isn't used")
        for at, column in enumerate(columns)
        if at not in (word_at, clue_at) and clue_column != NO_CLUES
        if any(has_letters(bare_word(value)) for value in column.values)
    ]
    labels = tuple(column.label() for column in columns) if columns[1:] else ()
    blank = blank._replace(columns=labels, word_column=word_at, clue_column=clue_at)
    found = [candidates(body, top.headers, columns[word_at].place, clue_place) for body in bodies]
    contents = _contents(blank, parts, found, unused)
    if not grouped:
        return contents
    # A week's rows may be scattered, and the whole keeps the table's order.
    in_order = candidates(top.body, top.headers, columns[word_at].place, clue_place)
    return contents._replace(whole=_contents(blank, parts[:1], [in_order], unused).whole)


def _top(parts: list[Part]) -> tuple[Top, list[list[Row]]]:
    """The titles and headings over the table, and the rows of each part that are under them."""
    bodies = [_spread(part.rows) for part in parts]
    top = split_top([row for body in bodies for row in body])
    if parts[1:] and len(top.titles) > len(bodies[0]):  # Titles were told from entries already.
        top = Top([], [], [row for body in bodies for row in body])
    above = len(top.titles) + len(top.headers)
    for at, body in enumerate(bodies):
        bodies[at], above = body[above:], max(0, above - len(body))
    return top, bodies


def _spread(rows: list[Row]) -> list[Row]:
    is_series = len(rows) == 1 and len(rows[0].filled()) > 2 and runs_on(rows)
    return one_a_row(rows) if is_series else rows


def _contents(
    blank: Reading,
    parts: list[Part],
    found: list[list[Candidate]],
    unused: list[LeftOut],
    is_exact: bool = False,
) -> Contents:
    found = [
        [*(Candidate(ListEntry(""), text, why) for text, why in part.asides), *each]
        for part, each in zip(parts, found, strict=True)
    ]

    def reading(title: str, chosen: list[Candidate]) -> Reading:
        entries, refused = take(chosen, is_exact)
        left_out = (*blank.left_out, *refused, *unused)
        return blank._replace(entries=entries, left_out=left_out, title=title)

    whole = reading(blank.title, [each for part in found for each in part])
    if len(parts) == 1:
        return Contents(whole, ())
    readings = (reading(part.title, each) for part, each in zip(parts, found, strict=True))
    sections = tuple(each for each in readings if each.entries)
    return Contents(whole, sections if sections[1:] else ())
