"""Rewrites text so that each line has one entry, with any clue after a usual separator."""

import re
from itertools import pairwise

from game.classroom.reader import measures
from game.classroom.reader.cells import columns_in, mean_words, unmarked
from game.classroom.reader.measures import HALF, LINE_START, LONG_LINE, LONGEST_PHRASE, RUN, SAMPLE
from game.classroom.reader.mending import BLANK
from game.classroom.reader.splitting import DASH, LINE_END
from game.classroom.reader.wording import PERIOD, is_title

# As a list copied from a chat has.
_MARKDOWN = re.compile(r"^```\w*$|^\|[-:| ]+\|$|\*\*(\S[^*\n]{0,200})\*\*", re.MULTILINE)
_BOLD = r"\*\*[^*\n]{1,200}\*\*$"
_BOLD_OVER_PLAIN = re.compile(rf"^(?={_BOLD}\n+(?!{_BOLD}).)", re.MULTILINE)
_NUMBER = re.compile(r"(?<!\S)\(?(\d{1,5})(?:[.)][ \t]{0,9}|\t| (?=[^\W\d]))(?=[^\s\d])")
_BULLET = re.compile(r"(?:^|\t|(?<= ) ) ?([•▪◦●☐□]|[a-z][.)](?=\s))[ \t]*")
_MARKED_LINE = rf"^ *(?:{_NUMBER.pattern}|{_BULLET.pattern}).{{0,{LONG_LINE}}}$"
_MARKED_LINES = re.compile(rf"{_MARKED_LINE}(?:\n+{_MARKED_LINE})*", re.MULTILINE)
_STOPPED_NUMBER = re.compile(r"(?<!\S)(\d{1,5})[.)][ \t]")
_BARE_NUMBER = re.compile(r"^ *(\d{1,9}) +(?=[^\W\d])", re.MULTILINE)
_CAPITAL_NUMBERING = re.compile(r"^ *([A-Z])\.[ \t]+", re.MULTILINE)
_WEEK = re.compile(rf"\W{{0,4}}({PERIOD.pattern}[^:\t,]{{0,40}}?)\**(?::\**|\t| [-–—] ) *(\S.*)")
_TITLE_AND_SERIES = re.compile(r'\s*(?:.*__\n+)?([^\n\t;":]{1,100}): (.*)')
_WIDE_GAP = re.compile(r"  +| [•·∙] | / ")
_FULL_WIDTH_GAP = re.compile(
    r"(?<=[^\s\d.,;:=•・、–—-]) ?\u3000[ \u3000]*+(?=[^\s,;:=(\uff08→–—-])"
)
_LATIN = re.compile("[A-Za-z\u00c0-\u024f]")


def names_reshaped(text: str) -> str:
    """All that is safe for a roll."""
    text = _a_number_a_line(_with_title_apart(_MARKDOWN.sub(r"\1", text)))
    return text if re.search(r"[\t,;]", text) else re.sub("[\uff0c、،]", ", ", text)


def words_reshaped(text: str) -> str:
    text = _MARKDOWN.sub(r"\1", _BOLD_OVER_PLAIN.sub("\n", text))  # Bold sets a line apart.
    text = _a_number_a_line(_with_title_apart(unfolded(text)))
    text = _with_gaps_as_commas(_without_plain_numbering(text))
    return text if re.search(r"[\t,;A-Za-z]", text) else re.sub("[\uff0c、،]", ", ", text)


def unfolded(text: str) -> str:
    """For a table that has numbered columns, or a week's words in each row."""
    return _with_weeks_apart(_MARKED_LINES.sub(_in_one_column, text))


def with_wide_spaces_read(text: str) -> str:
    """A Japanese or Chinese keyboard's space parts cells, unless it only spaces out a phrase."""
    if "\u3000" not in text:
        return text
    lines = LINE_END.sub("\n", text).split("\n")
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
    return bool(re.search("[\t,;:、\uff0c\uff1a]", line) or DASH.search(" ".join(line.split())))


def _with_title_apart(text: str) -> str:
    """For "This week's words: cat, dog, hen"."""
    if not (found := _TITLE_AND_SERIES.match(text)):
        return text
    title, series, is_alone = found[1], found[2][:LINE_START], not text[found.end() :].strip()
    if re.match(r"[^\t]*[,;][^\t]*[,;] *\w|1[.)] ", series):
        is_titled = is_title(title) or (is_alone and title.istitle())
    else:
        is_titled = is_title(title) and is_alone and len(series.split()) > LONGEST_PHRASE
    return f"{text[: found.end(1)]}:\n{text[found.start(2) :]}" if is_titled else text


