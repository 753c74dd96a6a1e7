"""Finds the headings that part a file into several lists, and the lines that only talk of them."""

import re
from itertools import pairwise
from typing import NamedTuple

from game.classroom.reader.cells import has_letters, mean_words, tidy, unmarked
from game.classroom.reader.headings import PERIOD, SAMPLE, is_title, label_kind
from game.classroom.reader.prose import is_prose, letter_lines
from game.classroom.reader.worksheets import is_field
from game.words.lists.entries import LONGEST_WORD, MOST_SECTIONS

_INLINE = re.compile(rf"\W{{0,4}}({PERIOD.pattern}[^:\t,]{{0,40}}?)\**(?::\**|\t| [-–—] ) *(\S.*)")
_HASHES = re.compile(r"(#{1,6}) +(?=\S)")
_RULE = re.compile(r"={3,}|-{3,}")
_CELLS = re.compile(r"\t|\||[,;](?! )")
_BEFORE_CLUE = re.compile(rf"{_CELLS.pattern}| [-–—=] |: ")
_MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
_DAYS = "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday"
_MONTH = rf"(?:{_MONTHS}|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"(?i:w/?[cb]\.? \d[\d./-]+|(?:w/?[cb]\.? |(?:{_DAYS}),? )?"
    rf"(?:{_DAY} {_MONTH}|{_MONTH} {_DAY})(?:,? \d{{4}})?)"
)
_LONGEST_LINE = 300
_LONGEST_ACRONYM = 4
_NO_LEVEL = 9


class Outline(NamedTuple):
    title: str
    starts: dict[int, str]
    """By line, the name of the list that it heads. Empty if there is only one list."""
    asides: dict[int, str]
    """By line, why it is no entry."""


def outline_of(lines: list[str]) -> Outline:
    letter = dict.fromkeys(letter_lines(lines), "a note")
    lines = [line[:_LONGEST_LINE].strip(" \t,;") for line in lines]
    asides = {at: "a line to fill in" for at, line in enumerate(lines) if _is_form(lines, at, line)}
    asides |= letter
    filled = [at for at, line in enumerate(lines) if has_letters(line) and at not in asides]
    levels = _headings(lines, filled)
    parts = _parts(lines, filled, levels) if 1 <= len(levels) <= 2 * MOST_SECTIONS else {}
    notes = _notes(lines, parts)
    above = [at for at in filled if at < min(parts, default=0) and at not in levels]
    loose = [at for at in above if lines[at][0].islower() or _is_marked(lines[at])]
    lists = [at for at, body in parts.items() if set(body) - notes]
    if not 2 <= len(lists) + (len(loose) > 1) <= MOST_SECTIONS:
        return _one_list(lines, filled, asides)
    titles = [at for at in filled if at < lists[0] and not _is_header(lines[at])]
    if loose or len(above) > 3:
        titles = [at for at in titles if at in levels and at < above[0]]
    asides |= dict.fromkeys(notes, "a note") | dict.fromkeys(levels, "a heading")
    asides |= dict.fromkeys(titles, "a title")
    title = _name(lines[titles[0]]) if titles else ""
    return Outline(title, _names(lines, list(parts), lists), asides | _rules(lines))


def with_headings_apart(text: str) -> str:
    """For lines such as "Week 1: cat, dog, hen"."""
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    found = {at: each for at in filled if (each := _INLINE.fullmatch(lines[at].strip()))}
    if len({each[1] for each in found.values()}) < max(2, len(found)):
        return text
    if not any(after in found for at, after in pairwise(filled) if at in found) and (
        filled[-1] not in found and not any(lines[at].rstrip().endswith(",") for at in found)
    ):
        return text
    series = {at: _series(each[2]) for at, each in found.items()}
    if not all(series.values()):
        return text
    for at, each in found.items():
        lines[at] = f"# {each[1]}\n{series[at]}"
    return "\n".join(line for line in lines if not ("\t" in line and _is_header(line)))


def _series(text: str) -> str:
    cells = [cell for cell in text.split("\t") if cell.strip()]
    longest = max(cells, key=lambda cell: cell.count(","))
    if "," in longest or len(cells) == 1:
        return longest if re.search("[,;]", longest) or len(longest.split()) > 3 else ""
    return "\n".join(cells) if len(cells) > 2 and mean_words(cells) < 2 else ""


def _is_form(lines: list[str], at: int, line: str) -> bool:
    """Among words with blanks, "Name ___" is a field only at an edge of the page."""
    return is_field(line) and (":" in line or at < 3 or not lines[at - 1] or at + 2 >= len(lines))


def _is_marked(line: str) -> bool:
    return unmarked(line) != line and not line.startswith("**") and not re.match(r"\*\w.*\*$", line)


def _is_header(line: str) -> bool:
    cells = [cell.strip() for cell in re.split(r"[\t,;|]", line) if cell.strip()]
    is_row = len(cells) > 1 and (_CELLS.search(line) or all(map(label_kind, cells)))
    return bool(is_row) or line.startswith("sep=")


