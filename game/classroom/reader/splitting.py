"""Cuts text into rows and cells, finding for itself what separates them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from game.classroom.reader import measures
from game.classroom.reader.cells import Row, is_marked, rows_of, unmarked, visible
from game.classroom.reader.headings import is_title
from game.classroom.reader.measures import HALF, LINE_START, MOST_ROWS, RUN, SAMPLE, share
from game.classroom.reader.notation import in_one_piece, put_back
from game.classroom.reader.prose import LONGEST_PHRASE
from game.classroom.reader.running import in_one_line, one_a_row, runs_on, spaced_out
from game.classroom.reader.wrapping import unwrapped
from game.core.errors import ParlorError
from game.core.messages import msg
from game.words.lists.entries import LONGEST_CLUE, LONGEST_WORD, MOST_ENTRIES, TOO_MANY

_LONGEST_LINE = MOST_ENTRIES * (LONGEST_WORD + LONGEST_CLUE + 10)  # A list may be one line.
_TOO_LONG = msg(
    "A line is too long to be {most} entries or fewer, which is the limit.", most=MOST_ENTRIES
)
_LONGEST_TITLE, _LONGEST_NUMBER = 100, 9
_ROLL_SHARE = 1 / 3  # A tab, bar or semicolon in so many of a roll's lines is its separator.
_TAB_WEIGHT = 4  # A line with a tab counts for so many with another separator.
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_MARKDOWN = re.compile(r"^```\w*$|^\|[-:| ]+\|$|\*\*(\S[^*\n]{0,200})\*\*", re.MULTILINE)
_BLANK_LINES = re.compile(r"\n[\s,;]*\n")
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t ]*(?:\n|$)', re.IGNORECASE)
# Bounded, so that a stray quotation mark can't swallow the list.
_QUOTED = r'"((?:[^"]|""){0,2000})"'
_QUOTED_CELL = re.compile(rf"(?<![^\s,;|]){_QUOTED}(?![^\s,;|])")
_DASH = re.compile(r" (?:--?|->|=>|[−→])(?: |$)|[–—] | [–—]|—|=|(?<=\w\w)- (?!and |or )")
_COLON = re.compile(r":(?!\d|//|$)")
_WIDE_SPACE = re.compile(r"  +")
_BRACKETS = re.compile(r" \((?=[^()]*\)$)")
_BARE_NUMBER = re.compile(r"^ *(\d+) +(?=[^\W\d])", re.MULTILINE)
_INLINE_NUMBER = re.compile(r"(?<!\S)(\d{1,5})[.)][ \t]")
_CAPITAL_NUMBERING = re.compile(r"^ *([A-Z])\.[ \t]+", re.MULTILINE)
_OTHER_COMMAS = re.compile("[\uff0c、،]")
_FULL_WIDTH_GAP = re.compile(
    r"(?<=[^\s\d.,;:=•・、–—-]) ?\u3000[ \u3000]*+(?=[^\s,;:=(\uff08→–—-])"
)
_LATIN = re.compile("[A-Za-z\u00c0-\u024f]")
_TYPED = ""
"""Stands for the separators that people type before a clue: dashes, colons and the like."""


def split_text(text: str) -> list[Row]:
    """The rows that aren't blank."""
    text = plain_text(text)
    if stated := _SEP_LINE.match(text):
        return _rows(text[stated.end() :], stated[1])
    text = _MARKDOWN.sub(r"\1", text)  # As a list copied from a chat has.
    text = _without_plain_numbering(_with_title_apart(text))
    if not re.search(r"[\t,;]|[A-Za-z]", text):
        text = _OTHER_COMMAS.sub(", ", text)
    text = in_one_piece(spaced_out(in_one_line(text)))
    return unwrapped(put_back(_rows(text, _separator(_sample(text)))))


def split_names(text: str) -> list[Row]:
    """As `split_text`, but a line is never joined to the next, nor cut at its spaces."""
    text = plain_text(text)
    if stated := _SEP_LINE.match(text):
        return rows_of(cut_text(text[stated.end() :], stated[1]))
    text = _a_number_a_line(_with_title_apart(_MARKDOWN.sub(r"\1", text)))
    if not re.search(r"[\t,;]", text):
        text = _OTHER_COMMAS.sub(", ", text)
    lines = _sample(text)
    marks = (mark for mark in "\t|;" if share(mark in line for line in lines) >= _ROLL_SHARE)
    separator = next(marks, "") or _separator(lines) or ","
    # Only someone typing puts a space after a comma, and the row's text keeps that.
    spaced = sum(", " in line for line in lines)
    is_typed = separator == "," and spaced >= HALF * sum("," in line for line in lines)
    return rows_of(cut_text(text, separator), ", " if is_typed else " ")


