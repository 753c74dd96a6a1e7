"""Tells titles and column headings from entries. A word alone is an entry unless it stands out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.classroom.reader.cells import Row, bare_word, has_letters, mean_words, unmarked

_LABELS = {
    "word": """word term vocabulary vocab entry phrase spelling answer headword keyword front
        expression wort wörter begriff vokabel mot palabra parola palavra woord ord מילה מילים מלה
        מונח слово""",
    "clue": """clue definition meaning hint translation description explanation gloss question
        back bedeutung hinweis übersetzung définition indice sens traduction definición significado
        pista traducción definizione betekenis רמז הגדרה פירוש תרגום משמעות перевод значение""",
    "name": "name item list student pupil person שם",
    "language": """english spanish french german hebrew arabic chinese russian italian portuguese
        japanese korean polish turkish ukrainian אנגלית עברית""",
    "note": "example sentence note comment synonym",
    "other": """# № no nr num number id index date week unit lesson level grade point score page
        pos part type category topic theme class group difficulty tag מספר מס""",
}
_KINDS = {label: kind for kind, labels in _LABELS.items() for label in labels.split()}
_FILLER_WORDS = "the this my our your of for and s new key target sight weekly simple short speech"
_FILLERS = frozenset(_FILLER_WORDS.split())
_PERIODS = "week|wk|unit|lesson|chapter|grade|year|term|list|class|page|total|שבוע|שיעור|יחידה"
_SECTION = re.compile(rf"(?:{_PERIODS})[ :#.]*\d+\b", re.IGNORECASE)
_TITLE = re.compile(
    rf"\b(?:(?:{_PERIODS})[ :#.]*\d+|(?:word|spelling|vocab\w*|class) (?:list|word|test|bank)s?"
    r"|(?:week[’']?s|sight|key) (?:words|list|spellings?|vocab\w*)|(?:words|vocabulary) (?:for|of)"
    r"|רשימת מילים|אוצר מילים|מילות השבוע)\b|^(?:teacher|date|name|class|topic|title) ?:",
    re.IGNORECASE,
)
_LIST_NAMES = """week wk unit lesson chapter list term set day level stage part group module topic
    autumn spring summer fall winter semana unidad lección tema semaine unité leçon woche lektion
    einheit kapitel settimana unità lezione tydzień lekcja týden неделя урок εβδομάδα שבוע שיעור
    יחידה"""
PERIOD = re.compile(
    rf"(?i:{'|'.join(_LIST_NAMES.split())})"
    r"(?:[ #.]{0,3}\d{1,3}[a-z]?| (?:[A-H]|[IVX]{1,4}|(?i:one|two|three|four|five|six|seven|eight"
    r"|nine|ten|eleven|twelve))| (?:of|beginning|commencing) [\w ]{0,12}\d+)\b"
)
"""How one of a term's lists is headed."""
_NAME_PARTS = re.compile(r"(?=.*first ?name)(?=.*(?:last ?|sur)name)", re.IGNORECASE)
_MOST_HEADINGS = 10
SAMPLE = 200
"""So many rows show what the rest are like."""


class Top(NamedTuple):
    titles: list[Row]
    headers: list[Row]
    body: list[Row]


def label_kind(cell: str) -> str:
    """What a column with this heading holds, or "" if it is no heading that we know."""
    words = re.findall(r"[^\W\d_]+|[#№]", re.sub(r"\(.*\)", "", cell[:40]).casefold())
    kinds = {
        _KINDS.get(word) or _KINDS.get(word.removesuffix("s"), "")
        for word in words
        if word not in _FILLERS
    }
    if "" in kinds:
        return ""
    order = ("clue", "other", "word", "note", "language", "name")
    return next((kind for kind in order if kind in kinds), "")


def is_title(text: str) -> bool:
    """Whether it reads as a title wherever it stands."""
    # What follows a separator may be a clue that speaks of lesson 1.
    first, *rest = re.split(r"[,;\t]| [-–—] ", text[:300], maxsplit=1)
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
    for at, row in enumerate(rows[:_MOST_HEADINGS]):
        first_of_table = all(len(above.filled()) < 2 or _is_title_row(above) for above in rows[:at])
        if _names_columns(row) or (first_of_table and _stands_over(row, rows[at + 1 :][:SAMPLE])):
            end = at + 1
            while end < len(rows) and not rows[end - 1].before_gap and _is_subheader(rows[end]):
                end += 1
            return Top(rows[:at], rows[at:end], rows[end:])
        if bare_word(row.filled()[0])[:1].islower() and not (
            _is_title_row(row) or row.before_gap or (at == 0 and len(row.filled()) == 1)
        ):
            break
    count = _count_titles(rows)
    if count and len(rows[count - 1].filled()) == 1 and _is_lone_label(rows[count - 1].text):
        return Top(rows[: count - 1], rows[count - 1 : count], rows[count:])
    return Top(rows[:count], [], rows[count:])


