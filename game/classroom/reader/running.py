"""Lists that run along the line, "cat, dog, hen", where a table would have columns."""

import re

from game.classroom.reader import measures
from game.classroom.reader.cells import (
    Row,
    bare_word,
    columns_in,
    has_letters,
    is_marked,
    mean_words,
    rows_of,
    single,
    unmarked,
)
from game.classroom.reader.headings import (
    WORD_KINDS,
    is_title,
    label_kind,
    label_kinds,
    names_weeks,
)
from game.classroom.reader.measures import HALF, NEARLY_ALL, PAIR, RUN, SAMPLE, most, share, variety
from game.classroom.reader.prose import is_abbreviation, is_glue
from game.words.lists.entries import LONGEST_WORD

_SURE_SERIES = 4  # So many cells are no title, and no word with a clue.
_SERIES_EXTRA_WORDS = 2  # If the rest of a short line average so many more, they are a clue.
_CLUE_WORDS = 2.5  # The least that a column of clues averages.
# So many words with only spaces between are a series. Names and sentences need more to show it.
_SPACED_WORDS, _SPACED_NAMES, _SPACED_WITH_GLUE, _SPACED_LIKE_A_SENTENCE = 4, 5, 6, 8
_WORDS_A_REPEAT, _STRAY_GLUE = 25, 0.1  # How much glue a series may have.
_WIDE_GAP = re.compile(r"  +| [•·∙] | / ")
_WORDS_ONLY = re.compile(r"(?:[^\W_]|[ '’·/()\u0300-\u036f\u0591-\u05c7\u064b-\u0652]|\b-\b)+\.?")


def runs_on(rows: list[Row]) -> bool:
    """Whether the cells of these rows are all entries."""
    lines = [row.filled() for row in rows[:SAMPLE] if _is_series(row)]
    is_by_week = any(row.cells[1:] and names_weeks(row) for row in rows[: measures.TOP_ROWS])
    if not lines or _has_headings(lines) or (is_by_week and rows[1:]):
        return False
    firsts, others = [line[0] for line in lines], [cell for line in lines for cell in line[1:]]
    if len(lines) == 1:
        if _has_headings([*lines, *(row.filled() for row in rows[1:SAMPLE])]) and rows[2:]:
            return False
        alone = sum(not is_title(row.text) for row in rows[:SAMPLE]) == 1
        are_alike = mean_words(others) < mean_words(firsts) + _SERIES_EXTRA_WORDS
        return len(lines[0]) >= _SURE_SERIES or (are_alike and (alone or len(lines[0]) > PAIR))
    if share(len(line) > PAIR for line in lines) < HALF:
        return False
    columns = columns_in([line[:RUN] for line in lines])
    return not any(_is_a_column(column, firsts) for column in columns)


def one_a_row(rows: list[Row]) -> list[Row]:
    found: list[Row] = []
    for row in rows:
        if _is_series(row):
            *cells, last = row.filled()
            found += map(single, (*cells, *_ending(cells, last)))
        else:
            found.append(row._replace(cells=(row.text,)))
    return found


def spaced_out(text: str) -> str:
    """With an entry a line, if only spaces or bullets stand between the entries."""
    lines = text.split("\n")
    series = {at: line.strip() for at, line in enumerate(lines)}
    series = {at: line for at, line in series.items() if line and not is_title(line)}
    sample = [line[: measures.LONGEST_CELL] for line in series.values()][:SAMPLE]
    if not sample or "\t" in text:
        return text
    rows = rows_of(map(_WIDE_GAP.split, sample))
    if share(len(row.cells) > PAIR for row in rows) >= HALF and runs_on(rows):
        gap = _WIDE_GAP
        if not all(_WORDS_ONLY.fullmatch(unmarked(cell)) for row in rows for cell in row.filled()):
            return text
    elif _are_separate_words(sample):
        gap = re.compile(" +")
    else:
        return text
    return "\n".join(
        "\n".join(gap.split(series[at], measures.MOST_ROWS + 1)) if at in series else line
        for at, line in enumerate(lines)
    )


