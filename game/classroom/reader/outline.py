"""Finds the headings that part a file into several lists, and the lines that only talk of them."""

import re
from itertools import pairwise
from typing import NamedTuple

from game.classroom.reader import measures
from game.classroom.reader.cells import has_letters, is_marked, mean_words, tidy, unmarked
from game.classroom.reader.headings import PERIOD, is_title, label_kind
from game.classroom.reader.measures import FEW_WORDS, LINE_START, MOST_SECTIONS, RUN, SAMPLE, most
from game.classroom.reader.prose import LONGEST_PHRASE, is_prose, is_statement, letter_lines
from game.classroom.reader.reading import A_HEADING, A_NOTE, A_TITLE
from game.classroom.reader.vocabulary import DAYS, MONTHS, SHORT_MONTHS
from game.classroom.reader.worksheets import is_field
from game.core.messages import msg
from game.words.lists.entries import LONGEST_WORD

_INLINE = re.compile(rf"\W{{0,4}}({PERIOD.pattern}[^:\t,]{{0,40}}?)\**(?::\**|\t| [-–—] ) *(\S.*)")
_HASHES = re.compile(r"(#{1,6}) +(?=\S)")
_RULE = re.compile(r"={3,}|-{3,}")
_CELLS = re.compile(r"\t|\||[,;](?! )")
_BEFORE_CLUE = re.compile(rf"{_CELLS.pattern}|{measures.CLUE_MARK}")
_MONTH = rf"(?:{MONTHS}|{SHORT_MONTHS})\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"(?i:w/?[cb]\.? \d[\d./-]+|(?:w/?[cb]\.? |(?:{DAYS}),? )?"
    rf"(?:{_DAY} {_MONTH}|{_MONTH} {_DAY})(?:,? \d{{4}})?)"
)
_LONGEST_ACRONYM = 4
_NO_LEVEL = 9  # Below that of any heading with hashes.
_MOST_HEADINGS = 2 * MOST_SECTIONS
_LABEL_WORDS, _HEADING_WORDS = 4, 6  # The most that a heading has, with a colon and without.
_NOTE_EXTRA_WORDS = 0.6  # Beyond the average of the entries.
# These count lines.
_MOST_TITLES, _MOST_NOTES, _LONGEST_SUBTITLE = 3, 3, 3
_FIELD_LINES, _HEAD_LINES, _FOOT_LINES = 3, 4, 2  # The edges of a worksheet.
_SEEN_UNDER_WEEK, _SEEN_UNDER_HEADING = 2, 8


class ListOutline(NamedTuple):
    title: str
    starts: dict[int, str]
    """By line, the name of the list that it heads. Empty if there is only one list."""
    asides: dict[int, str]
    """By line, why it is no entry."""


def outline_of(lines: list[str]) -> ListOutline:
    letter = dict.fromkeys(letter_lines(lines), A_NOTE)
    lines = [line[:LINE_START].strip(" \t,;") for line in lines]
    forms = (at for at in range(len(lines)) if _is_form(lines, at))
    asides: dict[int, str] = {**dict.fromkeys(forms, msg("a line to fill in")), **letter}
    filled = [at for at, line in enumerate(lines) if has_letters(line) and at not in asides]
    levels = _headings(lines, filled)
    parts = _parts(lines, filled, levels) if 1 <= len(levels) <= _MOST_HEADINGS else {}
    notes = _notes(lines, parts)
    above = [at for at in filled if at < min(parts, default=0) and at not in levels]
    loose = [at for at in above if lines[at][0].islower() or _is_item(lines[at])]
    lists = [at for at, body in parts.items() if set(body) - notes]
    if not 2 <= len(lists) + (len(loose) > 1) <= MOST_SECTIONS:
        return _one_list(lines, filled, asides)
    titles = [at for at in filled if at < lists[0] and not _is_header(lines[at])]
    if loose or len(above) > _MOST_TITLES:
        titles = [at for at in titles if at in levels and at < above[0]]
    asides |= dict.fromkeys(notes, A_NOTE) | dict.fromkeys(levels, A_HEADING)
    asides |= dict.fromkeys(titles, A_TITLE)
    title = _name(lines[titles[0]]) if titles else ""
    rules = {at: "" for at, line in enumerate(lines) if _RULE.fullmatch(line)}
    return ListOutline(title, _names(lines, list(parts), lists), asides | rules)


def with_headings_apart(text: str) -> str:
    """For lines such as "Week 1: cat, dog, hen"."""
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    found = {at: each for at in filled if (each := _INLINE.fullmatch(lines[at].strip()))}
    if len({each[1] for each in found.values()}) < max(2, len(found)):
        return text
    are_adjacent = any(at in found and after in found for at, after in pairwise(filled))
    run_over = any(lines[at].rstrip().endswith(",") for at in found)
    series = {at: _series(each[2]) for at, each in found.items()}
    if not (are_adjacent or run_over or filled[-1] in found) or not all(series.values()):
        return text
    for at, each in found.items():
        lines[at] = f"# {each[1]}\n{series[at]}"
    return "\n".join(line for line in lines if not ("\t" in line and _is_header(line)))


