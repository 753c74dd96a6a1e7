"""Writes a .docx whose unpacked size has been checked as the text that a teacher would type."""

import io
import re
from collections.abc import Iterator
from typing import Any

from game.classroom.reader.cells import columns_in, has_letters, is_marked, mean_words, rows_of
from game.classroom.reader.exact import as_cell
from game.classroom.reader.formats import FileKind, refusing_damage
from game.classroom.reader.measures import LONE_WORDS, MOST_COLUMNS, PAIR, RUN, SAMPLE
from game.classroom.reader.running import runs_on
from game.classroom.reader.wording import PERIOD

_Element = Any
"""ElementTree's. Importing that, even for its type, would add XML to every pupil's download."""
_BULLET = "• "
_DEEPEST_HEADING = 6
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Settings, deleted text, a second copy of a text box, and the reading over a character.
_UNSEEN = ("pPr", "rPr", "del", "moveFrom", "Fallback", "rt")  # not a message


def document_text(data: bytes) -> str:
    """Headings get a #, items of a list a bullet, and cells a tab between them."""
    import zipfile

    with refusing_damage(FileKind.DOCUMENT), zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {
            found[1]: _parsed(archive.read(name))
            for name in sorted(set(archive.namelist()), reverse=True)
            if (found := re.fullmatch(r"word/(document|styles)2?\.xml", name))
        }
        styles = {
            style.get("styleId", ""): _prefix(style, _value(style, "name"), {})
            for style in parts.get("styles", ())
        }
        return "\n".join(_lines(parts["document"], styles))


def _parsed(xml: bytes) -> _Element:
    """Without namespaces, which differ between Word's two formats."""
    from defusedxml.ElementTree import fromstring  # Fetched only when a document is opened.

    root = fromstring(xml, forbid_dtd=True)
    for each in root.iter():
        each.tag = each.tag.rpartition("}")[2]
        each.attrib = {name.rpartition("}")[2]: value for name, value in each.items()}
    return root


def _value(element: _Element, path: str) -> str:
    return next((found.get("val", "") for found in element.iterfind(path)), "")


def _is_on(run: _Element, setting: str) -> bool:
    found = run.find(f"rPr/{setting}")
    return found is not None and found.get("val") not in ("0", "false", "off")


def _within(element: _Element, *names: str) -> Iterator[_Element]:
    """The outermost elements with one of these names."""
    for child in element:
        if child.tag in names:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _within(child, *names)


def _prefix(element: _Element, style: str, styles: dict[str, str]) -> str:
    """Of a paragraph or a style."""
    if heading := re.fullmatch(r"(?i)heading ?([1-9])|title", style):
        return "#" * min(int(heading[1] or 0) + 1, _DEEPEST_HEADING) + " "
    if style.lower() == "subtitle":
        return "// "
    inherited = styles.get(style, "")
    if element.find("pPr/numPr") is None or inherited.startswith("#"):
        return inherited
    return "" if _value(element, "pPr/numPr/numId") == "0" else _BULLET


def _lines(element: _Element, styles: dict[str, str], in_cell: bool = False) -> Iterator[str]:
    blocks = list(_within(element, "p", "tbl"))
    bold = [all(_is_on(run, "b") for run in _runs(each) if _text(run).strip()) for each in blocks]
    for at, block in enumerate(blocks):
        if block.tag == "tbl":
            yield from _table(block, styles)
            yield ""
            continue
        text = "".join(map(_text, _runs(block)))
        prefix = _prefix(block, _value(block, "pPr/pStyle"), styles)
        if not text.strip() or (bold[at] and not all(bold[max(at - 1, 0) : at + 2])):
            yield ""  # Beside plain text, bold sets a line apart as a gap does.
        if text.strip():
            yield from (text if in_cell and prefix != _BULLET else prefix + text).split("\n")
        for box in _within(block, "txbxContent"):
            yield from _lines(box, styles, in_cell)


def _runs(block: _Element) -> list[_Element]:
    return [run for run in _within(block, "r") if not _is_on(run, "vanish")]


def _text(run: _Element) -> str:
    return "".join(
        part.text or "" if part.tag == "t" else _CHARACTERS.get(part.tag, "") for part in run
    )


def _table(table: _Element, styles: dict[str, str]) -> list[str]:
    rows = [list(_cells(row, styles)) for row in _within(table, "tr")]
    filled = [cell for row in rows for cell in row if cell]
    if _only_lays_out(rows, filled):
        return [line for column in columns_in(rows) for cell in column for line in cell]
    cells = [[_one_line(cell) for cell in row] for row in rows]
    if _is_word_bank(cells):
        return [cell for row in cells for cell in row if cell]
    return ["\t".join(map(as_cell, row)) for row in cells]


def _cells(row: _Element, styles: dict[str, str]) -> Iterator[list[str]]:
    for cell in _within(row, "tc"):
        yield [line for line in _lines(cell, styles, in_cell=True) if line.strip()]
        span = int(_value(cell, "tcPr/gridSpan") or 1)
        yield from ([] for _ in range(min(span, MOST_COLUMNS) - 1))


def _only_lays_out(rows: list[list[list[str]]], filled: list[list[str]]) -> bool:
    """Whether its cells hold lists, or items of one, and not words beside their clues."""
    if not filled or max(map(len, rows)) > MOST_COLUMNS:
        return False
    last = [cell for cell in rows[-1] if cell]
    are_lists = bool(last) and all(len(cell) > 1 and has_letters(cell[1]) for cell in last)
    return (are_lists and len(rows) < RUN) or all(cell[0].startswith(_BULLET) for cell in filled)


def _is_word_bank(rows: list[list[str]]) -> bool:
    """Whether every cell is an entry."""
    if len(rows) < 2 or not all(len(row) > PAIR and all(row) for row in rows[:-1]):
        return False
    cells = [cell for row in rows[:SAMPLE] for cell in row]
    is_labelled = any(PERIOD.match(cell) or is_marked(cell) for cell in cells)
    return not is_labelled and runs_on(rows_of(rows))


def _one_line(cell: list[str]) -> str:
    is_list = len(cell) >= RUN and mean_words(cell) < LONE_WORDS
    return (", " if is_list else " ").join(line.replace("\t", " ") for line in cell)
