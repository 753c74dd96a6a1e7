"""What a page for pupils has beside its words: blanks to fill, and numbers in several columns."""

import re
from itertools import groupby, pairwise

from game.classroom.reader.cells import Row, columns_in, has_letters, mean_words, single, unmarked
from game.classroom.reader.measures import CLUE_EXTRA_WORDS, FEW_WORDS, LONG_LINE, PAIR
from game.classroom.reader.prose import LONGEST_PHRASE
from game.classroom.reader.vocabulary import FIELD

_BLANK = re.compile(r"_(?: ?_)+|(?<= )_$|\.(?: ?\.){3,}|…[….]+|-(?: ?-){3,}|[☐□](?: ?[☐□])+")
_FIELD = re.compile(rf"{FIELD}\b ?(:?)", re.IGNORECASE)
_NUMBER = re.compile(r"(?<!\S)\(?(\d{1,4})(?:[.)][ \t]{0,9}|\t| (?=[^\W\d]))(?=[^\s\d])")
_STOPPED_NUMBER = re.compile(r"\d[.)]")
_BULLET = re.compile(r"(?:^|\t| {2}) *(?:[•▪◦●☐□]|[a-z][.)](?=\s))\s*")


def is_field(line: str) -> bool:
    """Whether it asks for the pupil's name, the date or the like."""
    line = line[:LONG_LINE].strip()
    found = _FIELD.match(line)
    if not (found and _BLANK.match(line[found.end() :].lstrip())):
        return False
    return bool(found[1]) or line[0].isupper()


def without_blanks(rows: list[Row]) -> list[Row]:
    """A blank within a sentence stays, since that may be a clue."""
    return [new for row in rows for new in (_cleared(row) if _BLANK.search(row.text) else [row])]


def in_one_column(text: str) -> str:
    """With an entry a line and in the numbers' order, if they stand in numbered columns."""
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    items = {at: _items(lines[at]) for at in filled}
    for is_numbered, group in groupby(filled, lambda at: bool(items[at])):
        block = list(group)
        if is_numbered:
            stops = sum(len(_STOPPED_NUMBER.findall(lines[at])) for at in block)
            numbered = [items[at] for at in block]
            ordered = _ordered(numbered, are_stopped=stops >= sum(map(len, numbered)))
        else:
            ordered = _down_the_bullets([lines[at] for at in block])
        if ordered:
            lines[block[0] : block[-1] + 1] = [ordered, *["\0"] * (block[-1] - block[0])]
    return "\n".join(line for line in lines if line != "\0")


def _cleared(row: Row) -> list[Row]:
    cells = [cell if has_letters(cell) or not _BLANK.search(cell) else "" for cell in row.cells]
    first = next((at for at, cell in enumerate(cells) if has_letters(cell)), None)
    if first is None or not _BLANK.search(cell := cells[first]):
        return [row._replace(cells=tuple(cells))] if any(cells) else []
    pieces = [piece.strip(" :=–-") for piece in _BLANK.split(cell) if has_letters(unmarked(piece))]
    is_gapped = re.search(r"[^\W\d_]_+[^\W\d_]", cell) and " " not in unmarked(cell)
    if (
        is_gapped
        or not pieces
        or mean_words(pieces[:1]) > LONGEST_PHRASE
        or re.search(r"[^.][.?!]$", cell)
    ):
        return [row._replace(cells=tuple(cells))]
    if len(pieces) > 1 and cell[-1] in "_.…-" and mean_words(pieces) < FEW_WORDS:
        return list(map(single, pieces))
    if len(pieces) == 1 or (len(pieces) == PAIR and "_" not in cell):  # Dots lead to a clue.
        cells[first : first + 1] = pieces
    return [row._replace(cells=tuple(cells))]


def _items(line: str) -> list[tuple[int, str]]:
    """Each number with what follows it, if the line starts with one."""
    before, *parts = _NUMBER.split(line) if len(line) < LONG_LINE else [line]
    if before.strip():
        return []
    return [(int(parts[at]), parts[at + 1].strip(" \t,;|")) for at in range(0, len(parts), 2)]


def _down_the_bullets(lines: list[str]) -> str:
    """Empty unless these are columns of entries, each with a bullet or a letter."""
    if not all(_BULLET.match(line) and len(line) < LONG_LINE for line in lines):
        return ""
    rows = [_BULLET.split(line)[1:] for line in lines]
    if len(rows[0]) < 2 or any(len(row) != len(rows[0]) for row in rows[:-1]):
        return ""
    columns = columns_in(rows)
    if _has_clues(columns):
        return ""
    return "\n".join(f"• {text}" for column in columns for text in column)


def _has_clues(columns: list[list[str]]) -> bool:
    return max(map(mean_words, columns)) > mean_words(columns[0]) + CLUE_EXTRA_WORDS


def _ordered(lines: list[list[tuple[int, str]]], are_stopped: bool) -> str:
    """Bare numbers must run on, since "3 legs" may be a clue."""
    width = len(lines[0])
    if width < 2 or any(len(a) < len(b) for a, b in pairwise(lines)):
        return ""
    columns = columns_in(lines)
    steps = {b[0] - a[0] for column in columns for a, b in pairwise(column)}
    items = [item for column in columns for item in column]
    only_rise = are_stopped and min(steps, default=1) > 0 and len(dict(items)) == len(items)
    if steps not in ({1}, {width}) and not only_rise:
        return ""
    if len(dict(items)) == len(items):
        items.sort()
    elif _has_clues([[_BLANK.sub("", text) for _, text in column] for column in columns]):
        return ""  # The clues have their words' numbers.
    return "\n".join(f"{number}. {text}" for number, text in items)
