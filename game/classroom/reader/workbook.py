"""Reads the cells of an .xlsx workbook whose unpacked size has been checked."""

import io
import re
import warnings
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from game.classroom.reader.formats import FileKind, refusing_damage
from game.classroom.reader.measures import MOST_CELLS, MOST_ROWS, TOO_WIDE
from game.classroom.reader.vocabulary import NOTES_SHEETS
from game.core.errors import ParlorError
from game.core.messages import msg
from game.words.lists.entries import LARGEST_LIST, TOO_MANY

_EXCEL_ROWS = 2**20
_MOST_SHEETS = 200
_TOO_MANY_SHEETS = msg("The workbook has more than {most} sheets, the limit.", most=_MOST_SHEETS)
_NOTES = re.compile(NOTES_SHEETS, re.IGNORECASE)
_ESCAPED_CONTROL = re.compile(r"_x00[01][0-9A-Fa-f]_")


class Sheet(NamedTuple):
    name: str
    is_meant: bool
    """Neither hidden, nor named as notes are."""
    lines: list[list[str]]
    refusal: str
    """Why it can't be read. That matters only if it is the sheet wanted."""


def read_sheets(data: bytes) -> list[Sheet]:
    # The page fetches these only when a workbook is opened. openpyxl uses defusedxml if it is
    # there, and importing it here makes sure that it is.
    import defusedxml  # noqa: F401
    from openpyxl import load_workbook

    sheets = []
    with refusing_damage(FileKind.WORKBOOK), warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        if len(book.worksheets) > _MOST_SHEETS:
            raise ParlorError(_TOO_MANY_SHEETS)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs state them wrongly.
            lines, refusal = _lines(sheet.iter_rows(values_only=True))
            is_meant = sheet.sheet_state == "visible" and not _NOTES.fullmatch(sheet.title)
            sheets.append(Sheet(sheet.title, is_meant, lines, refusal))
        if not sheets:
            raise LookupError
    return sheets


def _lines(rows: Iterable[tuple[object, ...]]) -> tuple[list[list[str]], str]:
    lines: list[list[str]] = []
    filled = cells = letters = 0
    for row in islice(rows, _EXCEL_ROWS):
        cells += len(row)
        if row.count(None) < len(row):
            lines.append([_text(value) for value in row])
            filled += 1
            # A workbook stores a text once, however many cells show it.
            letters += sum(map(len, lines[-1]))
        elif lines and lines[-1]:
            lines.append([])
        if filled > MOST_ROWS or letters > LARGEST_LIST:
            return [], TOO_MANY
        if cells > MOST_CELLS:
            return [], TOO_WIDE
    return lines, ""


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return _ESCAPED_CONTROL.sub(" ", value)
    if isinstance(value, bool):  # Excel makes these of the words "true" and "false".
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).removesuffix(" 00:00:00")