def _with_weeks_apart(text: str) -> str:
    """For lines such as "Week 1: cat, dog, hen"."""
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    found = {at: each for at in filled if (each := _WEEK.fullmatch(lines[at].strip()))}
    if len({each[1] for each in found.values()}) < max(2, len(found)):
        return text
    are_adjacent = any(at in found and after in found for at, after in pairwise(filled))
    run_over = any(lines[at].rstrip().endswith(",") for at in found)
    series = {at: _series(each[2]) for at, each in found.items()}
    if not (are_adjacent or run_over or filled[-1] in found) or not all(series.values()):
        return text
    for at, line in enumerate(lines):
        if at in found:
            lines[at] = f"# {found[at][1]}\n{series[at]}"
        elif "\t" in line and at < min(found):  # The table's headings.
            lines[at] = "// ({})".format(line.replace("\t", " "))
    return "\n".join(lines)


def _series(text: str) -> str:
    cells = [cell for cell in text.split("\t") if cell.strip()]
    longest = max(cells, key=lambda cell: cell.count(","))
    if re.search("[,;]", longest) or (len(cells) == 1 and len(longest.split()) > LONGEST_PHRASE):
        return longest
    return "\n".join(cells) if len(cells) >= RUN and mean_words(cells) < measures.FEW_WORDS else ""


def _without_plain_numbering(text: str) -> str:
    """Only a run tells "1 cat" from "101 Dalmatians", and "A. cat" from "A. Lincoln"."""
    for pattern, value in ((_BARE_NUMBER, int), (_CAPITAL_NUMBERING, ord)):
        marks = [value(mark) for mark in pattern.findall(text)]
        # Each of a file's lists may start again.
        steps = [after == mark + 1 for mark, after in pairwise(marks) if after != marks[0]]
        if len(steps) > max(1, HALF * len(marks) - 1) and all(steps):
            return pattern.sub("• ", text)
    return text


def _with_gaps_as_commas(text: str) -> str:
    """For "cat   dog   hen" and "cat • dog • hen"."""
    lines = [line.strip()[:LONG_LINE] for line in text.split("\n", SAMPLE)[:SAMPLE]]
    lines = [line for line in lines if len(line.split()) >= RUN and not is_title(line)]
    series = [line for line in lines if len(_WIDE_GAP.split(line)) >= RUN]
    if len(series) < max(1, HALF * len(lines)) or "\t" in text or any(map(_has_separator, series)):
        return text
    return "\n".join(_WIDE_GAP.sub(", ", line.strip()) for line in text.split("\n"))


def _a_number_a_line(text: str) -> str:
    """For "1. cat 2. dog 3. hen"."""
    numbers = list(map(int, _STOPPED_NUMBER.findall(text)))
    share_lines = len(numbers) >= RUN and len(numbers) > len(text.strip().split("\n"))
    # If the first comes twice, a clue has its word's number.
    is_a_run = share_lines and numbers[0] != numbers[1] and max(numbers) == len(set(numbers))
    return _STOPPED_NUMBER.sub("\n• ", text) if is_a_run else text


def _in_one_column(found: re.Match[str]) -> str:
    """Lines whose entries stand side by side, each with a number or a bullet."""
    is_numbered = bool(_NUMBER.match(found[0].lstrip()))
    lines = [
        (_NUMBER if is_numbered else _BULLET).split(line) for line in re.findall(".+", found[0])
    ]
    rows = [list(zip(line[1::2], line[2::2], strict=True)) for line in lines]
    if len(rows[0]) < 2 or any(len(row) < len(below) or not below for row, below in pairwise(rows)):
        return found[0]
    columns = columns_in(rows)
    items = [item for column in columns for item in column]
    sizes = [mean_words([BLANK.sub("", text) for _, text in column]) for column in columns]
    are_entries = max(sizes) <= sizes[0] + measures.CLUE_EXTRA_WORDS  # Or else they are clues.
    if is_numbered:
        # Bare numbers must run on, since "3 legs" may be a clue.
        steps = {int(b[0]) - int(a[0]) for column in columns for a, b in pairwise(column)}
        is_stray = len(columns[1]) == 1 and int(columns[1][0][0]) > len(items)
        runs_on = steps in ({1}, {len(columns)}) and not is_stray
        are_stopped = len(re.findall(r"\d[.)]", found[0])) >= len(items)
        if len(dict(items)) == len(items):
            items.sort(key=lambda item: int(item[0]))
            are_entries = runs_on or (are_stopped and min(steps, default=1) > 0)
        else:
            are_entries = are_entries and runs_on
    return "\n".join("• " + text.strip(" \t,;|") for _, text in items) if are_entries else found[0]
