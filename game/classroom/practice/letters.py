"""Cuts cards from a list's own letters, and sets a slip beside the right spelling."""

import unicodedata
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.core.chance import Chance
from game.words.lists.languages import language_of
from game.words.lists.marking import (
    IN_A_NUMBER,
    MarkingRules,
    bare_spelling,
    entry_key,
    spelling_of,
    spells,
)

DECOYS = 3
WORDS_SAMPLED = 300
MOST_KEYS = 40
MOST_EXTRA_LETTERS = 8
"""Of a slip that is set out. A held key would bury the right spelling."""


def letters_of(text: str) -> list[str]:
    """Unicode's grapheme clusters: an accent stays with its letter, and a conjunct is one."""
    if text.isascii():
        return list(text)
    from pyuegc import EGC  # Its tables take a while to load.

    return list(EGC(unicodedata.normalize("NFC", text)))


def spelt(word: str) -> list[str]:
    """Without a sentence's marks, which nobody has to give."""
    letters = letters_of(word)
    needed = {mark.start() for mark in IN_A_NUMBER.finditer("".join(each[0] for each in letters))}
    return [
        each for at, each in enumerate(letters) if each == " " or at in needed or spelling_of(each)
    ]


@lru_cache(maxsize=4096)
def same(wanted: str, typed: str, rules: MarkingRules) -> bool:
    """Of two letters. No accent is forgiven."""
    return typed == wanted or spells(typed, wanted, rules._replace(strict=True))


class Cutter:
    def __init__(self, answers: Iterable[str], rules: MarkingRules) -> None:
        found = {letter for word in islice(answers, WORDS_SAMPLED) for letter in spelt(word)}
        self._letters = sorted(letter for letter in found if letter[0].isalpha())
        self._own = language_of(rules.language).letters
        self._is_strict = rules.strict

    @property
    def keys(self) -> tuple[str, ...]:
        """The letters that a keyboard may lack. They are the same for every word."""
        needed = {_key_for(letter) for letter in self._letters if not letter.isascii()}
        extra = {letter for letter in self._own if letter.isalpha()} if needed else set()
        keys = needed | extra if len(needed | extra) <= MOST_KEYS else needed
        return tuple(sorted(keys)[:MOST_KEYS])

    def hand(self, answer: str, chance: Chance) -> list[str]:
        cards = spelt(answer)
        held = set(map(spelling_of, cards))
        # A lone capital would stand out, so a decoy has the case of the word's last letter.
        in_case = str.upper if answer.isupper() else str.lower
        others = sorted({in_case(each) for each in self._letters if spelling_of(each) not in held})
        twins = [in_case(bare_spelling(card)) for card in cards if not card.isascii()]
        twins = [each for each in twins if len(each) == 1 and each.lower() not in held]
        decoys = dict.fromkeys([*(twins[:1] if self._is_strict else ()), *chance.shuffled(others)])
        # A list of one word has no other letters, so some of its own come twice.
        spares = [*decoys, *chance.shuffled(cards)][:DECOYS]
        for _ in range(DECOYS + len(cards)):
            hand = chance.shuffled([*cards, *spares])
            if "".join(cards) not in "".join(hand):
                break
        return hand


def _key_for(letter: str) -> str:
    """Small and without vowel points, but otherwise as the list writes it."""
    small = letter.lower()
    return letter if letter == "İ" else entry_key(small) or small


class Fit(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    MISSING = "missing"
    EXTRA = "extra"


class Pair(NamedTuple):
    typed: str
    wanted: str
    fit: Fit


def compared(typed: str, answer: str, rules: MarkingRules) -> list[Pair]:
    """Letter by letter, with as few faults as will explain the difference."""
    wanted = spelt(answer)
    given = spelt(typed)[: len(wanted) + MOST_EXTRA_LETTERS]
    right = _right_at_first(given, wanted, rules)
    pairs = [Pair(*each, Fit.RIGHT) for each in zip(given[:right], wanted, strict=False)]
    given, wanted, i, j = given[right:], wanted[right:], 0, 0
    faults = _faults(given, wanted, rules)
    while i < len(given) or j < len(wanted):
        both = i < len(given) and j < len(wanted)
        if both and faults[i][j] == faults[i + 1][j + 1] + (not same(wanted[j], given[i], rules)):
            fit = Fit.RIGHT if same(wanted[j], given[i], rules) else Fit.WRONG
            pairs.append(Pair(given[i], wanted[j], fit))
        elif j < len(wanted) and faults[i][j] == faults[i][j + 1] + 1:
            pairs.append(Pair("", wanted[j], Fit.MISSING))
        else:
            pairs.append(Pair(given[i], "", Fit.EXTRA))
        i, j = i + bool(pairs[-1].typed), j + bool(pairs[-1].wanted)
    return pairs


def _faults(given: Sequence[str], wanted: Sequence[str], rules: MarkingRules) -> list[list[int]]:
    """The edit distance between every two tails."""
    rows = [[len(wanted) - j for j in range(len(wanted) + 1)]]
    alike = {(a, b): same(b, a, rules) for a in set(given) for b in set(wanted)}
    for letter in reversed(given):
        below, row = rows[0], [rows[0][-1] + 1]
        for j in reversed(range(len(wanted))):
            swap = below[j + 1] + (not alike[letter, wanted[j]])
            row.insert(0, min(swap, below[j] + 1, row[0] + 1))
        rows.insert(0, row)
    return rows


def with_hint(typed: str, answer: str, rules: MarkingRules) -> str:
    """As much as was right, and one letter more."""
    given, wanted = spelt(typed), spelt(answer)
    right = _right_at_first(given, wanted, rules._replace(capitals_count=False))
    return "".join(wanted[: right + 1])


def _right_at_first(given: Sequence[str], wanted: Sequence[str], rules: MarkingRules) -> int:
    right = 0
    while right < min(len(given), len(wanted)) and same(wanted[right], given[right], rules):
        right += 1
    return right


def most_hints(answer: str) -> int:
    return max(1, len(spelt(answer)) // 2)
