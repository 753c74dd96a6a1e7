"""Takes a text or a sheet apart into rows, under the headings of its lists."""

from typing import NamedTuple, TypeVar

from game.classroom.reader.cells import Row, rows_of, single
from game.classroom.reader.exact import exact_rows
from game.classroom.reader.flashcards import a_card_a_line, card_rows
from game.classroom.reader.formats import refuse_markup
from game.classroom.reader.outline import ListOutline, outline_of, with_headings_apart
from game.classroom.reader.splitting import plain_text, split_text, with_wide_spaces_read
from game.classroom.reader.worksheets import in_one_column, without_blanks

Line = TypeVar("Line")
# It keeps a heading's place while the whole text is cut by one separator.
_BREAK = "# x\ufdef"


class ListPart(NamedTuple):
    title: str
    rows: list[Row]
    asides: list[tuple[str, str]]
    """The lines that are no entries, each with the reason."""


class ListLayout(NamedTuple):
    title: str
    parts: list[ListPart]
    """The first is what comes before any heading."""
    is_exact: bool = False


def text_layout(text: str) -> ListLayout:
    text = plain_text(with_wide_spaces_read(text))
    if (rows := exact_rows(text)) is not None:
        return ListLayout("", _exact_parts(rows), is_exact=True)
    if (rows := card_rows(text)) is not None:
        return ListLayout("", [ListPart("", rows, [])])
    refuse_markup(text)
    layout = _outlined(_unfolded(a_card_a_line(text)))
    # Commas hide a table's shape until it has been cut.
    return _refolded(layout.parts[0].rows, layout) if len(layout.parts) == 1 else layout


def sheet_layout(cells: list[list[str]]) -> ListLayout:
    rows = rows_of(cells)
    spaced = [each for row in rows for each in ((row, None) if row.before_gap else (row,))]
    lines = ["\t".join(row.filled()) if row else "" for row in spaced]
    outline = outline_of(lines)
    kept = [row for row in _without_asides(spaced, outline, single(_BREAK)) if row]
    return _refolded(rows, _parted(kept, lines, outline))


def _unfolded(text: str) -> str:
    return with_headings_apart(in_one_column(text))


def _refolded(rows: list[Row], layout: ListLayout) -> ListLayout:
    """Read again as text, if the table has numbered columns or a week's words in each row."""
    if all(len(row.cells) < 2 for row in rows):
        return layout
    text = "\n".join("\t".join(row.filled()) for row in rows)
    unfolded = _unfolded(text)
    return layout if unfolded == text else _outlined(unfolded)


def _outlined(text: str) -> ListLayout:
    lines = plain_text(text).split("\n")
    outline = outline_of(lines)
    return _parted(split_text("\n".join(_without_asides(lines, outline, _BREAK))), lines, outline)


def _without_asides(lines: list[Line], outline: ListOutline, heading: Line) -> list[Line]:
    kept = (at for at in range(len(lines)) if at in outline.starts or at not in outline.asides)
    return [heading if at in outline.starts else lines[at] for at in kept]


def _parted(rows: list[Row], lines: list[str], outline: ListOutline) -> ListLayout:
    parts = [ListPart("", [], [])]
    for at, why in sorted(outline.asides.items()):
        if at in outline.starts:
            parts.append(ListPart(outline.starts[at], [], []))
        if why:
            parts[-1].asides.append((" ".join(lines[at].split()).lstrip("# "), why))
    later = iter(parts)
    part = next(later)
    for row in without_blanks(rows):
        if row.text.endswith(_BREAK[2:]):
            part = next(later, part)
        else:
            part.rows.append(row)
    return ListLayout(outline.title, parts)


def _exact_parts(rows: list[Row]) -> list[ListPart]:
    parts = [ListPart("", [], [])]
    for row in rows:
        if len(row.cells) == 1 and row.text.startswith("# "):
            parts.append(ListPart(row.text.removeprefix("# "), [], []))
        else:
            parts[-1].rows.append(row)
    return parts