def _name(line: str) -> str:
    return tidy(re.sub(r"^\[(.*)\]$", r"\1", line).strip('#*_=:" -'))[:LONGEST_WORD].rstrip()


def _rules(lines: list[str]) -> dict[int, str]:
    return {at: "" for at, line in enumerate(lines) if _RULE.fullmatch(line)}


def _headings(lines: list[str], filled: list[int]) -> dict[int, int]:
    """By line, its level."""
    levels = {}
    unsure: list[int] = []
    for place, at in enumerate(filled):
        line = lines[at]
        if _CELLS.search(line):
            if _is_week_with_topic(lines, at, filled[place + 1 : place + 3]):
                levels[at] = _NO_LEVEL
            continue
        if hashes := _HASHES.match(line):
            levels[at] = len(hashes[1])
        elif _is_marked(line) or not has_letters(name := _name(line)):
            continue
        elif _is_period(name) or (line.rstrip("*").endswith(":") and len(name.split()) < 5):
            levels[at] = _NO_LEVEL
        elif len(unsure) <= MOST_SECTIONS and _heads(lines, at, filled[place + 1 : place + 9]):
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
    months, days = (sum(name in kind.split("|") for name in names) for kind in (_MONTHS, _DAYS))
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
    if _name(line)[0].islower() or len(line.split()) > 6 or line[-1] in ".!?" or not later:
        return False
    if _RULE.fullmatch(lines[at + 1]):
        return True
    end = next((b for a, b in pairwise(later) if not lines[b - 1]), len(lines))
    under = [lines[each] for each in later if each < end]
    if _BEFORE_CLUE.search(line) or "," in line:
        return False
    if len(under) > 1 and _is_marked(under[0]) and _is_marked(under[1]):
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
    return all(each[0].islower() for each in under[:3]) or all(map(_BEFORE_CLUE.search, under))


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
        marked = [at for at in body if _is_marked(lines[at])]
        if len(marked) > 1 and len(marked) * 2 >= len(body) - 3:
            notes.update(at for at in body if at < marked[0] and not _is_header(lines[at]))
        notes.update(_closing_note(lines, body))
    return notes


def _closing_note(lines: list[str], body: list[int]) -> list[int]:
    """A sentence that is set apart under the entries."""
    if len(body) < 3 or lines[body[-1] - 1] or not lines[body[-2] - 1]:
        return []
    last = lines[body[-1]]
    is_note = is_prose(last) and last[-1] in ".!"
    return (
        body[-1:] if is_note and _stands_out(last, [lines[at] for at in body[-SAMPLE:-1]]) else []
    )


def _beside_numbers(lines: list[str], body: list[int]) -> list[int]:
    """The sentences among numbered entries."""
    marked = {at for at in body if _is_marked(lines[at])}
    if len(marked) < 2 or len(marked) * 2 < len(body) - 3:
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
    paragraph = [at for place, at in enumerate(body[:4]) if at == body[0] + place]
    is_apart = len(paragraph) < min(4, len(body))
    subtitle = paragraph if is_apart and (is_prose(first) or not paragraph[1:]) else body[:1]
    under = [lines[at] for at in body[len(subtitle) :][:SAMPLE]]
    is_phrase = " " in first and first[0].isupper() and not first.istitle()
    is_likely = is_prose(first) or (is_phrase and (is_apart or is_usual)) or first[0] in "*_("
    return subtitle if is_likely and _stands_out(first, under) else []


def _stands_out(line: str, entries: list[str]) -> bool:
    """Whether it lacks the clue that they have, or is wordier than they are."""
    clued = sum(bool(_BEFORE_CLUE.search(entry)) for entry in entries) * 2 > len(entries)
    if clued:
        return not _BEFORE_CLUE.search(line)
    if sum(entry[-1] in ".!?" for entry in entries) * 2 > len(entries):
        return False
    size = mean_words([piece for entry in entries for piece in entry.split(",")])
    if size > 3:
        return all(entry[0].islower() for entry in entries)
    return mean_words(line.split(",")) >= size + 0.6


def _one_list(lines: list[str], filled: list[int], asides: dict[int, str]) -> Outline:
    notes = _beside_numbers(lines, filled) + _closing_note(lines, filled)
    first = next((at for at in filled if _is_marked(lines[at])), 0)
    last_above = max((at for at in notes if at < first), default=-1)
    titles = [at for at in filled if at <= last_above and not _is_header(lines[at])]
    if asides:  # A worksheet tells the pupil what to do.
        entries = [lines[at].partition("_")[0] or "_" for at in filled[:SAMPLE]]
        told = (at for at in filled[:4] + filled[-2:] if is_prose(lines[at]))
        notes += [at for at in told if lines[at][-1] in ".!" and _stands_out(lines[at], entries)]
    asides |= dict.fromkeys(notes, "a note") | dict.fromkeys(titles, "a title")
    return Outline(_name(lines[titles[0]]) if titles else "", {}, asides)
