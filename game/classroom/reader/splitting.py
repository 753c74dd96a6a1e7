"""Cuts text into rows and cells, finding for itself what separates them."""

import csv
import re
from collections.abc import Iterator, Sequence

from game.classroom.reader import measures
from game.classroom.reader.cells import Row, filled_rows, is_marked, row_of, tidy, unmarked, visible
from game.classroom.reader.measures import HALF, LONG_LINE, MOST_ROWS, RUN, SAMPLE, share
from game.classroom.reader.wording import is_title
from game.core.errors import ParlorError
from game.core.messages import msg
from game.words.lists.entries import LONGEST_CLUE, LONGEST_WORD, MOST_ENTRIES, TOO_MANY

TYPED = "\x1f"
"""No text has it. It stands for what people type before a clue: dashes, colons and the like."""
LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
DASH = re.compile(r" (?:--?|->|=>|[−→])(?: |$)|[–—] | [–—]|—|=|(?<=\w\w)- (?!and |or )")
_COLON = re.compile(r":(?!\d|//|$)")
_DASH_OR_COLON = re.compile(f"{DASH.pattern}|{_COLON.pattern}")
_WIDE_SPACE = re.compile(r"  +")
_BRACKETS = re.compile(r" \((?=[^()]*\)$)")
_SEP_LINE = re.compile(r'\s*"?sep=([^"\n])"?[,;\t ]*(?:\n|$)', re.IGNORECASE)
_QUOTED = r'"((?:[^"]|""){0,2000})"'
_QUOTED_CELL = re.compile(rf"(?<![^\s,;|]){_QUOTED}(?![^\s,;|])")
_REMARK = re.compile(r"[A-Z][\w '’]*[.!,]")  # It says nothing of what parts the entries.
_TABLE_ROW = re.compile(r"([\t,;])\w[^\t,;]*\1\S")  # It is no title, though it names its week.
_LONGEST_LINE = MOST_ENTRIES * (LONGEST_WORD + LONGEST_CLUE + 10)  # A list may be one line.
_TOO_LONG = msg(
    "A line is too long to be {most} entries or fewer, which is the limit.", most=MOST_ENTRIES
)
_CELL_LINES = 50  # The most that one row may run over.
_ROLL_SHARE = 1 / 3  # A tab, bar or semicolon in so many of a roll's lines is its separator.
_TAB_WEIGHT = 4  # A line with a tab counts for so many with another separator.


def plain_text(text: str) -> str:
    """With one kind of line ending, one blank line at a time, and nothing invisible."""
    text = LINE_END.sub("\n", text)
    if max(map(len, text.split("\n"))) > _LONGEST_LINE:
        raise ParlorError(_TOO_LONG)
    text = re.sub(r"\n[\s,;]*\n", "\n\n", visible(text))
    if text.count("\n") - text.count("\n\n") > MOST_ROWS:
        raise ParlorError(TOO_MANY)
    return text


def stated_rows(text: str) -> list[Row] | None:
    """None unless its first line names the separator, as it may for Excel."""
    stated = _SEP_LINE.match(text)
    return cut_rows(text[stated.end() :], stated[1]) if stated else None


def split_words(text: str) -> list[Row]:
    lines = _sample(text)
    separator = _separator(lines)
    dashed = share(map(DASH.search, lines))
    # These are also found within entries, so they separate only in a list that is full of them.
    doubtful = {_COLON: HALF}
    if not dashed and len(lines) >= RUN:
        doubtful |= {_BRACKETS: HALF, _WIDE_SPACE: measures.NEARLY_ALL}
    usual = [
        mark for mark, least in doubtful.items() if share(map(mark.search, lines)) + dashed >= least
    ]
    return cut_rows(text, separator, [DASH] if separator == "\t" else [DASH, *usual])


def split_names(text: str) -> list[Row]:
    """What is typed after a name is a note, and no cell."""
    lines = _sample(text)
    marks = (mark for mark in "\t|;" if share(mark in line for line in lines) >= _ROLL_SHARE)
    return cut_rows(text, next(marks, "") or _separator(lines).replace(TYPED, ","))


