"""Makes entries of rows, and says why of each row that makes none."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.classroom.reader.cells import Row, bare_word, short, tidy
from game.classroom.reader.exact import unguarded
from game.classroom.reader.headings import is_inner_heading
from game.classroom.reader.measures import MOST_ROWS
from game.classroom.reader.notation import forms_of, headwords
from game.classroom.reader.prose import stray_stops
from game.classroom.reader.reading import A_HEADING, REPEATED, ListReading, fault_of, omitted
from game.core.errors import ParlorError, quoted
from game.core.messages import msg
from game.words.lists.entries import LONGEST_CLUE, MOST_ENTRIES, TOO_MANY, ListEntry

_LEADING_DASHES = re.compile(r"^(?:[-–—] )+")
_MOST_FORMS = 2 * MOST_ROWS


class Finding(NamedTuple):
    source: str
    fault: str
    entry: ListEntry = ListEntry("")


def findings(
    rows: list[Row], headers: list[Row], word_place: int, clue_place: int | None
) -> list[Finding]:
    headings = {row.cells for row in headers if row.is_wide()}
    words = headwords([unguarded(bare_word(row.cell(word_place))) for row in rows])
    stops = stray_stops(words)
    found = []
    for row, word in zip(rows, words, strict=True):
        clue = unguarded(_LEADING_DASHES.sub("", row.cell(clue_place)))
        word = word.removesuffix(".") if word in stops and not clue else word
        if row.cells in headings or (not fault_of(word) and is_inner_heading(word, clue)):
            found.append(Finding(row.text, A_HEADING))
            continue
        forms = [ListEntry(tidy(form), each) for form, each in forms_of(ListEntry(word, clue))]
        found += (
            Finding(form.word if forms[1:] else row.text, _guessed_fault(form.word), form)
            for form in forms
        )
        if len(found) > _MOST_FORMS:
            raise ParlorError(TOO_MANY)
    return found


def exact_findings(rows: list[Row]) -> list[Finding]:
    return [Finding(r.text, fault_of(r.cell(0)), ListEntry(r.cell(0), r.cell(1))) for r in rows]


def take(blank: ListReading, found: Iterable[Finding], is_exact: bool) -> ListReading:
    """Only in an exact list are "Polish" and "polish" two entries."""
    entries: dict[str, ListEntry] = {}
    left_out = list(blank.left_out)
    for source, fault, (word, clue) in found:
        key = word if is_exact else word.casefold()
        if fault or key in entries:
            left_out.append(omitted(source, fault or REPEATED))
            continue
        if len(clue) > LONGEST_CLUE:
            why = msg(
                "the end of the clue for {word}, cut to {most} characters",
                word=quoted(word),
                most=LONGEST_CLUE,
            )
            left_out.append(omitted(f"…{clue[LONGEST_CLUE - 1 :]}", why))
        entries[key] = ListEntry(word, short(clue))
        if len(entries) > MOST_ENTRIES:
            raise ParlorError(TOO_MANY)
    return blank._replace(entries=tuple(entries.values()), left_out=tuple(left_out))


def _guessed_fault(word: str) -> str:
    if re.fullmatch(r"#(?:N/A|[A-Z/0]+[!?])", word):
        return msg("a spreadsheet error")
    return fault_of(word) or (msg("it has a blank to fill in") if "__" in word else "")
