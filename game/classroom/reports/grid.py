"""What a lesson's slips add up to: the grid, the hardest words, and who is missing."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.teaching.results import Mark, Slip
from game.words.class_lists.marking import bare_spelling, spelling_of

RIGHT, NO_ANSWER, NO_NAME = "✓", "(no answer)", "(no name)"


class Row(NamedTuple):
    slip: Slip
    is_repeat: bool
    marks: dict[str, Mark]


class Hard(NamedTuple):
    word: str
    missed: int
    tried: int
    slips: list[tuple[str, int]]
    """Its misspellings, commonest first."""


def date_of(slip: Slip) -> str:
    return "{}-{:02}-{:02}".format(*time.gmtime(slip.time)[:3])


def cell_text(mark: Mark | None) -> str:
    if not (mark and mark.tries):
        return ""
    return RIGHT if mark.right else mark.typed or NO_ANSWER


class Grid:
    def __init__(self, slips: Sequence[Slip], roll: Sequence[str]) -> None:
        self.lesson, self.date = slips[0].lesson, date_of(slips[0])
        self.title = self.lesson.title or self.lesson.activity
        longest_first = sorted(slips, key=lambda slip: -len(slip.marks))
        self.words = list(dict.fromkeys(m.word for slip in longest_first for m in slip.marks))
        self.rows: list[Row] = []
        self._first_tries: dict[tuple[str, str], Mark] = {}
        seen = set()
        for slip in sorted(slips, key=lambda slip: (_pupil(slip), slip.time, slip.earlier_goes)):
            is_repeat = _pupil(slip) in seen or slip.earlier_goes > 0
            seen.add(_pupil(slip))
            self.rows.append(Row(slip, is_repeat, {mark.word: mark for mark in slip.marks}))
            for mark in slip.tried:
                self._first_tries.setdefault((_pupil(slip), mark.word), mark)
        self.pupils = len(seen)
        names = list(dict.fromkeys(row.slip.name for row in self.rows))
        self.missing, self.strangers = _against_roll(names, roll)

    @property
    def hardest(self) -> list[Hard]:
        """By each pupil's very first try, so that a repeat hides nothing."""
        tries: dict[str, list[Mark]] = {word: [] for word in self.words}
        for (_, word), mark in self._first_tries.items():
            tries[word].append(mark)
        words = [
            Hard(
                word,
                sum(mark.is_miss for mark in marks),
                len(marks),
                Counter(spelling_of(mark.typed) for mark in marks if mark.typed).most_common(),
            )
            for word, marks in tries.items()
        ]
        missed = (each for each in words if each.missed)
        return sorted(missed, key=lambda each: (-each.missed, each.tried))

    def table(self) -> list[list[str | int]]:
        """For a spreadsheet: first tries, and then each word's tries and hints."""
        head = ["Pupil", "Repeat", "Right first time", "Words tried", "Score", *self.words]
        head += [f"{figure}: {word}" for figure in ("Tries", "Hints") for word in self.words]
        rows: list[list[str | int]] = [[*head, "Cards", "Date", "List", "Activity"]]
        for slip, is_repeat, by_word in self.rows:
            marks = [by_word.get(word, Mark(word)) for word in self.words]
            rows.append(
                [
                    *(slip.name or NO_NAME, "repeat" if is_repeat else ""),
                    *(sum(mark.right for mark in marks), len(slip.tried), slip.score),
                    *map(cell_text, marks),
                    *(mark.tries or "" for mark in marks),
                    *(mark.hints if mark.tries else "" for mark in marks),
                    "yes" if any(mark.cards for mark in marks) else "no",
                    *(date_of(slip), self.lesson.title, self.lesson.activity),
                ]
            )
        blanks = [""] * (len(rows[0]) - 2)
        return rows + [[name, "missing", *blanks] for name in self.missing]


def _pupil(slip: Slip) -> str:
    return spelling_of(slip.name) or slip.id


def _against_roll(names: Sequence[str], roll: Sequence[str]) -> tuple[list[str], list[str]]:
    """Who on the roll has no slip, and which slips' names aren't on it."""
    missing, strangers, matched = list(roll), [], set()
    for name in sorted(names, key=lambda name: -len(name)):
        exact = [each for each in roll if bare_spelling(each) == bare_spelling(name)]
        alike = exact[:1] or [each for each in roll if _could_be(name, each)]
        if len(alike) != 1 and roll:
            strangers.append(name)
        elif alike and bare_spelling(name) not in matched and alike[0] in missing:
            matched.add(bare_spelling(name))
            missing.remove(alike[0])
    return missing, strangers


def _could_be(name: str, listed: str) -> bool:
    """“Amira” or “Amira K” for “Khan, Amira”, and “Amira Khan” for “Amira”."""
    few, many = sorted(([*map(bare_spelling, e.split())] for e in (name, listed)), key=len)
    return bool(set(few) & set(many)) and all(
        any(other.startswith(part) or part.startswith(other) for other in many if other)
        for part in few
    )
