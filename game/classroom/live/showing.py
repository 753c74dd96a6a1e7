"""Which of the things that pupils type the projector may show unasked."""

import re
from bisect import bisect_left
from difflib import SequenceMatcher
from functools import cache, lru_cache, partial

from game.classroom.live.register import Register
from game.classroom.live.work import FILTER
from game.core.game import LEVELS
from game.core.rules import Words
from game.words.alphabets import ENGLISH
from game.words.data import SCREENING
from game.words.lists.giveaways import NEAR_ENOUGH

MOST_STRAY_LETTERS = 2
"""In a misspelling, that the word lacks. More would leave room for a message."""


class Showing:
    """It knows what is harmless, since no list could know every insult."""

    def __init__(self, words: Words, register: Register) -> None:
        self._dictionary = words[FILTER]
        self._register = register
        self._doubts = cache(partial(words[SCREENING].doubts, dictionary=self._dictionary))

    def is_harmless(self, typed: str) -> bool:
        """One word that a bot might play, and that is no part of a pupil's name."""
        word, mild = ENGLISH.fold(typed), self._dictionary.vocabulary(LEVELS[-1])
        at = bisect_left(mild, word)
        names = ENGLISH.fold(" ".join(each.name for each in self._register.pupils.values()))
        return (
            word in mild[at : at + 1]
            and word not in re.findall("[A-Z]+", names)
            and not self._doubts(typed)
        )

    def is_fit_misspelling(self, typed: str, word: str) -> bool:
        return self.is_harmless(typed) or (_is_like(typed, word) and not self._doubts(typed))


@lru_cache(maxsize=1024)
def _is_like(typed: str, word: str) -> bool:
    typed = ENGLISH.fold(typed)
    matcher = SequenceMatcher(None, typed, ENGLISH.fold(word))
    stray = len(typed) - sum(each.size for each in matcher.get_matching_blocks())
    return stray <= MOST_STRAY_LETTERS and matcher.ratio() >= NEAR_ENOUGH
