"""What a line's own words say of it, wherever it stands: a title, a heading, or a sentence."""

import re

from game.classroom.reader import vocabulary
from game.classroom.reader.cells import Row
from game.classroom.reader.measures import LINE_START, LONGEST_PHRASE

PERIOD = re.compile(
    rf"(?i:{vocabulary.PERIODS})(?:[ #.]{{0,3}}\d{{1,3}}[a-z]?"
    rf"| (?:[A-H]|[IVX]{{1,4}}|(?i:{vocabulary.NUMBERS}))"
    r"| (?:of|beginning|commencing) [\w ]{0,12}\d+)\b"
)
"""How one of a term's lists is headed."""
NUMBERED_SECTION = re.compile(rf"{vocabulary.NUMBERED_SECTION}\b", re.IGNORECASE)
WORD_KINDS = {"word", "name", "language"}  # The columns that may hold the words.
_TITLE = re.compile(vocabulary.LIST_TITLE, re.IGNORECASE)
_KINDS = {label: kind for kind, text in vocabulary.COLUMN_LABELS.items() for label in text.split()}
_FILLERS = vocabulary.LABEL_FILLERS.split("|")
_GLUE = frozenset(vocabulary.GLUE.split())
_ABBREVIATIONS = frozenset(vocabulary.ABBREVIATIONS.split())
_LONGEST_LABEL = 40
_LITTLE_WORD = 2  # A word of so few letters is glue in any language.


def label_kind(cell: str) -> str:
    """What a column with this heading holds, or "" if it is no heading that we know."""
    words = re.findall(r"[^\W\d_]+|[#№]", re.sub(r"\(.*\)", "", cell[:_LONGEST_LABEL]).casefold())
    kinds = {
        _KINDS.get(word) or _KINDS.get(word.removesuffix("s"), "")
        for word in words
        if word not in _FILLERS
    }
    return next((kind for kind in ("", *vocabulary.COLUMN_LABELS) if kind in kinds), "")


def is_lone_label(text: str) -> bool:
    return " " not in text and label_kind(text) in WORD_KINDS


def names_weeks(row: Row) -> bool:
    return row.is_wide() and all(map(PERIOD.match, row.filled()))


def is_title(text: str) -> bool:
    # What follows a separator may be a clue that speaks of lesson 1.
    first, *rest = re.split(r"[,;\t]| [-–—] ", text[:LINE_START], maxsplit=1)
    return bool(
        text.endswith(":")
        or re.match(r"#+ ?[^\W\d]|//", text)
        or _TITLE.search(first)
        or (rest and first[:1].isupper() and NUMBERED_SECTION.fullmatch(rest[0].strip()))
    )


def is_title_row(row: Row) -> bool:
    return is_title(row.first()) or (is_lone_label(row.first()) and is_title(row.text))


def is_inner_heading(word: str, clue: str) -> bool:
    """Among the entries, only the plainest headings are taken for such."""
    if word.startswith(("# ", "##", "//")):
        return True
    if not clue:
        return word.endswith(":") or bool(NUMBERED_SECTION.match(word))
    if word.casefold().rstrip(":") == "total" and clue.isdigit():
        return True
    return label_kind(word) == "word" and label_kind(clue) == "clue"


def is_prose(line: str) -> bool:
    """Whether it is written as a sentence or a subtitle would be."""
    line = line.strip("*_> ")
    if not line[:1].isalpha() or line[0].islower():
        return False
    count = len(line[:LINE_START].split())
    return count > LONGEST_PHRASE or (count > 1 and line[-1] in ".!?")


def is_glue(word: str) -> bool:
    """Whether it is one of the little words that hold a phrase together."""
    word = word.rstrip(".,").replace("’", "'").casefold()
    return (len(word) <= _LITTLE_WORD and word.isalpha()) or word in _GLUE


def has_stray_stop(text: str) -> bool:
    """Whether it ends in a full stop that is no abbreviation's."""
    last = text.removesuffix(".").rpartition(" ")[2]
    is_abbreviation = "." in last or len(last) < 2 or last.casefold() in _ABBREVIATIONS
    return text.endswith(".") and not is_abbreviation
