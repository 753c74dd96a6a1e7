"""Tells titles and column headings from entries. A word alone is an entry unless it stands out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.classroom.reader import measures, vocabulary
from game.classroom.reader.cells import Row, bare_word, has_letters, is_marked, mean_words
from game.classroom.reader.measures import LINE_START, PAIR, SAMPLE, TOP_ROWS, most, share
from game.classroom.reader.reading import A_HEADING, A_TITLE, LeftOut, omitted

_KINDS = {label: kind for kind, text in vocabulary.COLUMN_LABELS.items() for label in text.split()}
_FILLERS = vocabulary.LABEL_FILLERS.split("|")
_SECTION = re.compile(rf"{vocabulary.NUMBERED_SECTION}\b", re.IGNORECASE)
_TITLE = re.compile(vocabulary.LIST_TITLE, re.IGNORECASE)
PERIOD = re.compile(
    rf"(?i:{vocabulary.PERIODS})(?:[ #.]{{0,3}}\d{{1,3}}[a-z]?"
    rf"| (?:[A-H]|[IVX]{{1,4}}|(?i:{vocabulary.NUMBERS}))"
    r"| (?:of|beginning|commencing) [\w ]{0,12}\d+)\b"
)
"""How one of a term's lists is headed."""
_NAME_PARTS = re.compile(r"(?=.*first ?name)(?=.*(?:last ?|sur)name)", re.IGNORECASE)
WORD_KINDS = {"word", "name", "language"}  # The columns that may hold the words.
_LONGEST_LABEL, _LABELS_SAMPLED = 40, 20
_HEADING_WORDS = 2.5  # The most that a row of headings averages.
_SCHOOL_EXTRA_WORDS, _TITLE_EXTRA_WORDS = 0.7, 1.5  # Beyond the average of the entries.


class Top(NamedTuple):
    titles: list[Row]
    headers: list[Row]
    body: list[Row]

    def left_out(self) -> tuple[LeftOut, ...]:
        titles = (omitted(row.text, A_TITLE) for row in self.titles)
        return (*titles, *(omitted(row.text, A_HEADING) for row in self.headers))


def label_kind(cell: str) -> str:
    """What a column with this heading holds, or "" if it is no heading that we know."""
    words = re.findall(r"[^\W\d_]+|[#№]", re.sub(r"\(.*\)", "", cell[:_LONGEST_LABEL]).casefold())
    kinds = {
        _KINDS.get(word) or _KINDS.get(word.removesuffix("s"), "")
        for word in words
        if word not in _FILLERS
    }
    return next((kind for kind in ("", *vocabulary.COLUMN_LABELS) if kind in kinds), "")


def label_kinds(cells: list[str]) -> list[str]:
    return list(map(label_kind, cells[:_LABELS_SAMPLED]))


def names_weeks(row: Row) -> bool:
    return all(map(PERIOD.match, row.filled()))


def is_title(text: str) -> bool:
    """Whether it reads as a title wherever it stands."""
    # What follows a separator may be a clue that speaks of lesson 1.
    first, *rest = re.split(r"[,;\t]| [-–—] ", text[:LINE_START], maxsplit=1)
    return bool(
        text.endswith(":")
        or re.match(r"#+ ?[^\W\d]|//", text)
        or _TITLE.search(first)
        or (rest and first[:1].isupper() and _SECTION.fullmatch(rest[0].strip()))
    )


def is_inner_heading(word: str, clue: str) -> bool:
    """Among the entries, only the plainest headings are taken for such."""
    if word.startswith(("# ", "##", "//")):
        return True
    if not clue:
        return word.endswith(":") or bool(_SECTION.match(word))
    if word.casefold().rstrip(":") == "total" and clue.isdigit():
        return True
    return label_kind(word) == "word" and label_kind(clue) == "clue"


def split_top(rows: list[Row]) -> Top:
    for at, row in enumerate(rows[:TOP_ROWS]):
        first_of_table = all(not above.is_wide() or _is_title_row(above) for above in rows[:at])
        if _names_columns(row) or (first_of_table and _stands_over(row, rows[at + 1 :][:SAMPLE])):
            end = at + 1
            while end < len(rows) and not rows[end - 1].before_gap and _is_subheader(rows[end]):
                end += 1
            return Top(rows[:at], rows[at:end], rows[end:])
        if bare_word(row.first())[:1].islower() and not (
            _is_title_row(row) or row.before_gap or (at == 0 and not row.is_wide())
        ):
            break
    count = _count_titles(rows)
    if count and not rows[count - 1].is_wide() and _is_lone_label(rows[count - 1].text):
        return Top(rows[: count - 1], rows[count - 1 : count], rows[count:])
    return Top(rows[:count], [], rows[count:])