def in_one_line(text: str) -> str:
    """For a series that breaks after its commas and closes with a full stop."""
    *lines, last = text.strip().split("\n")
    is_series = lines and last.endswith(".") and all(line.rstrip().endswith(",") for line in lines)
    are_words = mean_words(text[: measures.TEXT_START].split(",")) < measures.FEW_WORDS
    return " ".join((*lines, last)) if is_series and are_words and "\t" not in text else text


def _are_separate_words(lines: list[str]) -> bool:
    """Unlike phrases and sentences, which are short, or held together by little words."""
    if not all(_WORDS_ONLY.fullmatch(line) and "  " not in line for line in lines):
        return False
    if any(" (" in line or " /" in line or is_marked(line) for line in lines):
        return False
    counts = [len(line.split()) for line in lines]
    words = " ".join(lines).split()
    glue = [word.casefold() for word in words if is_glue(word)]
    if glue and all(line[0].isupper() and line.endswith(".") for line in lines):
        return False
    are_names, glued = all(word[0].isupper() for word in words), len(glue) / len(words)
    fewest = _SPACED_NAMES if are_names else _SPACED_WORDS
    if len(glue) > len(set(glue)) + len(words) // _WORDS_A_REPEAT:
        return False
    if len(lines) == 1:
        if glue and lines[0][0].isupper() and glued < NEARLY_ALL:
            return len(words) >= _SPACED_LIKE_A_SENTENCE
        return len(words) >= (_SPACED_WITH_GLUE if glue else fewest)
    if variety(words) < NEARLY_ALL:  # Phrases share words, and a list's entries differ.
        return False
    if min(map(len, lines[:-1])) > LONGEST_WORD:
        return True
    if all(line[0].isupper() for line in lines) and not are_names:
        return False
    is_grid = len(set(counts[:-1])) == 1 and counts[-1] <= counts[0]
    is_plain = glued <= _STRAY_GLUE or glued >= NEARLY_ALL
    return is_plain and min(counts[:-1]) >= (fewest if is_grid else fewest + 1)


def _ending(others: list[str], last: str) -> list[str]:
    """The entries in the last cell of a series that is written as a sentence."""
    is_sentence = last.endswith(".") and not all(cell.endswith(".") for cell in others)
    if is_sentence and not is_abbreviation(last):
        last = last.removesuffix(".")
    if last.startswith("and "):
        return [last.removeprefix("and ")]
    if is_sentence and len(others) > 1 and not any(" and " in cell for cell in others):
        return last.split(" and ", 1)
    return [last]


def _is_series(row: Row) -> bool:
    return len(row.filled()) >= _SURE_SERIES or (row.is_wide() and not is_title(row.text))


def _has_headings(lines: list[list[str]]) -> bool:
    first, *rest = lines
    kinds = set(label_kinds(first))
    if "clue" in kinds and kinds & WORD_KINDS:
        return bool(rest) or "" not in kinds
    capitals = all(cell[0].isupper() for cell in first)
    return bool(rest) and capitals and all(line[0][0].islower() for line in rest)


def _is_a_column(cells: list[str], firsts: list[str]) -> bool:
    """Whether it holds numbers, sentences, another script or the same few values."""
    return (
        not most(has_letters(bare_word(cell)) for cell in cells)
        or mean_words(cells) >= max(_CLUE_WORDS, mean_words(firsts) + measures.CLUE_EXTRA_WORDS)
        or (cells != firsts and _is_latin(cells) != _is_latin(firsts))
        or variety(cells) <= measures.MOSTLY
        or (label_kind(cells[0]) in ("word", "language") and cells[0][0].isupper())
    )


def _is_latin(cells: list[str]) -> bool:
    return most(max(bare_word(cell), default="") < "\u0250" for cell in cells)