def with_wide_spaces_read(text: str) -> str:
    """A Japanese or Chinese keyboard's space parts cells, unless it only spaces out a phrase."""
    if "\u3000" not in text:
        return text
    lines = _LINE_END.sub("\n", text).split("\n")
    sample = [line for line in lines[:SAMPLE] if line.strip() and not is_title(line)]
    gaps = [len(_FULL_WIDTH_GAP.findall(line)) for line in sample if not _has_separator(line)]
    is_table = len(set(gaps) - {0}) == 1 and sum(map(bool, gaps)) > HALF * len(sample)

    def cut(line: str) -> str:
        first, *rest = pieces = _FULL_WIDTH_GAP.split(line)
        if not rest or "\t" in line or _has_separator(first) or is_title(line):
            return line
        if is_table and not _has_separator(line):
            return "\t".join(pieces)
        for at, piece in enumerate(rest, 1):  # The clue begins where the script changes.
            if bool(_LATIN.match(piece)) != bool(_LATIN.match(unmarked(first))):
                return f"{' '.join(pieces[:at])}\t{' '.join(pieces[at:])}"
        return "  ".join(pieces)

    return "\n".join(map(cut, lines))


def _has_separator(line: str) -> bool:
    return bool(re.search("[\t,;:、\uff0c\uff1a]", line) or _DASH.search(" ".join(line.split())))


def plain_text(text: str) -> str:
    """With one kind of line ending, one blank line at a time, and nothing invisible."""
    text = _LINE_END.sub("\n", text)
    if max(map(len, text.split("\n"))) > _LONGEST_LINE:
        raise ParlorError(_TOO_LONG)
    text = _BLANK_LINES.sub("\n\n", visible(text))
    if text.count("\n") - text.count("\n\n") > MOST_ROWS:
        raise ParlorError(TOO_MANY)
    return text


def cut_text(text: str, separator: str) -> list[list[str]]:
    """The cells of every line, as they are written."""
    if text.count(separator) > measures.MOST_CELLS:
        raise ParlorError(measures.TOO_WIDE if text.count("\n") > 1 else TOO_MANY)
    lines = list(_cut(text, separator))
    if max(map(len, lines)) > MOST_ROWS:
        raise ParlorError(TOO_MANY)
    return lines


def _rows(text: str, separator: str) -> list[Row]:
    if separator == _TYPED:
        return _typed_rows(text)
    lines = cut_text(text, separator)
    return _comma_rows(lines, separator) if separator in ",;" else rows_of(lines)


def _comma_rows(lines: list[list[str]], separator: str) -> list[Row]:
    rows = rows_of(lines, f"{separator} ")
    if runs_on(rows):
        return one_a_row(rows)
    # In "tea, a hot, brown drink", the last comma belongs to the clue.
    widths = [len(cells) for cells in lines if any(cells[1:]) and not is_title(" ".join(cells))]
    last = min(widths, default=2) - 1
    mended = [
        [*cells[:last], separator.join(cells[last:])]
        if cells[last + 1 :] and all(cell[:1] == " " and cell.strip() for cell in cells[last + 1 :])
        else cells
        for cells in lines
    ]
    return rows if mended == lines else rows_of(mended, f"{separator} ")


def _with_title_apart(text: str) -> str:
    """For "This week's words: cat, dog, hen"."""
    title, colon, rest = text.lstrip().partition(": ")
    if (
        colon
        and re.match(r"[^\n\t]*[,;][^\n\t]*[,;] *\w", rest[:LINE_START])
        and len(title) < _LONGEST_TITLE
    ):
        alone = "\n" not in rest.strip()
        if not re.search(r'[\n\t;"]', title) and (is_title(title) or (alone and title.istitle())):
            return f"{title}:\n{rest}"
    is_one_cell = not re.search(r"[\n\t,;]", text.strip())
    is_spaced = len(rest[:LINE_START].split()) > LONGEST_PHRASE
    return f"{title}:\n{rest}" if is_spaced and is_one_cell and is_title(title) else text


