"""Reads a layout's rows as one table, so that all of a file's lists use the same columns."""

import re

from game.classroom.reader.cells import Row, bare_word, has_letters, rows_of, short, single
from game.classroom.reader.columns import NO_CLUES, Column, choose_columns, columns_of, labels_of
from game.classroom.reader.headings import PERIOD, Top, label_kind, names_weeks, split_top
from game.classroom.reader.layout import ListLayout, ListPart
from game.classroom.reader.measures import HALF, MOST_SECTIONS, PAIR, SAMPLE, TOP_ROWS
from game.classroom.reader.reading import A_HEADING, A_TITLE, UNUSED, Contents, ListReading
from game.classroom.reader.running import one_a_row, runs_on
from game.classroom.reader.taking import Finding, exact_findings, findings, take
from game.classroom.reader.vocabulary import GROUPING_COLUMNS
from game.core.messages import msg
from game.words.lists.entries import LONGEST_WORD

_MOST_FOLDS = 10


def read_table(
    layout: ListLayout, word_column: int | None = None, clue_column: int | None = None
) -> Contents:
    parts = layout.parts
    if layout.is_exact and word_column in (None, 0) and clue_column in (None, 1):
        blank = ListReading()
        if any(row.cell(1) for part in parts for row in part.rows):
            blank = ListReading(columns=(msg("Word"), msg("Clue")), clue_column=1)
        found = [exact_findings(part.rows) for part in parts]
        return _contents(blank, parts, found, [], is_exact=True)
    parts = [part._replace(rows=_one_under_another(part.rows)) for part in parts]
    if len(parts) == 1 and word_column is None:
        parts = _side_by_side(parts[0].rows) or parts
    top, bodies = _top(parts)
    title = layout.title or (top.titles[0].text.strip("#:/ ") if top.titles else "")
    blank = ListReading(short(title, LONGEST_WORD), left_out=top.left_out())
    columns = columns_of(top)
    if not columns:
        return _contents(blank, parts, [[] for _ in parts], [])
    weeks = _week_column(columns) if len(parts) == 1 and columns[1:] else None
    if grouped := _by_week(top.body, weeks) if weeks else []:
        columns = [each._replace(kind="other") if each is weeks else each for each in columns]
        parts = [parts[0], *grouped]
        bodies = [[], *(part.rows for part in grouped)]
    word_at, clue_at = choose_columns(columns, word_column, clue_column)
    places = columns[word_at].place, None if clue_at is None else columns[clue_at].place
    unused = [
        Finding(", ".join(column.values[:SAMPLE]), UNUSED)
        for column in columns
        if column.place not in places and clue_column != NO_CLUES
        if any(has_letters(bare_word(value)) for value in column.values)
    ]
    blank = blank._replace(columns=labels_of(columns), word_column=word_at, clue_column=clue_at)
    found = [findings(body, top.headers, *places) for body in bodies]
    contents = _contents(blank, parts, found, unused)
    if not grouped:
        return contents
    # A week's rows may be scattered, and the whole keeps the table's order.
    in_order = findings(top.body, top.headers, *places)
    return contents._replace(whole=_contents(blank, parts[:1], [in_order], unused).whole)


def _top(parts: list[ListPart]) -> tuple[Top, list[list[Row]]]:
    """The titles and headings over the table, and the rows of each part that are under them."""
    bodies = [_spread(part.rows) for part in parts]
    rows = [row for body in bodies for row in body]
    top = split_top(rows)
    if parts[1:] and len(top.titles) > len(bodies[0]):  # Titles were told from entries already.
        top = Top([], [], rows)
    above = len(top.titles) + len(top.headers)
    for at, body in enumerate(bodies):
        bodies[at], above = body[above:], max(0, above - len(body))
    return top, bodies


def _spread(rows: list[Row]) -> list[Row]:
    is_series = len(rows) == 1 and len(rows[0].filled()) > PAIR and runs_on(rows)
    return one_a_row(rows) if is_series else rows


def _contents(
    blank: ListReading,
    parts: list[ListPart],
    found: list[list[Finding]],
    unused: list[Finding],
    is_exact: bool = False,
) -> Contents:
    lists = [
        (part.title, [*(Finding(*aside) for aside in part.asides), *each])
        for part, each in zip(parts, found, strict=True)
    ]
    whole = take(blank, [each for _, part in lists for each in part] + unused, is_exact)
    if len(parts) == 1:
        return Contents(whole)
    readings = (take(blank._replace(title=title), each + unused, is_exact) for title, each in lists)
    sections = tuple(each for each in readings if each.entries)
    return Contents(whole, sections if sections[1:] else ())


def _side_by_side(rows: list[Row]) -> list[ListPart]:
    """Each column as a list, if every one is headed by its week. The rows above come first."""
    for at, row in enumerate(rows[:TOP_ROWS]):
        if 1 < len(row.filled()) <= MOST_SECTIONS and names_weeks(row):
            parts = [ListPart("", [], [(above.text, A_TITLE) for above in rows[:at]])]
            for place, name in enumerate(row.cells):
                if name:
                    words = [
                        single(cell) for under in rows[at + 1 :] if (cell := under.cell(place))
                    ]
                    parts.append(ListPart(name[:LONGEST_WORD], words, [(name, A_HEADING)]))
            return parts
    return []


def _one_under_another(rows: list[Row]) -> list[Row]:
    """For a table that goes on beside itself: Word, Meaning, Word, Meaning."""
    for at, row in enumerate(rows[:TOP_ROWS]):
        first = row.cell(0)
        width = row.cells.index(first, 1) if first and first in row.cells[1:] else 0
        if not width or len(row.cells) > _MOST_FOLDS * width:
            continue
        starts = range(0, len(row.cells), width)
        names = [[cell for cell in row.cells[start:][:width] if cell] for start in starts]
        if all(each == names[0] for each in names) and all(map(label_kind, names[0])):
            body = (under.cells[start:][:width] for start in starts for under in rows[at + 1 :])
            return [*rows[:at], *rows_of([row.cells[:width], *body])]
    return rows


def _week_column(columns: list[Column]) -> Column | None:
    for column in columns:
        is_named = re.fullmatch(GROUPING_COLUMNS, column.heading, re.IGNORECASE)
        holds_no_words = column.kind == "other" or not column.is_text()
        if (is_named and holds_no_words) or all(map(PERIOD.fullmatch, column.values)):
            return column
    return None


def _by_week(rows: list[Row], column: Column) -> list[ListPart]:
    """A merged cell names its week only once. Empty unless the weeks have several words."""
    parts: dict[str, ListPart] = {}
    name = ""
    for row in rows:
        name = row.cell(column.place).removesuffix(".0") or name
        title = f"{column.heading} {name}" if name.isdigit() else name
        parts.setdefault(name, ListPart(title[:LONGEST_WORD], [], [])).rows.append(row)
    return list(parts.values()) if 1 < len(parts) <= min(MOST_SECTIONS, HALF * len(rows)) else []
