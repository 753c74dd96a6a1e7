"""Reads a class roll. An entry's word is a given or whole name, and its clue a family name.

A word list's guesses at titles, wrapped lines and repeats would lose pupils, so none is made.
"""

import re
from collections.abc import Iterable

from game.classroom.reader.cells import Row, has_letters, rows_of, tidy, unmarked
from game.classroom.reader.columns import NO_CLUES, Column, choose_columns, columns_of
from game.classroom.reader.exact import exact_rows, exact_text, unguarded
from game.classroom.reader.formats import refuse_markup
from game.classroom.reader.headings import SAMPLE, Top, is_title
from game.classroom.reader.reader import NOTES_SHEET, Opened, read_source
from game.classroom.reader.running import one_a_row
from game.classroom.reader.splitting import plain_text, split_names
from game.classroom.reader.table import Contents, Reading
from game.classroom.reader.taking import HEADING, LeftOut, fault_of, short
from game.classroom.reader.workbook import Sheet
from game.core.errors import ParlorError
from game.words.lists.entries import LONGEST_WORD, ListEntry, Section

MOST_NAMES = 1_200
TOO_MANY_NAMES = f"The roll has more than {MOST_NAMES:,} names, which is the limit."
NO_NAMES = "No names were found, so put one pupil's name on each line."

_A_TITLE = "a title"
# Headings are matched whole and without their spaces, so "Parent first name" is none of these.
_PUPIL = "(?:pupil|student|child|children|learner|alumn[oa]|estudiante|[ée]l[èe]ve|schüler(?:in)?)"
_PUPIL = f"(?:{_PUPIL}s?|ה?תלמיד(?:ה|ים)?)"
_GIVEN = """(?:first|given|christian|fore)names?|first|pr[ée]noms?|vornamen?|nombredepila|שםפרטי
    |имя|ім\u02bc?я|imi[ęe]|imiona|primeironome|nomepróprio|voorna(?:am|men)|ad[i\u0131]?|isim
    |ال[اإ]سمال[أا]ول|名|名前"""
_FAMILY = """(?:last|family|sur)names?|last|(?:primer)?apellidos?(?:1|paterno)?|nomdefamille
    |nachname|familienname|שםה?משפחה|фамилия|прізвище|nazwisko|cognome|sobrenome|apelidos?
    |últimonome|achternaam|familienaam|soyad[i\u0131]?|soyisim|[اإ]سمالعائلة|ال[اإ]سمال[أا]خير
    |اللقب|姓|姓氏|氏|苗字"""
