"""Tables as CSV that Excel opens properly."""

import csv
import io
from collections.abc import Iterable, Sequence

from game.classroom.reader.exact import guarded
from game.core.messages import without_isolates


def csv_text(rows: Iterable[Sequence[str | int]]) -> str:
    """The mark at the start is what tells Excel that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [guarded(without_isolates(cell)) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return f"\ufeff{text.getvalue()}"
