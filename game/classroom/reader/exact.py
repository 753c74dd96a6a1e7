"""The two forms in which we write a list ourselves. They are read as they stand."""

import csv
import re
from collections.abc import Iterable

from game.classroom.reader.cells import Row, rows_of
from game.classroom.reader.splitting import DASH, cut_rows
from game.words.lists.entries import ListEntry

# An Excel that splits on semicolons would start a cell after one, whatever the quotes. A cell's own
# apostrophe is guarded too, so that it isn't taken for the guard.
_CELL_START = "(?:^|(?<=;))"
_FORMULA = "(?=[' ]*[-=+@\t\r\uff1d\uff0b\uff0d\uff20])"
HEADINGS = ("Word", "Clue")  # not a message
"""Our own files are known by these, so they are the same in every language."""
_EDITED = "sep=\t\n{}\t{}\n\n".format(*HEADINGS)
_EXPORTED = '"{}","{}"\n'.format(*HEADINGS)
_EXPORTED_LINE = re.compile(r'"(?:[^"]|""){1,500}","(?:[^"]|""){0,1000}"')


def guarded(cell: str) -> str:
    """With an apostrophe before whatever a spreadsheet would take for a formula."""
    return re.sub(_CELL_START + _FORMULA, "'", cell)


def unguarded(cell: str) -> str:
    return re.sub(f"{_CELL_START}'{_FORMULA}", "", cell) if "'" in cell else cell


def exact_text(lists: Iterable[tuple[str, Iterable[ListEntry]]]) -> str:
    lines = []
    for title, entries in lists:
        if title:
            lines.append(as_cell(f"# {title}", always=True))
        lines += (f"{as_cell(word)}\t{as_cell(clue)}" for word, clue in entries)
    return _EDITED + "".join(f"{line}\n" for line in lines)


def exact_rows(text: str) -> list[Row] | None:
    """None if we didn't write it. A row of one cell was typed in afterwards."""
    if text.startswith(_EDITED):
        return _in_sections(cut_rows(text.removeprefix(_EDITED), "\t", [DASH]))
    if not text.startswith(_EXPORTED):
        return None
    lines = text.removeprefix(_EXPORTED).split("\n")
    if not all(map(_EXPORTED_LINE.fullmatch, filter(None, lines))):
        return None
    return rows_of([unguarded(cell.strip()) for cell in cells] for cells in csv.reader(lines))


def _in_sections(rows: list[Row]) -> list[Row]:
    found, section = [], (0, "")
    for at, row in enumerate(rows, 1):
        if len(row.cells) == 1 and row.text.startswith("# "):
            section = (at, row.text.removeprefix("# "))
        else:
            found.append(row._replace(section=section))
    return found


def as_cell(text: str, always: bool = False) -> str:
    return '"' + text.replace('"', '""') + '"' if always or '"' in text else text
