"""Reads a class roll. An entry's word is a given or whole name, and its clue a family name.

A word list's guesses at titles, wrapped lines and repeats would lose pupils, so none is made.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import compress, starmap

from game.classroom.reader import measures, reading, vocabulary
from game.classroom.reader.cells import Row, has_letters, rows_of, short, tidy, unmarked
from game.classroom.reader.columns import NO_CLUES, Column, choose_columns, columns_of, labels_of
from game.classroom.reader.exact import exact_rows, exact_text, unguarded
from game.classroom.reader.formats import refuse_markup
from game.classroom.reader.measures import HALF, LINE_START, PAIR, RUN, SAMPLE, most, share, variety
from game.classroom.reader.reader import Opened, read_source
from game.classroom.reader.reading import A_HEADING, A_TITLE, Contents, Finding, ListReading
from game.classroom.reader.reshaping import names_reshaped
from game.classroom.reader.running import one_a_row
from game.classroom.reader.splitting import plain_text, split_names, stated_rows
from game.classroom.reader.wording import is_title
from game.classroom.reader.workbook import Sheet
from game.core.errors import ParlorError
from game.core.messages import msg
from game.words.lists.entries import LONGEST_WORD, ListEntry

MOST_NAMES = 1_200
_TOP_ROWS = 20  # A school's export has more above its headings than a word list has.
_LONGEST_LABEL = 60
_WITH_FAMILY_NAMES = 0.75  # The least share of pupils that have one.
_KINDS = {
    kind: re.compile(
        f"{vocabulary.PUPILS}?(?:legal)?(?:{label})(?:(?:of|del?)?{vocabulary.PUPILS})?", re.VERBOSE
    )
    for kind, label in vocabulary.ROLL_LABELS.items()
}
_TITLE = re.compile(vocabulary.ROLL_TITLE, re.IGNORECASE | re.VERBOSE)
_GROUP = re.compile(rf"(?:{vocabulary.GROUPS}) \w\w?", re.IGNORECASE)
_NUMBER = re.compile(r"^\d+[.)]? +")
# What may stand beside a name: an address, a date, an id, and a class or gender set apart.
_DETAIL = re.compile(
    r"""(?<![^\s<(])[^\s<(@]+@\S+ | \b\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b | \b\w{0,3}\d{5,}\w*
    | \b\d{1,2}(?:st|nd|rd|th)?[ -]\w{3,9}[ -]\d{2,4}\b | \+?\b\d{3,4}[ -]\d{3}[\d -]*
    | \ [-–—]\ .*\d.* | \ \d{1,2}[A-Z]\b | \ [MF](?=\ \d)""",
    re.VERBOSE,
)
# A note may be about health or needs, and anyone with a class's code can be shown the names.
_BRACKETED = re.compile(r"[(\[{\uff08【][^()\[\]{}\uff08\uff09【】\t\n]{0,300}[)\]}\uff09】]")
_NOTE = re.compile(
    rf"""(?: (?<=[^\W\d_]|[.)\]])(?<!\d[^\W\d])(?<!\d[.)])
        (?: \ +[-–—~=/] | [-–]\ | -- | — | \ *[:\uff1a*†\#] )
      | [(\[{{\uff08【](?![^\t\n]{{0,300}}[)\]}}\uff09】])
      | \b(?:{vocabulary.NEEDS})
    )[^\t\n]*""",
    re.VERBOSE,
)
_AFTER_A_WHOLE_NAME = re.compile(rf"(?<=\w )(\S+) (?:{'|'.join(vocabulary.NEEDS_LIKE_NAMES)})\b.*")
_GENDER = re.compile(vocabulary.GENDERS, re.IGNORECASE)
_SUFFIX = r"(?:[JS]n?r\.?|II|III|IV)"


def read_roll(
    source: bytes | str,
    sheet: int | None = None,
    word_column: int | None = None,
    clue_column: int | None = None,
    encoding: str = "",
) -> Contents:
    """As `read_contents`. The word column has the given names, the clue column the family names."""
    read = partial(_read, given=word_column, family=clue_column)
    contents = read_source(source, sheet, encoding, read, _promise)
    if len(contents.whole.entries) > MOST_NAMES:
        raise ParlorError(
            msg("The roll has more than {most} names, which is the limit.", most=MOST_NAMES)
        )
    if not contents.whole.entries and sheet is None and word_column is None:
        raise ParlorError(msg("No names were found, so put one pupil's name on each line."))
    return contents


def roll_text(entries: Iterable[ListEntry]) -> str:
    """Text that reads as these pupils, one a line."""
    pupils = tuple(entries)
    text = "".join(f"{family}, {given}\n" if family else f"{given}\n" for given, family in pupils)
    with suppress(ParlorError):
        if _read(text).whole.entries == pupils:
            return text
    return exact_text([("", pupils)])  # A name looks like a title, or like two names.


def _promise(sheet: Sheet) -> tuple[bool, ...]:
    rows = rows_of(sheet.lines[:SAMPLE])
    is_headed = any(map(_names_columns, rows))
    return bool(rows or sheet.refusal), sheet.is_meant, is_headed, len(rows) >= RUN


def _read(opened: Opened, given: int | None = None, family: int | None = None) -> Contents:
    if isinstance(opened, list):
        rows = rows_of(opened)
    elif (exact := exact_rows(text := plain_text(opened))) is not None:
        # A row of one cell was typed in afterwards.
        names = [row.cells[:2] if row.cells[1:] else [_without_notes(row.text)] for row in exact]
        return _taken(ListReading(), list(map(_checked, exact, starmap(ListEntry, names))))
    else:
        refuse_markup(text)
        text = _notes_unparted(text)
        rows = stated_rows(text) or split_names(names_reshaped(text))
    rows = _outlined([_with_suffix_joined(row) for row in rows])
    headers, body = ([row for row in rows if row.aside == why] for why in (A_HEADING, ""))
    columns = [column._replace(kind=_kind(column.heading)) for column in columns_of(headers, body)]
    constant = (each for each in columns if len(set(each.values) - {each.heading}) == 1)
    classes = [each.values[0] for each in constant if each.kind == "class"]
    titles = [row.text.strip("#:/ ") for row in rows if row.aside == A_TITLE]
    title = short(next(iter([*filter(_is_title, titles), *classes, *titles]), ""), LONGEST_WORD)
    found = [Finding(row) for row in rows if row.aside]
    if not columns:
        return _taken(ListReading(title), found)
    given, family = _chosen(columns, body, given, family)
    places = [columns[given].place]
    if columns[given].kind == "preferred":  # It is often blank where it is the first name.
        places += [column.place for column in columns if column.kind == "given"]
    family_place = None if family is None else columns[family].place
    unused = (each for each in columns if each.place not in (*places, family_place))
    found += (Finding(Row((), c.label(), aside=reading.UNUSED)) for c in unused if c.is_text())
    for row in body:
        pupil = _pupil(next(filter(None, map(row.cell, places)), ""), row.cell(family_place))
        is_heading = _names_columns(row) or any(map(_is_title, pupil))
        found.append(Finding(row._replace(aside=A_HEADING)) if is_heading else _checked(row, pupil))
    return _taken(ListReading(title, (), (), labels_of(columns), given, family), found)


def _checked(row: Row, pupil: ListEntry) -> Finding:
    why = reading.fault_of(" ".join(pupil).strip()) if pupil.word else msg("no name")
    return Finding(row._replace(aside=why), pupil)


def _taken(blank: ListReading, found: list[Finding]) -> Contents:
    entries = tuple(each.entry for each in found if not each.row.aside)
    left_out = tuple(each.left_out() for each in found if each.row.aside)
    return Contents(blank._replace(entries=entries, left_out=left_out))


def _notes_unparted(text: str) -> str:
    """Without the commas in notes, which would make a name of the end of "Ben (SEN, asthma)"."""
    text = _BRACKETED.sub(lambda note: re.sub("[,;|、\uff0c،]", " ", note[0]), text)
    is_one_line = "\n" not in text.strip()  # Then the next pupil may follow.

    def unparted(line: str) -> str:
        note = _NOTE.search(_BRACKETED.sub(lambda found: ")" * len(found[0]), line))
        if not note or not has_letters(re.split("[,;]", note[0])[0]):  # "Lee*, Ben"
            return line
        if _is_label(line[: note.start() + 1]) or _names_columns(Row(tuple(line.split(",")), line)):
            return line
        commas = r"[,;] (?![^\W\d_][a-z])|[,;] (?=[a-z])" if is_one_line else "[,;] "
        start, end = note.span()
        return line[:start] + re.sub(commas, " ", line[start:end]) + line[end:]

    return "\n".join(map(unparted, text.split("\n")))


def _is_label(start: str) -> bool:
    """Whether the line so far is such as "Class 5C:" or "Date:", and no pupil's name."""
    return _is_title(start.rstrip(": ")) or is_title(f"{start} x")


def _without_notes(cell: str) -> str:
    cell = tidy(_BRACKETED.sub(" ", cell)).replace(" ,", ",")
    note = _NOTE.search(cell)
    if note and not _is_label(cell[: note.start() + 1]):
        cell = cell[: note.start()]
    return _AFTER_A_WHOLE_NAME.sub(r"\1", cell).strip(",; ")


def _outlined(rows: list[Row]) -> list[Row]:
    """With the row of headings and the titles set aside."""
    for at, row in enumerate(rows[:_TOP_ROWS]):
        may_head = row.is_wide() or at < HALF * len(rows)
        if (may_head and _names_columns(row)) or _stands_over(rows, at):
            titles = (above._replace(aside=A_TITLE) for above in rows[:at])
            # "Name" may stand over "Ortiz, Alba".
            body = rows[at + 1 :] if row.is_wide() else _unheaded(rows[at + 1 :])
            return [*titles, row._replace(aside=A_HEADING), *body]
    return _unheaded(rows)


def _unheaded(rows: list[Row]) -> list[Row]:
    firsts = [row.first() for row in rows]
    heads = [_is_title(first) or bool(_GROUP.fullmatch(first)) for first in firsts]
    if most(heads):  # A column of classes, or teams in place of pupils.
        heads = [not row.is_wide() and _is_title(_name(row.text)) for row in rows]
    numbered = [first[0].isdigit() for first in firsts]
    if len(rows) >= RUN and not numbered[0] and all(numbered[1:]):
        heads[0] = True
    body = [row for row, head in zip(rows, heads, strict=True) if not head]
    titles = [row._replace(aside=A_TITLE) for row in compress(rows, heads)]
    return titles + (one_a_row(body) if _runs_on(body) else body)


def _runs_on(rows: list[Row]) -> bool:
    """Whether every cell is a pupil, as in "Ann, Bo, Cy"."""
    cells = [cell for row in rows for cell in row.filled()]
    if not all(_is_name(cell) and not _GENDER.fullmatch(cell) for cell in cells):
        return False
    if len(rows) == 1:
        return len(cells) > PAIR or all(re.search(r",|\w.* .*@", c[:LINE_START]) for c in cells)
    typed = (row for row in rows if row.mark == ", " and row.text[0].isalpha())
    series = sum(len(row.filled()) > PAIR for row in typed)
    return series >= HALF * len(rows) and variety(cells) > measures.NEARLY_ALL


def _chosen(
    columns: list[Column], body: list[Row], given: int | None, family: int | None
) -> tuple[int, int | None]:
    found = _by_heading(columns) or _by_content(columns, body)
    if given is None:
        given = next((at for at in found if at != family), found[0])
    if family is None:
        others = [at for at in found if at != given] if found[1:] else []
        family = others[-1] if others else NO_CLUES
    return choose_columns(columns, given, family)


def _by_heading(columns: list[Column]) -> list[int]:
    """The column of given or whole names, then that of family names if there is one."""
    kinds = [column.kind for column in columns]
    if "family" not in kinds and any(not each.heading and _holds_names(each) for each in columns):
        return []  # One heading over two columns of names.
    # A bare "Name" is the given name beside "Apellidos", and the family name beside "Vorname".
    pairs = ("preferred family", "given family", "name family", "whole", "given name")
    for wanted in map(str.split, (*pairs, "name", "preferred", "given", "family")):
        if set(wanted) <= set(kinds):
            return [kinds.index(kind) for kind in wanted]
    return []


def _by_content(columns: list[Column], body: list[Row]) -> list[int]:
    usable = (at for at, each in enumerate(columns) if each.kind not in ("other", "class"))
    named = [at for at in usable if _holds_names(columns[at])] or [0]
    if len(named) > PAIR:  # One may be a house. Of only two, one may be a common family name.
        named = [at for at in named if columns[at].is_varied()] or named
    first = named[0]
    if first + 1 not in named:
        return [first]
    values = columns[first].values
    is_typed = share(row.mark == ", " for row in body if row.is_wide()) >= HALF
    if not is_typed and _holds_notes(columns[first + 1], len(values)):
        return [first]
    if len(values) > 1 and all(" " in _name(value) for value in values):
        # Whole names with a parent's or a note beside them, unless typed as "García López, Ana".
        return [first + 1, first] if is_typed and all(map(Row.is_wide, body)) else [first]
    return [first + 1, first] if is_typed else [first, first + 1]


def _pupil(given: str, family: str) -> ListEntry:
    given, family = _name(given), _name(family)
    if _is_remark(given, family):
        given = ""
    elif _is_remark(family, given):
        family = ""
    if given and family:
        return ListEntry(given, family)
    last, *rest = re.split(rf", *(?! |{_SUFFIX}(?:,|$))", given or family, maxsplit=1)
    if not rest or _is_remark(rest[0], last):
        return ListEntry(last.strip())
    return ListEntry(rest[0], last.strip())


def _is_remark(cell: str, name: str) -> bool:
    """As in "Ben Lee, sits in front"."""
    if cell in vocabulary.NEEDS_LIKE_NAMES:
        return " " in name
    return cell.islower() and name[:1].isupper() and " " in cell + name


def _name(cell: str) -> str:
    """Without its number, or the details beside it. A letter before a name is an initial."""
    cell = unguarded(cell[:LINE_START])
    cell = cell if re.match(r"[^\W\d]\.", cell) else _NUMBER.sub("", unmarked(cell))
    first, *rest = _DETAIL.split(_BRACKETED.sub(" ", cell))
    pieces = [piece.strip(' <>()[]"-–—:') for piece in (first, *rest)] if rest else [first]
    return next((_without_notes(piece) for piece in pieces if has_letters(piece)), "")


def _with_suffix_joined(row: Row) -> Row:
    """The comma in "King, Jr." parts nothing."""
    if not row.is_spaced():
        return row
    line = re.sub(rf"\t({_SUFFIX})(?=\t|$)", r", \1", "\t".join(row.cells))
    return row._replace(cells=tuple(line.split("\t")))


def _kind(heading: str) -> str:
    letters = re.sub(r"\(.*\)|[\W_]", "", heading[:_LONGEST_LABEL].casefold().replace("#", "0"))
    return next((kind for kind, label in _KINDS.items() if label.fullmatch(letters)), "")


def _names_columns(row: Row) -> bool:
    cells = row.filled()[: measures.MOST_COLUMNS]
    kinds = (_kind(cell) for cell in cells if cell.lower() not in vocabulary.ALSO_NAMES)
    return any(kind not in ("", "other", "class") for kind in kinds)


def _stands_over(rows: list[Row], at: int) -> bool:
    """Whether it has headings that we don't know, one of them over dates, numbers or addresses."""
    row, below = rows[at], rows[at + 1 :][:SAMPLE]
    is_first = row.is_wide() and not any(map(Row.is_wide, rows[:at]))
    is_titled = re.search(r"\d", row.text) or (_is_title(row.first()) and not _kind(row.first()))
    if not (is_first and below[1:]) or is_titled or any(map(_names_columns, below)):
        return False
    places = (place for place, cell in enumerate(row.cells) if _is_name(cell))
    return any(all(r.cell(n) and not _is_name(r.cell(n)) for r in below) for n in places)


def _is_title(text: str) -> bool:
    text = _BRACKETED.sub("", text[:LINE_START]).strip()
    text = re.sub(r" \(.*\)$| [-–—] (?:[a-z].*|\D*)$", "", text)
    return is_title(text) or bool(_TITLE.search(text))


def _is_name(cell: str) -> bool:
    name = _name(cell)
    return bool(name) and not re.match(r"\S*\d", name) and not _is_title(name)


def _holds_notes(column: Column, pupils: int) -> bool:
    """Nearly every pupil has a family name, and none has one such as "EAL"."""
    is_sparse = len(column.values) < _WITH_FAMILY_NAMES * pupils
    return is_sparse or any(map(_NOTE.match, column.values[:SAMPLE]))


def _holds_names(column: Column) -> bool:
    values = column.values[:SAMPLE]
    return most(map(_is_name, values)) and not all(map(_GENDER.fullmatch, values))