_EITHER = f"(?:{_GIVEN}|{_FAMILY}|name|nome?|nombre)"
_LABELS = {
    "preferred": f"preferred(?:name|{_GIVEN})|knownas|rufname|roepnaam",
    "given": _GIVEN,
    "family": f"(?:preferred)?(?:{_FAMILY})",
    "name": "names?|namen|nome?s?|nombres?|naam|שם|שמות|ال[اإ]سم|名字",
    "whole": f"""{_PUPIL}|(?:full|display)name|nomcomplet|nom(?:br)?ecompleto|שםמלא|фио|піб
        |ال[اإ]سمالكامل|[اإ]سمالطالبة?|{_EITHER}(?:and|y|et|und|en?|i|ve|и|та)?{_EITHER}""",
    "other": r"""e?mail\w*|dob|dateofbirth|gender|sex|(?:parent|guardian|teacher)s?\w*name
        |parent|guardian""",
    "class": "class|form|reg(?:group)?|homeroom|clase|grupo|classe|klasse|כיתה",
}
_ALSO_NAMES = ("Last", "Ad", "Adi")
"""Headings that may as well be pupils."""
_KINDS = {
    kind: re.compile(f"{_PUPIL}?(?:legal)?(?:{label})(?:(?:of|del?)?{_PUPIL})?", re.VERBOSE)
    for kind, label in _LABELS.items()
}
_TITLE = re.compile(
    r"""\b(?:class|school|primary|elementary|academy|register|roster|attendance|pupils|students
        |homeroom|\d\w\w\ grade|(?:autumn|spring|summer|fall)\ term
        |école|escuela|colegio|\w*schule|klassenliste|כיתה|בית\ ספר)\b
    | ^(?:classe|clase|klasse|curso|form|room|period|printed|teacher)\b.*[\d:]
    | ^(?:classe\ de|liste?\ des?|lista\ de|רשימת)\ | ^\d{1,2}[a-z]{1,2}$ | ^total\b
    | ^(?:boys|girls|teacher|roll)$""",
    re.IGNORECASE | re.VERBOSE,
)
_GROUP = re.compile(r"(?:group|table|team|set) \w{1,2}", re.IGNORECASE)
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
    r"""(?: (?<=[^\W\d_]|[.)\]])(?<!\d[^\W\d])(?<!\d[.)])
        (?: \ +[-–—~=/] | [-–]\ | -- | — | \ *[:\uff1a*†\#] )
      | [(\[{\uff08【](?![^\t\n]{0,300}[)\]}\uff09】])
      | \b(?:EAL|ESL|FSM|IEP|EHCP|ADHD|ASD|SEND)\b
      | \b(?i:(?:(?:pea)?nut\ |egg\ |milk\ |dairy\ )?allerg|asthma|epipen|diabet|dyslexi|epilep)
    )[^\t\n]*""",
    re.VERBOSE,
)
_AFTER_A_WHOLE_NAME = re.compile(r"(?<=\w )(\S+) (?:SEN|ELL|PP)\b.*")
"""These could be family names in capitals."""
_GENDER = re.compile(r"[mfwx]|(?:fe)?male|boy|girl|yes|no|true|false|[זנ]|זכר|נקבה", re.IGNORECASE)
_SUFFIX = r"(?:[JS]n?r\.?|II|III|IV)"


def read_roll(
    source: bytes | str,
    sheet: int | None = None,
    word_column: int | None = None,
    clue_column: int | None = None,
    *,
    encoding: str = "",
) -> Contents:
    """As `read_contents`. The word column has the given names, the clue column the family names."""

    def read(opened: Opened) -> Contents:
        return Contents(_reading(opened, word_column, clue_column), ())

    contents = read_source(source, sheet, encoding, read, _promise)
    if len(contents.whole.entries) > MOST_NAMES:
        raise ParlorError(TOO_MANY_NAMES)
    if not contents.whole.entries and sheet is None and word_column is None:
        raise ParlorError(NO_NAMES)
    return contents


def roll_text(entries: Iterable[ListEntry]) -> str:
    """Text that reads as these pupils, one a line."""
    pupils = tuple(entries)
    text = "".join(f"{family}, {given}\n" if family else f"{given}\n" for given, family in pupils)
    try:
        if _reading(text, None, None).entries == pupils:
            return text
    except ParlorError:
        pass
    return exact_text([Section("", pupils)])  # A name looks like a title, or like two names.


def _promise(sheet: Sheet) -> tuple[bool, ...]:
    rows = rows_of(sheet.lines[:SAMPLE])
    is_meant = not sheet.hidden and not NOTES_SHEET.fullmatch(sheet.name)
    return bool(rows or sheet.refusal), is_meant, any(map(_names_columns, rows)), len(rows) > 2


