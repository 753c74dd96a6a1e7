"""Writes a .docx whose unpacked size has been checked as the text that a teacher would type."""

import io
import re
from collections.abc import Iterator
from typing import Protocol

from game.classroom.reader.cells import has_letters, mean_words, rows_of, unmarked
from game.classroom.reader.exact import as_cell
from game.classroom.reader.formats import DAMAGED_DOCUMENT
from game.classroom.reader.headings import PERIOD, SAMPLE
from game.classroom.reader.running import runs_on
from game.core.errors import ParlorError
from game.words.lists.entries import MOST_COLUMNS

_BULLET = "• "
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Settings, deleted text, a second copy of a text box, and the reading over a character.
_UNSEEN = frozenset(("pPr", "rPr", "del", "moveFrom", "Fallback", "rt"))


class _Element(Protocol):
    """Importing the real class, even for its type, would add XML to every visitor's download."""

    tag: str
    text: str | None
    attrib: dict[str, str]

    def __iter__(self) -> Iterator["_Element"]: ...


def document_text(data: bytes) -> str:
    """Headings get a #, items of a list a bullet, and cells a tab between them."""
    import zipfile

    # The page fetches this only when a document is opened.
    from defusedxml.ElementTree import fromstring

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = {
                found[1]: fromstring(archive.read(name), forbid_dtd=True)
                for name in sorted(set(archive.namelist()), reverse=True)
                if (found := re.fullmatch(r"word/(document|styles)2?\.xml", name))
            }
        styles = {
            _value(style, "styleId"): _prefix(style, _value(_child(style, "name")), {})
            for style in parts.get("styles", ())
        }
        return "\n".join(_lines(parts["document"], styles))
    except Exception as error:  # Damage shows as errors of many kinds.
        raise ParlorError(DAMAGED_DOCUMENT) from error


def _name(element: _Element) -> str:
    return element.tag.rpartition("}")[2]


def _child(element: _Element | None, *path: str) -> _Element | None:
    for name in path:
        children = () if element is None else element
        element = next((child for child in children if _name(child) == name), None)
    return element


def _value(element: _Element | None, name: str = "val") -> str:
    attributes = {} if element is None else element.attrib
    return next((value for key, value in attributes.items() if key.endswith("}" + name)), "")


def _is_on(run: _Element, setting: str) -> bool:
    found = _child(run, "rPr", setting)
    return found is not None and _value(found) not in ("0", "false", "off")


def _within(element: _Element, *names: str) -> Iterator[_Element]:
    """The outermost elements with one of these names."""
    for child in element:
        if _name(child) in names:
            yield child
        elif _name(child) not in _UNSEEN:
            yield from _within(child, *names)


def _prefix(element: _Element, style: str, styles: dict[str, str]) -> str:
    """Of a paragraph or a style."""
    if heading := re.fullmatch(r"(?i)heading ?([1-9])|title", style):
        return "#" * min(int(heading[1] or 0) + 1, 6) + " "
    if style.lower() == "subtitle":
        return "// "
    inherited = styles.get(style, "")
    numbering = _child(element, "pPr", "numPr")
    if numbering is None or inherited.startswith("#"):
        return inherited
    return "" if _value(_child(numbering, "numId")) == "0" else _BULLET


def _lines(element: _Element, styles: dict[str, str], in_cell: bool = False) -> Iterator[str]:
    for block in _within(element, "p", "tbl"):
        if _name(block) == "tbl":
            yield from _table(block, styles)
            yield ""
            continue
        runs = [run for run in _within(block, "r") if not _is_on(run, "vanish")]
        text = "".join(map(_text, runs))
        prefix = _prefix(block, _value(_child(block, "pPr", "pStyle")), styles)
        is_bold = all(_is_on(run, "b") for run in runs if _text(run).strip())
        if not text.strip():
            yield ""
        elif is_bold and not (prefix or in_cell or re.search("[\t\n]", text)):
            yield f"**{text.strip()}**"
        else:
            yield from (prefix * (not in_cell or prefix == _BULLET) + text).split("\n")
        for box in _within(block, "txbxContent"):
            yield from _lines(box, styles, in_cell)


def _text(run: _Element) -> str:
    return "".join(
        part.text or "" if _name(part) == "t" else _CHARACTERS.get(_name(part), "") for part in run
    )


def _table(table: _Element, styles: dict[str, str]) -> list[str]:
    rows = [list(_cells(row, styles)) for row in _within(table, "tr")]
    filled = [cell for row in rows for cell in row if cell]
    if _only_lays_out(rows, filled):
        width = max(map(len, rows))
        return [line for at in range(width) for row in rows if row[at:] for line in row[at]]
    cells = [[_one_line(cell) for cell in row] for row in rows]
    if _is_word_bank(cells):
        return [cell for row in cells for cell in row if cell]
    return ["\t".join(map(as_cell, row)) for row in cells]


def _cells(row: _Element, styles: dict[str, str]) -> Iterator[list[str]]:
    for cell in _within(row, "tc"):
        yield [line for line in _lines(cell, styles, in_cell=True) if line.strip()]
        span = int(_value(_child(cell, "tcPr", "gridSpan")) or 1)
        yield from ([] for _ in range(min(span, MOST_COLUMNS) - 1))


def _only_lays_out(rows: list[list[list[str]]], filled: list[list[str]]) -> bool:
    """Whether its cells hold lists, or items of one, and not words beside their clues."""
    if not filled or max(map(len, rows)) > MOST_COLUMNS:
        return False
    last = [cell for cell in rows[-1] if cell]
    are_lists = bool(last) and all(len(cell) > 1 and has_letters(cell[1]) for cell in last)
    return (are_lists and len(rows) < 3) or all(cell[0].startswith(_BULLET) for cell in filled)


def _is_word_bank(rows: list[list[str]]) -> bool:
    """Whether every cell is an entry."""
    if len(rows) < 2 or not all(len(row) > 2 and all(row) for row in rows[:-1]):
        return False
    cells = [cell for row in rows[:SAMPLE] for cell in row]
    is_labelled = any(PERIOD.match(cell) or unmarked(cell) != cell for cell in cells)
    return not is_labelled and runs_on(rows_of(rows))


def _one_line(cell: list[str]) -> str:
    is_list = len(cell) > 2 and mean_words(cell) < 1.5
    return (", " if is_list else " ").join(line.replace("\t", " ") for line in cell)
