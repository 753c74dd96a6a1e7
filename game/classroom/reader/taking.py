"""Makes entries of rows, and says why of each row that makes none."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.classroom.reader.cells import Row, bare_clue, bare_word, has_letters, tidy
from game.classroom.reader.exact import unguarded
from game.classroom.reader.forms import forms_of
from game.classroom.reader.headings import is_inner_heading
from game.classroom.reader.notation import headwords
from game.classroom.reader.prose import stray_stops
from game.classroom.reader.worksheets import has_blank
from game.core.errors import ParlorError, quoted
from game.words.lists.entries import (
    LONGEST_CLUE,
    LONGEST_WORD,
    MOST_ENTRIES,
    MOST_ROWS,
    TOO_MANY,
    ListEntry,
)

HEADING = "a heading"
REPEAT = "already in the list"


class LeftOut(NamedTuple):
    text: str
    why: str


class Candidate(NamedTuple):
    entry: ListEntry
    source: str
    fault: str


def candidates(
    rows: list[Row], headers: list[Row], word_place: int, clue_place: int | None
) -> list[Candidate]:
    headings = {row.cells for row in headers if len(row.filled()) > 1}
    words = headwords([unguarded(bare_word(row.cell(word_place))) for row in rows])
    stops = stray_stops(words)
    found = []
    for row, word in zip(rows, words, strict=True):
        clue = unguarded(bare_clue(row.cell(clue_place)))
        word = word.removesuffix(".") if word in stops and not clue else word
        if row.cells in headings or (not fault_of(word) and is_inner_heading(word, clue)):
            found.append(Candidate(ListEntry(word), row.text, HEADING))
            continue
        forms = [ListEntry(tidy(form), each) for form, each in forms_of(ListEntry(word, clue))]
        found += (
            Candidate(form, form.word if forms[1:] else row.text, _guessed_fault(form.word))
            for form in forms
        )
        if len(found) > 2 * MOST_ROWS:
            raise ParlorError(TOO_MANY)
    return found


def exact_candidates(rows: list[Row]) -> list[Candidate]:
    return [Candidate(ListEntry(r.cell(0), r.cell(1)), r.text, fault_of(r.cell(0))) for r in rows]


def take(
    found: Iterable[Candidate], is_exact: bool = False
) -> tuple[tuple[ListEntry, ...], list[LeftOut]]:
    """Only in an exact list are "Polish" and "polish" two entries."""
    entries: dict[str, ListEntry] = {}
    left_out = []
    for (word, clue), source, fault in found:
        key = word if is_exact else word.casefold()
        if fault or key in entries:
            left_out.append(LeftOut(short(source), fault or REPEAT))
            continue
        if len(clue) > LONGEST_CLUE:
            why = f"the end of the clue for {quoted(word)}, cut to {LONGEST_CLUE} characters"
            left_out.append(LeftOut(short(f"…{clue[LONGEST_CLUE - 1 :]}"), why))
        entries[key] = ListEntry(word, short(clue))
        if len(entries) > MOST_ENTRIES:
            raise ParlorError(TOO_MANY)
    return tuple(entries.values()), left_out


def short(text: str, limit: int = LONGEST_CLUE) -> str:
    return text if len(text) <= limit else tidy(text[: limit - 1]) + "…"


def fault_of(word: str) -> str:
    if not word:
        return "no word"
    if len(word) > LONGEST_WORD:
        return f"longer than {LONGEST_WORD} characters"
    if not has_letters(word):
        return "no letters"
    return "a letter was lost when the file was saved" if "\ufffd" in word else ""


def _guessed_fault(word: str) -> str:
    if re.fullmatch(r"#(?:N/A|[A-Z/0]+[!?])", word):
        return "a spreadsheet error"
    return fault_of(word) or ("it has a blank to fill in" if has_blank(word) else "")
