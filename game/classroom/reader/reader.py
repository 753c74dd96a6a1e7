"""Reads a class list, and accounts for every line that it doesn't take."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from game.classroom.reader.anki import anki_rows
from game.classroom.reader.cards import a_card_a_line
from game.classroom.reader.cells import Row, mean_words, rows_of, tidy
from game.classroom.reader.document import document_text
from game.classroom.reader.entries import read_exactly, read_rows
from game.classroom.reader.exact import exact_rows, exact_text
from game.classroom.reader.formats import TOO_LARGE, FileKind, kind_of, refuse_markup
from game.classroom.reader.measures import RUN, SAMPLE, SENTENCE_WORDS
from game.classroom.reader.notation import in_one_piece, put_back
from game.classroom.reader.outline import outlined
from game.classroom.reader.reading import Contents, ListReading
from game.classroom.reader.reshaping import unfolded, with_wide_spaces_read, words_reshaped
from game.classroom.reader.splitting import plain_text, split_words, stated_rows
from game.classroom.reader.workbook import Sheet, read_sheets
from game.core.errors import ParlorError, quoted
from game.core.messages import msg
from game.words.lists.entries import LARGEST_LIST, ListEntry
from game.words.text import decode_text

Opened = str | list[list[str]]
"""A text, or the cells of a sheet."""


def read_contents(
    source: bytes | str,
    sheet: int | None = None,
    word_column: int | None = None,
    clue_column: int | None = None,
    encoding: str = "",
) -> Contents:
    """Counts from 0. None leaves a choice to the reader, and a clue column of -1 means no clues.

    Finding no words is an error, unless a sheet or a word column was chosen: then the reading is
    empty, and still offers the other choices.
    """
    read = partial(_read, word_column=word_column, clue_column=clue_column)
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
    if isinstance(source, str) or kind is not FileKind.WORKBOOK:
        if sheet:
            why = msg("There is no sheet {n}: only a workbook has sheets.", n=sheet + 1)
            raise ParlorError(why)
        if isinstance(source, bytes):
            is_document = kind is FileKind.DOCUMENT
            return read(document_text(source) if is_document else decode_text(source, encoding))
        if len(source) > LARGEST_LIST or len(source.encode(errors="ignore")) > LARGEST_LIST:
            raise ParlorError(TOO_LARGE)
        return read(source)
    sheets = read_sheets(source)
    at = sheets.index(max(sheets, key=promise)) if sheet is None else sheet
    if not 0 <= at < len(sheets):
        raise ParlorError(
            msg("There is no sheet {n}: the workbook has {count}.", n=at + 1, count=len(sheets))
        )
    if sheets[at].refusal:
        raise ParlorError(sheets[at].refusal)
    whole, sections = read(sheets[at].lines)
    names = tuple(tidy(each.name) for each in sheets)
    whole, *others = (each._replace(sheets=names, sheet=at) for each in (whole, *sections))
    return Contents(whole, tuple(others))


def section_of(contents: Contents, section: int | None) -> ListReading:
    """A file with no headings is its own first section."""
    lists = contents.sections or (contents.whole,)
    if section is not None and not 0 <= section < len(lists):
        raise ParlorError(
            msg("There is no section {n}: the file has {count}.", n=section + 1, count=len(lists))
        )
    return contents.whole if section is None else lists[section]


def file_kind(data: bytes) -> FileKind | None:
    """None if it will be refused unopened."""
    with suppress(ParlorError):
        return kind_of(data)
    return None


def lists_text(lists: Sequence[tuple[str, tuple[ListEntry, ...]]]) -> str:
    """Text that reads as these lists, each under its heading, with a tab before each clue."""
    text = "\n".join(
        (f"# {title}\n" if title else "") + "".join(f"{entry.line()}\n" for entry in entries)
        for title, entries in lists
    )
    with suppress(ParlorError):
        if not text or read_contents(text).lists() == list(lists):
            return text
    return exact_text(lists)  # An entry looks like a title, or like two entries.


def no_words(reading: ListReading) -> ParlorError:
    if not reading.left_out:
        return ParlorError(msg("No words were found, so put one on each line."))
    text, why = reading.left_out[-1]
    return ParlorError(
        msg(
            "No words were found ({line}: {why}), so put one on each line.",
            line=quoted(text),
            why=why,
        )
    )


def _read(
    opened: Opened, word_column: int | None = None, clue_column: int | None = None
) -> Contents:
    if isinstance(opened, list):
        return read_rows(outlined(_refolded(rows_of(opened))), word_column, clue_column)
    text = plain_text(with_wide_spaces_read(opened))
    if (rows := exact_rows(text)) is not None:
        if word_column in (None, 0) and clue_column in (None, 1):
            return read_exactly(rows)
        return read_rows(rows, word_column, clue_column)
    if (rows := anki_rows(text)) is None:
        refuse_markup(text)
        rows = _refolded(stated_rows(text) or _guessed_rows(a_card_a_line(text)))
    return read_rows(outlined(rows), word_column, clue_column)


def _guessed_rows(text: str) -> list[Row]:
    return put_back(split_words(in_one_piece(plain_text(words_reshaped(text)))))


def _refolded(rows: list[Row]) -> list[Row]:
    """Read again as text, if its cells show a shape that commas had hidden."""
    text = "\n".join("\t".join(row.filled()) for row in rows)
    is_folded = any(map(Row.is_wide, rows)) and unfolded(text) != text
    return _guessed_rows(text) if is_folded else rows


def _promise(sheet: Sheet) -> tuple[bool, ...]:
    """How likely it is to be the list. The first of equals is taken."""
    words = []
    with suppress(ParlorError):
        words = [word for word, _ in _read(sheet.lines[:SAMPLE]).whole.entries]
    has_any, has_several = bool(words or sheet.refusal), len(words) >= RUN or bool(sheet.refusal)
    return has_any, sheet.is_meant, has_several, mean_words(words) < SENTENCE_WORDS