def _is_lone_label(text: str) -> bool:
    return " " not in text and label_kind(text) in ("word", "name", "language")


def _is_title_row(row: Row) -> bool:
    first, *rest = row.filled()
    return is_title(first) or (bool(rest) and _is_lone_label(first) and is_title(row.text))


def _names_columns(row: Row) -> bool:
    kinds = [label_kind(cell) for cell in row.filled()[:20]]
    known = set(kinds) - {""}
    if kinds.count("language") > 1 or _NAME_PARTS.match(row.text[:300]):
        return True
    if kinds[1:] and all(map(_SECTION.fullmatch, row.filled())):
        return True
    if not known & {"word", "name", "language"} or len(known) < 2:
        return False
    # "name, word" and "word, no" may as well be an entry and its clue.
    return "clue" in known or len(kinds) > 2 or row.text[0].isupper()


def _is_subheader(row: Row) -> bool:
    cells = row.filled()
    return _names_columns(row) or all(cell[0] + cell[-1] in ("()", "[]") for cell in cells)


def _stands_over(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row with headings that we may not know differs from the columns under it."""
    cells = row.filled()
    if len(cells) < 2 or not below or mean_words(cells) > 2.5 or _is_title_row(row):
        return False
    if not all(has_letters(cell) or cell in "#№" for cell in cells):
        return False
    columns = [
        (cell, [other.cell(at) for other in below if other.cell(at)])
        for at, cell in enumerate(row.cells)
        if cell
    ]
    if len(cells) > 2 and cells[0][0].isupper() and not any(under for _, under in columns[1:]):
        return _stands_out(*columns[0])  # Over columns for the pupil to fill in.
    for cell, under in columns:
        kind = label_kind(cell)
        if len(under) > 1 and not any(map(has_letters, under)) and (kind or cell == cells[0]):
            return True
        if kind == "clue" and label_kind(cells[0]) != "clue" and cell[0].isupper():
            return True
        if kind == "word" and _stands_out(cell, under):
            return True
    # A phone gives a capital to the first entry and its clue, so capitals alone are not enough.
    terse = all(" " not in cell or label_kind(cell) or cell.startswith("What") for cell in cells)
    return terse and all(_stands_out(cell, under) for cell, under in columns)


def _stands_out(cell: str, under: Sequence[str]) -> bool:
    """Whether it has a capital, unlike those under it."""
    small = sum(bare_word(other)[:1].islower() for other in under)
    return cell[0].isupper() and small >= max(2, 0.7 * len(under))


def _count_titles(rows: list[Row]) -> int:
    count = 0
    for at in range(min(len(rows) - 1, _MOST_HEADINGS)):
        row, below = rows[at], rows[at + 1 :][:SAMPLE]
        if _is_titled_alone(row, below) or _is_set_apart(row, below):
            count = at + 1
        elif at - count > 1 or not _may_precede_title(row, below):
            break
    return count


def _may_precede_title(row: Row, below: Sequence[Row]) -> bool:
    """As a school's name might. A name among names is an entry."""
    under = [other.filled()[0] for other in below]
    if len(row.filled()) > 1 or not row.text[0].isupper():
        return False
    return _stands_out(row.text, under[2:]) or mean_words([row.text]) > mean_words(under[2:]) + 0.7


def _is_titled_alone(row: Row, below: Sequence[Row]) -> bool:
    first, *rest = row.filled()
    if unmarked(first) != first:
        return False
    if rest and (first.endswith(":") or sum(map(_is_title_row, below)) > len(below) / 2):
        return False
    if rest and any(PERIOD.fullmatch(other.cell(0)) and other.filled()[1:] for other in below):
        return not PERIOD.fullmatch(first) and _is_title_row(row)  # A column names the weeks.
    return _is_title_row(row)


def _is_set_apart(row: Row, below: Sequence[Row]) -> bool:
    first, *rest = row.filled()
    if unmarked(first) != first or not has_letters(first) or len(below) < 2:
        return False
    under = [other.filled()[0] for other in below]
    numbered = [unmarked(cell) != cell or cell.isdigit() for cell in under]
    if numbered[0] and sum(numbered) >= 0.8 * len(under):
        return True
    if rest or first[0].islower():
        return False
    gap = row.before_gap and sum(other.before_gap for other in below) < len(below) / 2
    lacks_clue = all(len(other.filled()) > 1 for other in below)
    if _stands_out(first, under) and (gap or lacks_clue or label_kind(first) == "word"):
        return True
    wordier = mean_words([first]) >= mean_words(under) + 1.5
    return (gap or lacks_clue) and (wordier or _is_lone_label(first))