def _series(text: str) -> str:
    cells = [cell for cell in text.split("\t") if cell.strip()]
    longest = max(cells, key=lambda cell: cell.count(","))
    if "," in longest or len(cells) == 1:
        return (
            longest if re.search("[,;]", longest) or len(longest.split()) > LONGEST_PHRASE else ""
        )
    return "\n".join(cells) if len(cells) >= RUN and mean_words(cells) < FEW_WORDS else ""


def _is_form(lines: list[str], at: int) -> bool:
    """Among words with blanks, "Name ___" is a field only at an edge of the page."""
    is_at_edge = at < _FIELD_LINES or not lines[at - 1] or at + _FOOT_LINES >= len(lines)
    return is_field(lines[at]) and (":" in lines[at] or is_at_edge)


def _is_item(line: str) -> bool:
    return is_marked(line) and not line.startswith("**") and not re.match(r"\*\w.*\*$", line)


def _is_header(line: str) -> bool:
    cells = [cell.strip() for cell in re.split(r"[\t,;|]", line) if cell.strip()]
    is_row = len(cells) > 1 and (_CELLS.search(line) or all(map(label_kind, cells)))
    return bool(is_row) or line.startswith("sep=")


def _name(line: str) -> str:
    return tidy(re.sub(r"^\[(.*)\]$", r"\1", line).strip('#*_=:" -'))[:LONGEST_WORD].rstrip()


def _headings(lines: list[str], filled: list[int]) -> dict[int, int]:
    """By line, its level."""
    levels = {}
    unsure: list[int] = []
    for place, at in enumerate(filled):
        line, later = lines[at], filled[place + 1 : place + 1 + _SEEN_UNDER_HEADING]
        if _CELLS.search(line):
            if _is_week_with_topic(lines, at, later[:_SEEN_UNDER_WEEK]):
                levels[at] = _NO_LEVEL
            continue
        if hashes := _HASHES.match(line):
            levels[at] = len(hashes[1])
        elif _is_item(line) or not has_letters(name := _name(line)):
            continue
        elif _is_period(name) or (
            line.rstrip("*").endswith(":") and len(name.split()) <= _LABEL_WORDS
        ):
            levels[at] = _NO_LEVEL
        elif len(unsure) <= MOST_SECTIONS and _heads(lines, at, later):
            unsure.append(at)
    if len(levels) < 2 and len(unsure) + len(levels) > 1 and not _are_spellings(lines, unsure):
        levels |= dict.fromkeys(unsure, _NO_LEVEL)
    return levels


def _is_week_with_topic(lines: list[str], at: int, later: list[int]) -> bool:
    """Whether it has a second cell, which the entries under it lack."""
    week, *others = _CELLS.split(lines[at])
    is_week = len(others) == 1 and PERIOD.fullmatch(week) and week[0].isupper()
    return bool(is_week and later) and not any(_CELLS.search(lines[each]) for each in later)


def _are_spellings(lines: list[str], unsure: list[int]) -> bool:
    """February is a heading among months, and otherwise a word to learn."""
    names = [lines[at] for at in unsure]
    months, days = (sum(n in kind.title().split("|") for n in names) for kind in (MONTHS, DAYS))
    return 0 < max(months, days) < len(names)


def _is_period(name: str) -> bool:
    if _DATE.fullmatch(name):
        return True
    if found := PERIOD.match(name):
        return not name[0].islower() or (found[0] == name and is_title(name))
    return not name[0].islower() and is_title(name) and bool(PERIOD.search(name))


def _heads(lines: list[str], at: int, later: list[int]) -> bool:
    """Whether a plain line stands over lines of another kind."""
    line = lines[at]
    if (
        _name(line)[0].islower()
        or len(line.split()) > _HEADING_WORDS
        or line[-1] in ".!?"
        or not later
    ):
        return False
    if _RULE.fullmatch(lines[at + 1]):
        return True
    end = next((b for a, b in pairwise(later) if not lines[b - 1]), len(lines))
    under = [lines[each] for each in later if each < end]
    if _BEFORE_CLUE.search(line) or "," in line:
        return False
    if len(under) > 1 and _is_item(under[0]) and _is_item(under[1]):
        return not re.match(r"\(?(?!1\D)\d", under[0])
    is_shouted = line.isupper() and len(under) > 1 and under[0].islower() and under[1].islower()
    if is_shouted and lines[0].isupper() and len(lines[0]) > _LONGEST_ACRONYM:
        return True
    if line[0] + line[-1] == "[]" and "[" not in lines[later[0]]:
        return True
    if at and lines[at - 1] and not line.startswith("**"):
        return False
    if len(under) == 1:
        return under[0].count(",") > 1
    return all(each[0].islower() for each in under[:RUN]) or all(map(_BEFORE_CLUE.search, under))


