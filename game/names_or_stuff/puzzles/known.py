"""The answers that people know for some letters, and the par that they set."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.rules import Words
from game.names_or_stuff.rules.judging import DICTIONARY, category_of
from game.names_or_stuff.rules.state import State, fitting_pair
from game.words import answers
from game.words.category import Category, Entry
from game.words.decency import is_offensive
from game.words.dictionary import Dictionary

MOST_PAIRS = 12
HIGHEST_PAR = 12
EASY, FAMILIAR = 0, 1
TWELFTHS_ASKED = {EASY: 8, FAMILIAR: 3}
"""Par is two thirds of the easy answers and a quarter of the familiar ones."""


class Known(NamedTuple):
    word: str
    identity: str
    pair: str
    ease: int


def known_answers(state: State, words: Words) -> tuple[Known, ...]:
    """Found or not, the easiest first."""
    category = category_of(state.settings, words)
    if not category:
        return ()
    if state.settings.class_list:
        return _of_own_list(category, state.showing)
    return _of_our_list(category, state.showing, words[DICTIONARY])


def par_of(known: Sequence[Known]) -> int:
    return max(1, min(HIGHEST_PAR, sum(TWELFTHS_ASKED[each.ease] for each in known) // 12))


@lru_cache(maxsize=4)
def _of_own_list(category: Category, letters: str) -> tuple[Known, ...]:
    known = (
        Known(entry.word, entry.identity, pair, EASY) for pair, entry in _fitting(category, letters)
    )
    return _in_richest_pairs(list(known))


@lru_cache(maxsize=4)
def _of_our_list(category: Category, letters: str, dictionary: Dictionary) -> tuple[Known, ...]:
    known = [
        Known(entry.word, entry.identity, pair, ease)
        for pair, entry in _fitting(category, letters)
        if (ease := _ease(entry, category.is_names)) <= FAMILIAR
        and not entry.word.isupper()
        and not is_offensive(entry.word, dictionary, category.is_names)
    ]
    known.sort(key=lambda each: (each.ease, len(each.word), each.word))
    return _in_richest_pairs(list(_without_near_duplicates(known, category.is_names)))


def _fitting(category: Category, letters: str) -> Iterator[tuple[str, Entry]]:
    distinct = sorted(set(letters))
    for pair in (first + last for first in distinct for last in distinct):
        for entry in category.core_for(pair):
            if fitting_pair(entry.pairs, letters) == pair:
                yield pair, entry


def _ease(entry: Entry, names: bool) -> int:
    """A phrase is slower to come to mind than a word, and fewer people know the second rank."""
    return 2 * entry.tier if names else entry.tier + (" " in entry.word)


def _without_near_duplicates(known: Sequence[Known], names: bool) -> Iterator[Known]:
    """Oak and oak tree are one idea, and so are two presidents called George Bush."""
    seen: set[str] = set()
    for each in known:
        parts = answers.name_keys(each.word) if names else answers.name_words(each.word)
        if seen.isdisjoint(parts):
            yield each
        seen.update(parts)


def _in_richest_pairs(known: Sequence[Known]) -> tuple[Known, ...]:
    """A table has room for only so many."""
    richest = dict(Counter(each.pair for each in known).most_common(MOST_PAIRS))
    return tuple(each for each in known if each.pair in richest)