def _is_lone_label(text: str) -> bool:
    return " " not in text and label_kind(text) in WORD_KINDS


def _is_title_row(row: Row) -> bool:
    first, *rest = row.filled()
    return is_title(first) or (bool(rest) and _is_lone_label(first) and is_title(row.text))


def _names_columns(row: Row) -> bool:
    kinds = label_kinds(row.filled())
    known = set(kinds) - {""}
    if kinds.count("language") > 1 or _NAME_PARTS.match(row.text[:LINE_START]):
        return True
    if kinds[1:] and all(map(_SECTION.fullmatch, row.filled())):
        return True
    if not known & WORD_KINDS or len(known) < 2:
        return False
    # "name, word" and "word, no" may as well be an entry and its clue.
    return "clue" in known or len(kinds) > PAIR or row.text[0].isupper()


def _is_subheader(row: Row) -> bool:
    cells = row.filled()
    return _names_columns(row) or all(cell[0] + cell[-1] in ("()", "[]") for cell in cells)


def _stands_over(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row with headings that we may not know differs from the columns under it."""
    cells = row.filled()
    if len(cells) < 2 or not below or mean_words(cells) > _HEADING_WORDS or _is_title_row(row):
        return False
    if not all(has_letters(cell) or cell in "#№" for cell in cells):
        return False
    columns = [
        (cell, [other.cell(at) for other in below if other.cell(at)])
        for at, cell in enumerate(row.cells)
        if cell
    ]
    if len(cells) > PAIR and cells[0][0].isupper() and not any(under for _, under in columns[1:]):
        return _has_lone_capital(*columns[0])  # Over columns for the pupil to fill in.
    for cell, under in columns:
        kind = label_kind(cell)
        if len(under) > 1 and not any(map(has_letters, under)) and (kind or cell == cells[0]):
            return True
        if kind == "clue" and label_kind(cells[0]) != "clue" and cell[0].isupper():
            return True
        if kind == "word" and _has_lone_capital(cell, under):
            return True
    # A phone gives a capital to the first entry and its clue, so capitals alone are not enough.
    terse = all(" " not in cell or label_kind(cell) or cell.startswith("What") for cell in cells)
    return terse and all(_has_lone_capital(cell, under) for cell, under in columns)


def _has_lone_capital(cell: str, under: Sequence[str]) -> bool:
    """Whether it has a capital, unlike those under it."""
    small = sum(bare_word(other)[:1].islower() for other in under)
    return cell[0].isupper() and small >= max(2, measures.MOSTLY * len(under))


def _count_titles(rows: list[Row]) -> int:
    count = 0
    for at in range(min(len(rows) - 1, TOP_ROWS)):
        row, below = rows[at], rows[at + 1 :][:SAMPLE]
        if _is_titled_alone(row, below) or _is_set_apart(row, below):
            count = at + 1
        elif at - count > 1 or not _may_precede_title(row, below):
            break
    return count


def _may_precede_title(row: Row, below: Sequence[Row]) -> bool:
    """As a school's name might. A name among names is an entry."""
    if row.is_wide() or not row.text[0].isupper():
        return False
    entries = [other.first() for other in below[2:]]  # The next two rows may be titles.
    is_wordier = mean_words([row.text]) > mean_words(entries) + _SCHOOL_EXTRA_WORDS
    return is_wordier or _has_lone_capital(row.text, entries)


def _is_titled_alone(row: Row, below: Sequence[Row]) -> bool:
    first, *rest = row.filled()
    if is_marked(first) or (rest and (first.endswith(":") or most(map(_is_title_row, below)))):
        return False
    if rest and any(PERIOD.fullmatch(other.cell(0)) and other.is_wide() for other in below):
        return not PERIOD.fullmatch(first) and _is_title_row(row)  # A column names the weeks.
    return _is_title_row(row)


def _is_set_apart(row: Row, below: Sequence[Row]) -> bool:
    first, *rest = row.filled()
    if is_marked(first) or not has_letters(first) or len(below) < 2:
        return False
    under = [other.first() for other in below]
    numbered = [is_marked(cell) or cell.isdigit() for cell in under]
    if numbered[0] and share(numbered) >= measures.NEARLY_ALL:
        return True
    if rest or first[0].islower():
        return False
    gap = row.before_gap and share(other.before_gap for other in below) < measures.HALF
    lacks_clue = all(map(Row.is_wide, below))
    if _has_lone_capital(first, under) and (gap or lacks_clue or label_kind(first) == "word"):
        return True
    wordier = mean_words([first]) >= mean_words(under) + _TITLE_EXTRA_WORDS
    return (gap or lacks_clue) and (wordier or _is_lone_label(first))
