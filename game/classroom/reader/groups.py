"""The several lists of one table: a column for each week, or a column that names the week."""

import re

from game.classroom.reader.cells import Row, rows_of
from game.classroom.reader.columns import Column
from game.classroom.reader.headings import PERIOD, label_kind
from game.classroom.reader.layout import Part
from game.words.lists.entries import LONGEST_WORD, MOST_SECTIONS

_GROUPING = re.compile(r"week|unit|lesson|chapter|list|topic|theme", re.IGNORECASE)


def side_by_side(rows: list[Row]) -> list[Part]:
    """Each column as a list, if every one is headed by its week. The rows above come first."""
    for at, row in enumerate(rows[:10]):
        names = row.filled()
        if 1 < len(names) <= MOST_SECTIONS and all(map(PERIOD.match, names)):
            parts = [Part("", [], [(above.text, "a title") for above in rows[:at]])]
            for place, name in enumerate(row.cells):
                cells = filter(None, (under.cell(place) for under in rows[at + 1 :]))
                if name:
                    words = [Row((cell,), cell) for cell in cells]
                    parts.append(Part(name[:LONGEST_WORD], words, [(name, "a heading")]))
            return parts
    return []


def one_under_another(rows: list[Row]) -> list[Row]:
    """For a table that goes on beside itself: Word, Meaning, Word, Meaning."""
    for at, row in enumerate(rows[:10]):
        first = row.cell(0)
        width = row.cells.index(first, 1) if first and first in row.cells[1:] else 0
        if not width:
            continue
        starts = range(0, len(row.cells), width)
        names = [[cell for cell in row.cells[start:][:width] if cell] for start in starts[:10]]
        is_repeated = len(starts) <= 10 and all(each == names[0] for each in names)
        if is_repeated and all(map(label_kind, names[0])):
            body = (under.cells[start:][:width] for start in starts for under in rows[at + 1 :])
            return [*rows[:at], *rows_of([row.cells[:width], *body])]
    return rows


def week_column(columns: list[Column]) -> Column | None:
    for column in columns:
        is_named = _GROUPING.fullmatch(column.heading) and (
            column.kind == "other" or not column.is_text()
        )
        if is_named or all(map(PERIOD.fullmatch, column.values)):
            return column
    return None


def by_week(rows: list[Row], column: Column) -> list[Part]:
    """A merged cell names its week only once. Empty unless the weeks have several words."""
    parts: dict[str, Part] = {}
    name = ""
    for row in rows:
        name = row.cell(column.place).removesuffix(".0") or name
        title = f"{column.heading} {name}" if name.isdigit() else name
        parts.setdefault(name, Part(title[:LONGEST_WORD], [], [])).rows.append(row)
    return list(parts.values()) if 1 < len(parts) <= min(MOST_SECTIONS, len(rows) / 2) else []