def cut_rows(text: str, separator: str, typed: Sequence[re.Pattern[str]] = ()) -> list[Row]:
    """A line without the separator is cut at a `typed` mark: a web page takes no tab."""
    spaced = f"{separator} "

    def row(line: str, cells: list[str]) -> Row:
        if typed and cells == [line.lstrip(" ")]:
            return row_of(_halves(line, typed), TYPED)._replace(text=tidy(line))
        is_spaced = spaced in line and spaced in _QUOTED_CELL.sub("", line)
        return row_of(cells, spaced if is_spaced else separator)

    return filled_rows(row(line, cells) for line, cells in _records(text, separator))


def _records(text: str, separator: str) -> Iterator[tuple[str, list[str]]]:
    """Each line with its cells. In one that isn't proper CSV, quotation marks are only text."""
    if text.count(separator) > measures.MOST_CELLS:
        raise ParlorError(measures.TOO_WIDE if text.count("\n") > 1 else TOO_MANY)
    lines = re.sub(rf'" +(?=[{re.escape(separator)}\n]|$)', '"', text).split("\n")
    at = 0
    while at < len(lines):
        ahead = (f"{line}\n" for line in lines[at : at + _CELL_LINES])
        reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            cells, used = lines[at].lstrip(" ").split(separator), 1
        if len(cells) > MOST_ROWS:
            raise ParlorError(TOO_MANY)
        yield lines[at], cells
        at += used


def _sample(text: str) -> list[str]:
    """The first lines, with no numbering, and with what is in quotation marks hidden."""
    lines = _QUOTED_CELL.sub("quoted", text[: measures.TEXT_SAMPLE]).split("\n")
    lines = [unmarked(line.strip()[:LONG_LINE]) for line in lines if line.strip()][:SAMPLE]
    lines = [line for line in lines if _TABLE_ROW.search(line) or not is_title(line)] or lines
    others = [line for line in lines if not _REMARK.fullmatch(line)]
    if share(line[-1:] in ".!?" for line in others) >= HALF:  # The entries are sentences too.
        return [line for line in lines if not line.endswith(",")]
    return others or lines


def _separator(lines: list[str]) -> str:
    """The one that is in most lines, or else has no space after it, or else comes earliest."""

    def claim(separator: str) -> tuple[int, bool, int]:
        mark = _DASH_OR_COLON if separator == TYPED else re.compile(re.escape(separator))
        found = list(filter(None, map(mark.search, lines)))
        # A program puts no space after a separator, and a sentence does.
        tight = [separator != TYPED and each.string[each.end() :][:1] != " " for each in found]
        is_series = any(line.count(separator) > 1 for line in lines)
        if separator == TYPED or len(found) >= HALF * len(lines) or any(tight) or is_series:
            return len(found), all(tight), -sum(each.start() for each in found)
        return 0, False, 0

    best = max((TYPED, ";", ",", "|"), key=claim)
    tabbed = sum(bool(re.search(r"[^\s,;:–—-] *\t\s*[^\s,;–—-]", line)) for line in lines)
    return "\t" if tabbed and tabbed * _TAB_WEIGHT >= claim(best)[0] else best


def _halves(line: str, patterns: Sequence[re.Pattern[str]]) -> list[str]:
    line = line.strip()
    bullet = "• " if is_marked(line) and unmarked(line) else ""
    line = (unmarked(line) or line).replace("\t", "  ")
    for pattern in patterns:
        if found := pattern.search(line, 1):
            word, clue = line[: found.start()], line[found.end() :]
            clue = clue.removesuffix(")") if pattern is _BRACKETS else clue
            return [bullet + _unquoted(word), _unquoted(clue)]
    return [bullet + line]


def _unquoted(text: str) -> str:
    found = re.fullmatch(_QUOTED, text.strip())
    return found[1].replace('""', '"') if found else text