def _reading(opened: Opened, given: int | None, family: int | None) -> Reading:
    if isinstance(opened, str) and (exact := exact_rows(plain_text(opened))) is not None:
        pupils = [(row, _exact_pupil(row)) for row in exact]
        return _taken(Reading((), (), "", (), 0, (), 0, None), pupils, is_exact=True)
    if isinstance(opened, str):
        refuse_markup(opened)
    top = _top(split_names(_notes_unparted(opened)) if isinstance(opened, str) else rows_of(opened))
    left_out = [LeftOut(short(row.text), _A_TITLE) for row in top.titles]
    left_out += [LeftOut(short(row.text), HEADING) for row in top.headers]
    columns = [column._replace(kind=_kind(column.heading)) for column in columns_of(top)]
    classes = [each.values[0] for each in columns if each.kind == "class" and _is_constant(each)]
    titles = [row.text.strip("#:/ ") for row in top.titles]
    title = next(iter([each for each in titles if _is_title(each)] + classes + titles), "")
    blank = Reading((), tuple(left_out), short(title, LONGEST_WORD), (), 0, (), 0, None)
    if not columns:
        return blank
    given, family = _chosen(columns, top.body, given, family)
    places = [columns[given].place]
    if columns[given].kind == "preferred":  # It is often blank where it is the first name.
        places += [column.place for column in columns if column.kind == "given"]
    family_place = None if family is None else columns[family].place
    pupils = [
        (row, _pupil(next(filter(None, map(row.cell, places)), ""), row.cell(family_place)))
        for row in top.body
    ]
    left_out += [
        LeftOut(column.label(), "in a column that isn't used")
        for column in columns
        if column.place not in (*places, family_place) and column.is_text()
    ]
    labels = tuple(column.label() for column in columns) if columns[1:] else ()
    blank = blank._replace(left_out=tuple(left_out), columns=labels)
    return _taken(blank._replace(word_column=given, clue_column=family), pupils)


def _exact_pupil(row: Row) -> ListEntry:
    """A row of one cell was typed in afterwards."""
    return ListEntry(*row.cells[:2]) if row.cells[1:] else ListEntry(_without_notes(row.text))


def _notes_unparted(text: str) -> str:
    """Or the end of "Ben Lee (SEN, nut allergy)" would be a cell, and so a name."""
    text = _BRACKETED.sub(lambda note: re.sub("[,;|、\uff0c،]", " ", note[0]), plain_text(text))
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


def _taken(blank: Reading, pupils: list[tuple[Row, ListEntry]], is_exact: bool = False) -> Reading:
    entries, left_out = [], list(blank.left_out)
    for row, pupil in pupils:
        why = fault_of(" ".join(pupil).strip()) if pupil.word else "no name"
        if not is_exact and (_names_columns(row) or any(map(_is_title, pupil))):
            why = HEADING
        if why:
            left_out.append(LeftOut(short(row.text), why))
        else:
            entries.append(pupil)
    return blank._replace(entries=tuple(entries), left_out=tuple(left_out))


def _top(rows: list[Row]) -> Top:
    """Its titles are all the lines that head something, wherever they stand."""
    rows = [_with_suffix_joined(row) for row in rows]
    for at, row in enumerate(rows[:20]):
        is_wide = len(row.filled()) > 1
        if (_names_columns(row) and (is_wide or at * 2 < len(rows))) or _stands_over(rows, at):
            if is_wide:
                return Top(rows[:at], [row], rows[at + 1 :])
            under = _unheaded(rows[at + 1 :])  # "Name" may stand over "Ortiz, Alba".
            return Top(rows[:at] + under.titles, [row], under.body)
    return _unheaded(rows)


def _unheaded(rows: list[Row]) -> Top:
    firsts = [row.filled()[0] for row in rows]
    heads = [_is_title(first) or bool(_GROUP.fullmatch(first)) for first in firsts]
    if sum(heads) * 2 > len(rows):  # A column of classes, or teams in place of pupils.
        heads = [not row.filled()[1:] and _is_title(_name(row.text)) for row in rows]
    numbered = [first[0].isdigit() for first in firsts]
    if numbered[2:] and not numbered[0] and all(numbered[1:]):
        heads[0] = True
    body = [row for row, head in zip(rows, heads, strict=True) if not head]
    titles = [row for row, head in zip(rows, heads, strict=True) if head]
    return Top(titles, [], one_a_row(body) if _runs_on(body) else body)