def _parts(lines: list[str], filled: list[int], levels: dict[int, int]) -> dict[int, list[int]]:
    """The lines under each heading. A week keeps its own subheadings, such as "Challenge:"."""
    weeks = {at for at in levels if PERIOD.search(lines[at])}
    parts: dict[int, list[int]] = {}
    body: list[int] = []
    week_level = 0
    for at, after in pairwise([*filled, -1]):
        if at not in levels:
            body.append(at)
        elif at in weeks or after in weeks or not week_level or _outranks(levels[at], week_level):
            body = parts[at] = []
            week_level = levels[at] if at in weeks and len(weeks) > 1 else 0
    return parts


def _outranks(level: int, other: int) -> bool:
    return level <= other and level != _NO_LEVEL


def _names(lines: list[str], headings: list[int], lists: list[int]) -> dict[int, str]:
    """Where two terms each have a "Week 1", the names say which."""
    names = {at: _name(lines[at]) for at in lists}
    if len(set(names.values())) == len(names):
        return names
    parent = ""
    for at in headings:
        if at not in names:
            parent = f"{_name(lines[at])}, "
        else:
            names[at] = _name(parent + names[at])
    return names


def _notes(lines: list[str], parts: dict[int, list[int]]) -> set[int]:
    bodies = [[at for at in body if not _is_header(lines[at])] for body in parts.values()]
    all_have_one = all(
        " " in lines[body[0]] and lines[body[0]][0].isupper() for body in bodies if body
    )
    notes: set[int] = set()
    for body in parts.values():
        notes.update(at for at in body if lines[at].startswith("// "))
        notes.update(_beside_numbers(lines, body) or _subtitle(lines, body, all_have_one))
        if first := min(_numbered(lines, body), default=0):
            notes.update(at for at in body if at < first and not _is_header(lines[at]))
        notes.update(_closing_note(lines, body))
    return notes


def _closing_note(lines: list[str], body: list[int]) -> list[int]:
    """A sentence that is set apart under the entries."""
    if len(body) < RUN or lines[body[-1] - 1] or not lines[body[-2] - 1]:
        return []
    *entries, last = (lines[at] for at in body[-SAMPLE:])
    return body[-1:] if is_statement(last) and _stands_out(last, entries) else []


def _numbered(lines: list[str], body: list[int]) -> set[int]:
    """The lines with numbers or bullets, if they are half of what isn't a few notes."""
    items = {at for at in body if _is_item(lines[at])}
    return items if len(items) > 1 and len(items) >= len(body) - len(items) - _MOST_NOTES else set()


def _beside_numbers(lines: list[str], body: list[int]) -> list[int]:
    """The sentences among numbered entries."""
    if not (marked := _numbered(lines, body)):
        return []
    has_clues = sum(bool(_BEFORE_CLUE.search(unmarked(lines[at]))) for at in marked) > 1
    return [
        at
        for at in body
        if at not in marked and is_prose(lines[at]) and not _is_header(lines[at])
        if not (has_clues and at - 1 in marked)  # It may be the rest of a clue.
    ]


def _subtitle(lines: list[str], body: list[int], is_usual: bool) -> list[int]:
    if len(body) < 2 or _is_header(first := lines[body[0]]):
        return []
    opening = body[: _LONGEST_SUBTITLE + 1]
    paragraph = [at for place, at in enumerate(opening) if at == body[0] + place]
    is_apart = paragraph != opening
    subtitle = paragraph if is_apart and (is_prose(first) or not paragraph[1:]) else body[:1]
    under = [lines[at] for at in body[len(subtitle) :][:SAMPLE]]
    is_phrase = " " in first and first[0].isupper() and not first.istitle()
    is_likely = is_prose(first) or (is_phrase and (is_apart or is_usual)) or first[0] in "*_("
    return subtitle if is_likely and _stands_out(first, under) else []


def _stands_out(line: str, entries: list[str]) -> bool:
    """Whether it lacks the clue that they have, or is wordier than they are."""
    if most(map(_BEFORE_CLUE.search, entries)):
        return not _BEFORE_CLUE.search(line)
    if most(entry[-1] in ".!?" for entry in entries):
        return False
    size = mean_words([piece for entry in entries for piece in entry.split(",")])
    if size > LONGEST_PHRASE:
        return all(entry[0].islower() for entry in entries)
    return mean_words(line.split(",")) >= size + _NOTE_EXTRA_WORDS


def _one_list(lines: list[str], filled: list[int], asides: dict[int, str]) -> ListOutline:
    notes = _beside_numbers(lines, filled) + _closing_note(lines, filled)
    first = next((at for at in filled if _is_item(lines[at])), 0)
    last_above = max((at for at in notes if at < first), default=-1)
    titles = [at for at in filled if at <= last_above and not _is_header(lines[at])]
    if asides:  # A worksheet tells the pupil what to do.
        entries = [lines[at].partition("_")[0] or "_" for at in filled[:SAMPLE]]
        edges = filled[:_HEAD_LINES] + filled[-_FOOT_LINES:]
        notes += [at for at in edges if is_statement(lines[at]) and _stands_out(lines[at], entries)]
    asides |= dict.fromkeys(notes, A_NOTE) | dict.fromkeys(titles, A_TITLE)
    return ListOutline(_name(lines[titles[0]]) if titles else "", {}, asides)