def _without_plain_numbering(text: str) -> str:
    """Only a run tells "1 cat" from "101 Dalmatians", and "A. cat" from "A. Lincoln"."""
    for pattern, value in ((_BARE_NUMBER, int), (_CAPITAL_NUMBERING, ord)):
        marks = [value(mark[:_LONGEST_NUMBER]) for mark in pattern.findall(text)]
        # Each of a file's lists may start again.
        steps = [after == mark + 1 for mark, after in pairwise(marks) if after != marks[0]]
        if len(steps) > max(1, HALF * len(marks) - 1) and all(steps):
            return pattern.sub("• ", text)
    return _a_number_a_line(text)


def _a_number_a_line(text: str) -> str:
    numbers = list(map(int, _INLINE_NUMBER.findall(text)))
    if numbers[:1] == numbers[1:2]:  # A clue has its word's number.
        return text
    share_lines = len(numbers) >= RUN and len(numbers) > len(text.strip().split("\n"))
    is_a_run = share_lines and max(numbers) == len(set(numbers))
    return _INLINE_NUMBER.sub("\n• ", text) if is_a_run else text


def _sample(text: str) -> list[str]:
    """The first lines, with no numbering, and with what is in quotation marks hidden."""
    lines = _QUOTED_CELL.sub("quoted", text[: measures.TEXT_SAMPLE]).split("\n")
    lines = [unmarked(line.strip()[: measures.LONG_LINE]) for line in lines if line.strip()][
        :SAMPLE
    ]
    return [line for line in lines if not is_title(line)] or lines


def _separator(lines: list[str]) -> str:
    def claim(separator: str) -> tuple[int, bool, int]:
        places = [(line, at) for line in lines if (at := _place(line, separator)) >= 0]
        # A program puts no space after a separator, and a sentence does.
        tight = [separator != _TYPED and line[at + 1 : at + 2] != " " for line, at in places]
        series = any(line.count(separator) > 1 for line, _ in places)
        if separator == _TYPED or len(places) >= HALF * len(lines) or any(tight) or series:
            return len(places), all(tight), -sum(at for _, at in places)
        return 0, False, 0

    best = max((_TYPED, ";", ",", "|"), key=claim)
    tabbed = sum(bool(re.search(r"[^\s,;:–—-] *\t\s*[^\s,;–—-]", line)) for line in lines)
    if tabbed and tabbed * _TAB_WEIGHT >= claim(best)[0]:
        return "\t"
    return best


def _place(line: str, separator: str) -> int:
    if separator != _TYPED:
        return line.find(separator)
    found = _DASH.search(line) or _COLON.search(line)
    return found.start() if found else -1


def _cut(text: str, separator: str) -> Iterator[list[str]]:
    """A quotation mark that wraps no whole cell is only text. `csv` would lose words to it."""
    mark = re.escape(separator)
    pad = " *" if separator == "\t" else r"[ \t]*"
    cell_pattern = re.compile(rf"(?:{pad}{_QUOTED}{pad}|([^{mark}\n]*))({mark}|\n|\Z)")
    cells: list[str] = []
    for found in cell_pattern.finditer(text):
        quoted, plain, end = found.groups()
        cells.append(plain if quoted is None else quoted.replace('""', '"').strip())
        if end == separator:
            continue
        if separator == "\t" and len(cells) == 1 and quoted is None:
            cells = _halves(plain, [_DASH])  # A tab can't be typed into a web page.
        yield cells
        cells = []


def _typed_rows(text: str) -> list[Row]:
    sample = _sample(text)
    dashed = sum(bool(_DASH.search(line)) for line in sample)
    # These are also found within entries, so they separate only in a list that is full of them.
    patterns = [_DASH] + [
        pattern
        for pattern, least in (
            (_COLON, HALF),
            (_BRACKETS, HALF),
            (_WIDE_SPACE, measures.NEARLY_ALL),
        )
        if sum(bool(pattern.search(line)) for line in sample) + dashed >= least * len(sample)
        if pattern is _COLON or (not dashed and len(sample) >= RUN)
    ]
    rows: list[Row] = []
    for found in re.finditer(rf"^[ \t]*{_QUOTED}[ \t]*$|^.*$", text, re.MULTILINE):
        line, quoted = found[0], found[1]
        cells = _halves(line, patterns) if quoted is None else [quoted.replace('""', '"')]
        if new := rows_of([cells]):
            rows.append(new[0]._replace(text=" ".join(line.split())) if cells[1:] else new[0])
        elif rows:
            rows[-1] = rows[-1]._replace(before_gap=True)
    return rows


def _halves(line: str, patterns: list[re.Pattern[str]]) -> list[str]:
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
