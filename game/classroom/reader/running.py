"""Lists that run along the line, "cat, dog, hen", where a table would have columns."""

import re

from game.classroom.reader.cells import Row, bare_word, has_letters, mean_words, rows_of, unmarked
from game.classroom.reader.headings import PERIOD, SAMPLE, is_title, label_kind
from game.classroom.reader.prose import is_glue, without_stop
from game.words.lists.entries import LONGEST_WORD, MOST_ROWS

_WIDE_GAP = re.compile(r"  +| [•·∙] | / ")
_WORDS_ONLY = re.compile(r"(?:[^\W_]|[ '’·/()\u0300-\u036f\u0591-\u05c7\u064b-\u0652]|\b-\b)+\.?")


def runs_on(rows: list[Row]) -> bool:
    """Whether the cells of these rows are all entries."""
    lines = [row.filled() for row in rows[:SAMPLE] if _is_series(row)]
    is_by_week = any(row.cells[1:] and all(map(PERIOD.match, row.filled())) for row in rows[:10])
    if not lines or _has_headings(lines) or (is_by_week and rows[1:]):
        return False
    firsts, others = [line[0] for line in lines], [cell for line in lines for cell in line[1:]]
    if len(lines) == 1:
        if _has_headings([*lines, *(row.filled() for row in rows[1:SAMPLE])]) and rows[2:]:
            return False
        alone = sum(not is_title(row.text) for row in rows[:SAMPLE]) == 1
        return len(others) > 2 or (
            (alone or len(others) > 1) and mean_words(others) < mean_words(firsts) + 2
        )
    if sum(len(line) > 2 for line in lines) * 2 < len(lines):
        return False
    columns = [[line[at] for line in lines if line[at:]] for at in range(3)]
    return not any(_is_a_column(column, firsts) for column in columns)


def one_a_row(rows: list[Row]) -> list[Row]:
    single: list[Row] = []
    for row in rows:
        if _is_series(row):
            *cells, last = row.filled()
            single += (Row((cell,), cell) for cell in (*cells, *_ending(cells, last)))
        else:
            single.append(row._replace(cells=(row.text,)))
    return single


def spaced_out(text: str) -> str:
    """With an entry a line, if only spaces or bullets stand between the entries."""
    lines = text.split("\n")
    series = {at: line.strip() for at, line in enumerate(lines) if _may_be_entries(line.strip())}
    sample = list(series.values())[:SAMPLE]
    if not sample or "\t" in text:
        return text
    rows = rows_of(_WIDE_GAP.split(line[:2000]) for line in sample)
    if sum(len(row.cells) > 2 for row in rows) * 2 >= len(rows) and runs_on(rows):
        gap = _WIDE_GAP
        if not all(_WORDS_ONLY.fullmatch(unmarked(cell)) for row in rows for cell in row.filled()):
            return text
    elif _are_separate_words([line[:2000] for line in sample]):
        gap = re.compile(" +")
    else:
        return text
    return "\n".join(
        "\n".join(gap.split(series[at], MOST_ROWS + 1)) if at in series else line
        for at, line in enumerate(lines)
    )


def in_one_line(text: str) -> str:
    """For a series that breaks after its commas and closes with a full stop."""
    *lines, last = text.strip().split("\n")
    is_series = lines and last.endswith(".") and all(line.rstrip().endswith(",") for line in lines)
    if not is_series or "\t" in text or mean_words(text[:5000].split(",")) >= 2:
        return text
    return " ".join((*lines, last))


def _may_be_entries(line: str) -> bool:
    return bool(line) and not is_title(line)


def _are_separate_words(lines: list[str]) -> bool:
    """Unlike phrases and sentences, which are short, or held together by little words."""
    if not all(_WORDS_ONLY.fullmatch(line) and "  " not in line for line in lines):
        return False
    if any(" (" in line or " /" in line or unmarked(line) != line for line in lines):
        return False
    counts = [len(line.split()) for line in lines]
    words = " ".join(lines).split()
    glue = [word.casefold() for word in words if is_glue(word)]
    if glue and all(line[0].isupper() and line.endswith(".") for line in lines):
        return False
    fewest = 5 if all(word[0].isupper() for word in words) else 4
    if len(glue) > len(set(glue)) + len(words) // 25:
        return False
    if len(lines) == 1:
        is_phrase_like = lines[0][0].isupper() and len(glue) < 0.8 * len(words)
        return len(words) >= (fewest if not glue else 8 if is_phrase_like else 6)
    if len(set(words)) < 0.8 * len(words):  # Phrases share words, and a list's entries differ.
        return False
    if min(map(len, lines[:-1])) > LONGEST_WORD:
        return True
    if all(line[0].isupper() for line in lines) and fewest == 4:
        return False
    is_grid = len(set(counts[:-1])) == 1 and counts[-1] <= counts[0]
    is_plain = len(glue) * 10 <= len(words) or len(glue) >= 0.8 * len(words)
    return is_plain and min(counts[:-1]) >= (fewest if is_grid else fewest + 1)


def _ending(others: list[str], last: str) -> list[str]:
    """The entries in the last cell of a series that is written as a sentence."""
    is_sentence = last.endswith(".") and not all(cell.endswith(".") for cell in others)
    if is_sentence:
        last = without_stop(last)
    if last.startswith("and "):
        return [last.removeprefix("and ")]
    if is_sentence and len(others) > 1 and not any(" and " in cell for cell in others):
        return last.split(" and ", 1)
    return [last]


def _is_series(row: Row) -> bool:
    count = len(row.filled())
    return count > 3 or (count > 1 and not is_title(row.text))


def _has_headings(lines: list[list[str]]) -> bool:
    first, *rest = lines
    kinds = {label_kind(cell) for cell in first[:20]}
    if "clue" in kinds and kinds & {"word", "name", "language"}:
        return bool(rest) or "" not in kinds
    capitals = all(cell[0].isupper() for cell in first)
    return bool(rest) and capitals and all(line[0][0].islower() for line in rest)


def _is_a_column(cells: list[str], firsts: list[str]) -> bool:
    """Whether it holds numbers, sentences, another script or the same few values."""
    if not cells:
        return False
    return (
        sum(has_letters(bare_word(cell)) for cell in cells) * 2 <= len(cells)
        or mean_words(cells) >= max(2.5, mean_words(firsts) + 1)
        or (cells != firsts and _is_latin(cells) != _is_latin(firsts))
        or len(set(cells)) <= 0.7 * len(cells)
        or (label_kind(cells[0]) in ("word", "language") and cells[0][0].isupper())
    )


def _is_latin(cells: list[str]) -> bool:
    return sum(max(bare_word(cell), default="") < "\u0250" for cell in cells) * 2 > len(cells)
