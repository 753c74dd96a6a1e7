"""Reads a class list, and accounts for every line that it doesn't take."""

import re
from collections.abc import Callable, Iterable, Sequence

from game.classroom.reader.cells import mean_words, tidy
from game.classroom.reader.document import document_text
from game.classroom.reader.exact import exact_text
from game.classroom.reader.formats import FileKind, kind_of
from game.classroom.reader.headings import SAMPLE
from game.classroom.reader.layout import sheet_layout, text_layout
from game.classroom.reader.table import Contents as Contents
from game.classroom.reader.table import Reading as Reading
from game.classroom.reader.table import read_table
from game.classroom.reader.taking import LeftOut as LeftOut
from game.classroom.reader.workbook import Sheet, read_sheets
from game.core.errors import ParlorError, quoted
from game.words.lists.entries import LARGEST_LIST, TOO_LARGE, ListEntry, Section
from game.words.text import decode_text

Opened = str | list[list[str]]
"""A text, or the cells of a sheet."""
NOTES_SHEET = re.compile(r"notes?|read ?me|instructions?|about|info|cover|help", re.IGNORECASE)


def read_list(
    source: bytes | str,
    sheet: int | None = None,
    word_column: int | None = None,
    clue_column: int | None = None,
    *,
    section: int | None = None,
    encoding: str = "",
) -> Reading:
    """Counts from 0. None leaves a choice to the reader, and a clue column of -1 means no clues.

    With no section, all of a file's lists are read as one.

    Finding no words is an error, unless a sheet or a word column was chosen: then the reading is
    empty, and still offers the other choices.
    """
    contents = read_contents(source, sheet, word_column, clue_column, encoding=encoding)
    return section_of(contents, section)


def read_contents(
    source: bytes | str,
    sheet: int | None = None,
    word_column: int | None = None,
    clue_column: int | None = None,
    *,
    encoding: str = "",
) -> Contents:
    """As `read_list`, with each of the file's lists too."""

    def read(opened: Opened) -> Contents:
        layout = text_layout(opened) if isinstance(opened, str) else sheet_layout(opened)
        return read_table(layout, word_column, clue_column)

    contents = read_source(source, sheet, encoding, read, _promise)
    if not contents.whole.entries and sheet is None and word_column is None:
        raise no_words(contents.whole)
    return contents


def read_source(
    source: bytes | str,
    sheet: int | None,
    encoding: str,
    read: Callable[[Opened], Contents],
    promise: Callable[[Sheet], tuple[bool, ...]],
) -> Contents:
    """Opens a file of any kind for `read`. With no sheet chosen, the most promising is taken."""
    kind = kind_of(source) if isinstance(source, bytes) else FileKind.TEXT
    if isinstance(source, bytes) and kind is FileKind.WORKBOOK:
        sheets = read_sheets(source)
        if sheet is None:
            sheet = max(range(len(sheets)), key=lambda at: promise(sheets[at]))
        return _read_workbook(sheets, sheet, read)
    if sheet:
        raise ParlorError(f"There is no sheet {sheet + 1}: only a workbook has sheets.")
    return read(_text(source, kind, encoding))


def section_of(contents: Contents, section: int | None) -> Reading:
    """A file with no headings is its own first section."""
    lists = contents.sections or (contents.whole,)
    if section is not None and not 0 <= section < len(lists):
        raise ParlorError(f"There is no section {section + 1}: the file has {len(lists)}.")
    return contents.whole if section is None else lists[section]


def file_kind(data: bytes) -> FileKind | None:
    """None if `read_list` will refuse it unopened."""
    try:
        return kind_of(data)
    except ParlorError:
        return None


def is_workbook(data: bytes) -> bool:
    """Whether `read_list` will need openpyxl."""
    return file_kind(data) is FileKind.WORKBOOK


def list_text(entries: Iterable[ListEntry]) -> str:
    """Text that reads as these entries: one a line, with a tab before a clue."""
    return sections_text([Section("", tuple(entries))])


def sections_text(sections: Sequence[Section]) -> str:
    """Text that reads as these lists, each under its heading."""
    text = "\n".join(
        f"# {title}\n" * bool(title) + "".join(f"{entry.line()}\n" for entry in entries)
        for title, entries in sections
    )
    try:
        if not text or _sections_in(text) == list(sections):
            return text
    except ParlorError:
        pass
    return exact_text(sections)  # An entry looks like a title, or like two entries.


def no_words(reading: Reading) -> ParlorError:
    if not reading.left_out:
        return ParlorError("No words were found, so put one on each line.")
    text, why = reading.left_out[-1]
    return ParlorError(f"No words were found ({quoted(text)}: {why}), so put one on each line.")


def _sections_in(text: str) -> list[Section]:
    whole, sections = read_contents(text)
    return [Section(each.title, each.entries) for each in sections] or [Section("", whole.entries)]


def _text(source: bytes | str, kind: FileKind, encoding: str) -> str:
    if isinstance(source, bytes):
        is_document = kind is FileKind.DOCUMENT
        return document_text(source) if is_document else decode_text(source, encoding)
    if len(source) > LARGEST_LIST or len(source.encode(errors="ignore")) > LARGEST_LIST:
        raise ParlorError(TOO_LARGE)
    return source


def _read_workbook(sheets: list[Sheet], at: int, read: Callable[[Opened], Contents]) -> Contents:
    if not 0 <= at < len(sheets):
        raise ParlorError(f"There is no sheet {at + 1}: the workbook has {len(sheets)}.")
    if sheets[at].refusal:
        raise ParlorError(sheets[at].refusal)
    whole, sections = read(sheets[at].lines)
    names = tuple(tidy(sheet.name) for sheet in sheets)
    whole, *others = (each._replace(sheets=names, sheet=at) for each in (whole, *sections))
    return Contents(whole, tuple(others))


def _promise(sheet: Sheet) -> tuple[bool, ...]:
    """How likely it is to be the list. The first of equals is taken."""
    try:
        entries = read_table(sheet_layout(sheet.lines[:SAMPLE]), None, None).whole.entries
    except ParlorError:
        entries = ()
    words = [word for word, _ in entries]
    return (
        bool(words or sheet.refusal),
        not sheet.hidden,
        not NOTES_SHEET.fullmatch(sheet.name),
        len(words) > 2 or bool(sheet.refusal),
        mean_words(words) < 3.5,
    )
