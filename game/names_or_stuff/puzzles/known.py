"""The answers that people know for some letters, and the par that they set."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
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
    dictionary = None if state.settings.class_list else words[DICTIONARY]
    return _known(category, state.showing, dictionary) if category else ()


def par_of(known: Sequence[Known]) -> int:
    return max(1, min(HIGHEST_PAR, sum(TWELFTHS_ASKED[each.ease] for each in known) // 12))


@lru_cache(maxsize=8)
def _known(category: Category, letters: str, dictionary: Dictionary | None) -> tuple[Known, ...]:
    """With no dictionary the list is the player's own, and all of it is easy."""
    fitting = [
        (pair, entry)
        for pair in map("".join, product(sorted(set(letters)), repeat=2))
        for entry in category.core_for(pair)
        if fitting_pair(entry.pairs, letters) == pair
    ]
    if dictionary:
        known = list(_well_known(fitting, category.is_names, dictionary))
    else:
        known = [Known(entry.word, entry.identity, pair, EASY) for pair, entry in fitting]
    # A table has room for only so many pairs.
    richest = dict(Counter(each.pair for each in known).most_common(MOST_PAIRS))
    return tuple(each for each in known if each.pair in richest)


def _well_known(
    fitting: list[tuple[str, Entry]], names: bool, dictionary: Dictionary
) -> Iterator[Known]:
    known = []
    for pair, (word, identity, tier, _) in fitting:
        # A phrase is slower to come to mind than a word, and fewer people know the second rank.
        ease = 2 * tier if names else tier + (" " in word)
        if ease <= FAMILIAR and not word.isupper() and not is_offensive(word, dictionary, names):
            known.append(Known(word, identity, pair, ease))
    # Oak and oak tree are one idea, and so are two presidents called George Bush.
    seen: set[str] = set()
    for each in sorted(known, key=lambda each: (each.ease, len(each.word), each.word)):
        parts = answers.name_keys(each.word) if names else answers.name_words(each.word)
        if seen.isdisjoint(parts):
            yield each
        seen.update(parts)
