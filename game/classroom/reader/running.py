"""Lists that run along the line, "cat, dog, hen", where a table would have columns."""

import re
from itertools import groupby

from game.classroom.reader import measures, wording
from game.classroom.reader.cells import Row, bare_word, columns_in, has_letters, mean_words
from game.classroom.reader.measures import HALF, NEARLY_ALL, PAIR, RUN, SAMPLE, most, share, variety
from game.classroom.reader.mending import unwrapped, with_clues_whole
from game.classroom.reader.wording import has_stray_stop, is_glue, is_title, label_kind, names_weeks
from game.words.lists.entries import LONGEST_WORD

_SURE_SERIES = 4  # So many cells are no title, and no word with a clue.
_CLUE_WORDS = 2.5  # The least that a column of clues averages.
# So many words with only spaces between are a series. Names, or glue, need more to show it.
_SPACED_WORDS, _SPACED_NAMES, _SPACED_WITH_GLUE, _SPACED_LIKE_A_SENTENCE = 4, 5, 6, 8
_STRAY_GLUE = 0.1  # A phrase has a greater share.
_WORDS_ONLY = re.compile(
    r"(?:[^\W_]| (?![(/])|['’·/()\u0300-\u036f\u0591-\u05c7\u064b-\u0652]|\b-\b)+\.?"
)


def an_entry_a_row(rows: list[Row]) -> list[Row]:
    """Spreads a series over rows, or else joins the pieces of a table's clues."""
    if any(row.mark.startswith((",", ";")) for row in rows) and runs_on(rows):
        return one_a_row(rows)
    if _are_separate_words([row for row in rows[:SAMPLE] if not is_title(row.text)]):
        return [row.holding(word) for row in rows for word in _words_in(row.text)]
    found = []
    for _, group in groupby(rows, lambda row: row.section):
        section = list(group)
        is_series = len(section) == 1 and len(section[0].filled()) > PAIR and runs_on(section)
        found += one_a_row(section) if is_series else section
    return unwrapped(with_clues_whole(found))


def runs_on(rows: list[Row]) -> bool:
    """Whether the cells of these rows are all entries: no column is headed, or unlike the first."""
    lines = [row.filled() for row in rows[:SAMPLE] if _is_series(row)]
    if not lines or (rows[1:] and any(map(names_weeks, rows[: measures.TOP_ROWS]))):
        return False
    if _has_headings(lines if lines[1:] else [*lines, *(row.filled() for row in rows[2:SAMPLE])]):
        return False
    if len(lines) == 1:
        first, *others = lines[0]
        is_clue = mean_words(others) >= max(_CLUE_WORDS, mean_words([first]) + measures.FEW_WORDS)
        is_alone = sum(not is_title(row.text) for row in rows[:SAMPLE]) == 1
        return len(lines[0]) >= _SURE_SERIES or (not is_clue and (is_alone or len(others) > 1))
    # A sentence may break after any of its commas.
    is_sentence = rows[-1].text.endswith(".") and not any(row.cells[-1] for row in rows[:-1])
    columns = columns_in([line[:RUN] for line in lines])
    are_long = is_sentence or share(len(line) > PAIR for line in lines) >= HALF
    return are_long and not any(_is_a_column(column, columns[0]) for column in columns)


def one_a_row(rows: list[Row]) -> list[Row]:
    found: list[Row] = []
    for row in rows:
        if _is_series(row):
            *cells, last = row.filled()
            found += map(row.holding, (*cells, *_ending(cells, last)))
        else:
            found.append(row._replace(cells=(row.text,)))
    return found


def _are_separate_words(rows: list[Row]) -> bool:
    """Unlike phrases, which are short, share their words, or are held together by little ones."""
    lines = [row.text[: measures.LONGEST_CELL] for row in rows]
    are_lines = all(row.mark and len(row.cells) == 1 for row in rows)
    if not (rows and are_lines and all(map(_WORDS_ONLY.fullmatch, lines))):
        return False
    words, full = " ".join(lines).split(), lines[:-1] or lines
    are_names = all(word[0].isupper() for word in words)
    is_glued = _STRAY_GLUE < share(map(is_glue, words)) < NEARLY_ALL
    are_sentences = all(line[0].isupper() for line in lines) and not are_names
    if variety(words) < NEARLY_ALL or (is_glued and all(line[-1] == "." for line in lines)):
        return False
    if min(map(len, full)) > LONGEST_WORD:
        return True
    if lines[1:] and (are_sentences or is_glued):
        return False
    fewest = _SPACED_NAMES if are_names else _SPACED_WORDS
    if is_glued:
        fewest = _SPACED_LIKE_A_SENTENCE if are_sentences else _SPACED_WITH_GLUE
    counts = {len(line.split()) for line in full}
    return min(counts) > fewest or counts == {fewest}


def _words_in(line: str) -> list[str]:
    return [line] if is_title(line) else line.split(" ", measures.MOST_ROWS)


def _ending(others: list[str], last: str) -> list[str]:
    """The entries in the last cell of a series that is written as a sentence."""
    is_sentence = last.endswith(".") and not all(cell.endswith(".") for cell in others)
    if is_sentence and has_stray_stop(last):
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
    kinds = set(map(label_kind, first[: measures.MOST_COLUMNS]))
    if "clue" in kinds and kinds & wording.WORD_KINDS:
        return bool(rest) or "" not in kinds
    capitals = all(cell[0].isupper() for cell in first)
    return bool(rest) and capitals and all(line[0][0].islower() for line in rest)


def _is_a_column(cells: list[str], firsts: list[str]) -> bool:
    """Whether it holds numbers, sentences, another script or the same few values."""
    return (
        not most(has_letters(bare_word(cell)) for cell in cells)
        or mean_words(cells) >= max(_CLUE_WORDS, mean_words(firsts) + measures.CLUE_EXTRA_WORDS)
        or _is_latin(cells) != _is_latin(firsts)
        or variety(cells) <= measures.MOSTLY
        or (label_kind(cells[0]) in ("word", "language") and cells[0][0].isupper())
    )


def _is_latin(cells: list[str]) -> bool:
    return most(max(bare_word(cell), default="") < "\u0250" for cell in cells)