def _runs_on(rows: list[Row]) -> bool:
    """Whether every cell is a pupil, as in "Ann, Bo, Cy"."""
    cells = [cell for row in rows for cell in row.filled()]
    if not all(_is_name(cell) and not _GENDER.fullmatch(cell) for cell in cells):
        return False
    if len(rows) == 1:
        return len(cells) > 2 or all(re.search(r",|\w.* .*@", cell[:300]) for cell in cells)
    series = sum(len(row.filled()) > 2 and _is_typed(row) and row.text[0].isalpha() for row in rows)
    return series * 2 >= len(rows) and len(set(cells)) > 0.8 * len(cells)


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
    if named[2:]:  # One may be a house or a teacher. Of two, one may be a common family name.
        named = [at for at in named if columns[at].is_varied()] or named
    first = named[0]
    if first + 1 not in named:
        return [first]
    values = columns[first].values
    if not any(map(_is_typed, body)) and _holds_notes(columns[first + 1], len(values)):
        return [first]
    if len(values) > 1 and all(" " in _name(value) for value in values):
        # Whole names with a parent's or a note beside them, unless typed as "García López, Ana".
        return [first + 1, first] if all(map(_is_typed, body)) else [first]
    return [first + 1, first] if any(map(_is_typed, body)) else [first, first + 1]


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
    if cell in ("SEN", "ELL", "PP"):
        return " " in name
    return cell.islower() and name[:1].isupper() and " " in cell + name


def _name(cell: str) -> str:
    """Without its number, or the details beside it. A letter before a name is an initial."""
    cell = unguarded(cell[:300])
    cell = cell if re.match(r"[^\W\d]\.", cell) else _NUMBER.sub("", unmarked(cell))
    first, *rest = _DETAIL.split(_BRACKETED.sub(" ", cell))
    pieces = [piece.strip(' <>()[]"-–—:') for piece in (first, *rest)] if rest else [first]
    return next((_without_notes(piece) for piece in pieces if has_letters(piece)), "")


def _with_suffix_joined(row: Row) -> Row:
    """The comma in "King, Jr." parts nothing."""
    if not _is_typed(row):
        return row
    line = re.sub(rf"\t({_SUFFIX})(?=\t|$)", r", \1", "\t".join(row.cells))
    return row._replace(cells=tuple(line.split("\t")))


def _is_typed(row: Row) -> bool:
    return bool(row.filled()[1:]) and row.text == ", ".join(row.filled())


def _kind(heading: str) -> str:
    letters = re.sub(r"\(.*\)|[\W_]", "", heading[:60].casefold().replace("#", "0"))
    return next((kind for kind, label in _KINDS.items() if label.fullmatch(letters)), "")


def _names_columns(row: Row) -> bool:
    cells = (cell for cell in row.filled()[:100] if cell.title() not in _ALSO_NAMES)
    return any(_kind(cell) not in ("", "other", "class") for cell in cells)


def _stands_over(rows: list[Row], at: int) -> bool:
    """Whether it has headings that we don't know, one of them over dates, numbers or addresses."""
    row, below = rows[at], rows[at + 1 :][:SAMPLE]
    if any(above.filled()[1:] for above in rows[:at]) or not row.filled()[1:]:
        return False
    if any(map(_names_columns, below)) or re.search(r"\d", row.text):
        return False
    if _is_title(row.filled()[0]) and not _kind(row.filled()[0]):
        return False
    unders = (
        [each.cell(n) for each in below] for n, cell in enumerate(row.cells) if _is_name(cell)
    )
    return any(under[1:] and all(under) and not any(map(_is_name, under)) for under in unders)


def _is_title(text: str) -> bool:
    text = re.sub(r" \(.*\)$| [-–—] (?:[a-z].*|\D*)$", "", _BRACKETED.sub("", text[:300]).strip())
    return is_title(text) or bool(_TITLE.search(text))


def _is_name(cell: str) -> bool:
    name = _name(cell)
    return bool(name) and not re.match(r"\S*\d", name) and not _is_title(name)


def _is_constant(column: Column) -> bool:
    return len(set(column.values) - {column.heading}) == 1


def _holds_notes(column: Column, pupils: int) -> bool:
    """Nearly every pupil has a family name, and none has one such as "EAL"."""
    is_sparse = len(column.values) < 0.75 * pupils
    return is_sparse or any(map(_NOTE.match, column.values[:SAMPLE]))


def _holds_names(column: Column) -> bool:
    values = column.values[:SAMPLE]
    return sum(map(_is_name, values)) * 2 > len(values) and not all(map(_GENDER.fullmatch, values))
