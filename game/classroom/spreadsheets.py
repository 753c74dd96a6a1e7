"""Tables as CSV that Excel opens properly."""

import csv
import io
from collections.abc import Iterable, Sequence

FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")


def csv_text(rows: Iterable[Sequence[str | int]]) -> str:
    """The mark at the start is what tells Excel that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return f"\ufeff{text.getvalue()}"


def _as_text(cell: str) -> str:
    """An Excel that splits on semicolons would start a cell after one, whatever the quotes."""
    parts = cell.split(";")
    return ";".join(
        f"'{part}" if part.lstrip(" ").startswith(FORMULA_STARTS) else part for part in parts
    )
