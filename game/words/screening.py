"""Whether typed text should wait for someone's yes before others see it.

It doubts far more than `decency` refuses, and is sometimes wrong, so it must never cost anyone
their place or their turn.
"""

import re
import unicodedata
from typing import Any

from game.core.codec import from_json
from game.words.alphabets import ENGLISH
from game.words.decency import ALSO_NAMES, is_offensive
from game.words.dictionary import Dictionary

_BETWEEN_WORDS = re.compile(r"[\s_.,:;+~=-]+")
_BETWEEN_LETTERS = re.compile(r"(?<=(?<!\S)\S) (?=\S(?!\S))")
# By Unicode's blocks, since its names for letters come only with Python's cold half.
_LATIN = re.compile(
    "[A-\u02af\u1d00-\u1eff\u2071-\u2184\u2c60-\u2c7f\ua722-\ua7ff\uab30-\uab68\ufb00-\ufb06"
    "\uff21-\uff5a]"
)
_AROUND_A_WORD = re.compile(r"^(?:[\W\d]|xx)+|(?:[\W\d]|xx)+$")
_TITLES = frozenset({"MR", "MRS", "MS", "DR", "LIL", "UR"})
SHORTEST_PADDED = 4


class Screening:
    def __init__(self, text: str) -> None:
        data = from_json(dict[str, Any], text)
        self._patterns = re.compile("|".join(data["patterns"]), re.ASCII)
        self._innocent = re.compile("|".join(map(re.escape, data["innocent"])))
        self._letters = str.maketrans(data["letters"])
        self._repeats = re.compile(rf"([^{data['doubles']}])\1+|((.)\3)\3+")
        self._words, self._names = frozenset(data["words"]), frozenset(data["names"])
        self._not_names = frozenset(data["not names"])
        self._roots: list[str] = data["roots"]

    def doubts(self, text: str, dictionary: Dictionary, is_name: bool = False) -> bool:
        """Any word of it, or all of them run together, in any language or disguise."""
        seen = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
        spaced = _BETWEEN_WORDS.sub(" ", "".join(seen))
        words = _BETWEEN_LETTERS.sub("", spaced).split()
        whole = "".join(words).lower()
        if len(words) > 1 and self._is_spelt_out(whole, dictionary):
            return True
        if is_name:
            words = self._less_real_names(words, dictionary)
            if any(ENGLISH.fold(self._plain(word.lower())) in self._not_names for word in words):
                return True
        return any(self._is_doubtful(word.lower(), dictionary, is_name) for word in words)

    def _less_real_names(self, words: list[str], dictionary: Dictionary) -> list[str]:
        """Dick is a name beside Whittington, but not alone, or beside Big or Mr."""
        others = set(map(ENGLISH.fold, words)) - ALSO_NAMES
        is_full_name = others and not any(
            each in _TITLES or dictionary.knows(each, everyday=True) for each in others
        )
        excused = self._names | ALSO_NAMES if is_full_name else self._names
        return [word for word in words if ENGLISH.fold(word) not in excused]

    def _is_spelt_out(self, whole: str, dictionary: Dictionary) -> bool:
        """Only the whole counts, since two harmless names often hold a bad word between them."""
        return whole.upper() not in self._names and any(
            each in self._words
            or dictionary.offence(each.upper())
            or self._patterns.fullmatch(each)
            for each in (whole, self._plain(whole))
        )

    def _is_doubtful(self, word: str, dictionary: Dictionary, is_name: bool) -> bool:
        spellings = " ".join({word, self._plain(word), ENGLISH.fold(word).lower()})
        if any(root in spellings for root in self._roots):
            return True
        # Too many real names hold a bad word, as Yoshito does.
        if not (is_name and word.isalpha()) and self._is_padded(word, dictionary):
            return True
        readings = {word, _AROUND_A_WORD.sub("", word)}
        if not (dictionary.knows(word.upper(), everyday=True) or _is_in_another_script(word)):
            parts = (part for each in readings for part in self._innocent.split(each))
            if any(self._patterns.search(self._plain(part)) for part in parts):
                return True
            readings |= set(map(self._plain, readings))
        return any(each in self._words or is_offensive(each, dictionary) for each in readings)

    def _is_padded(self, word: str, dictionary: Dictionary) -> bool:
        """With a letter at each end, to fit a race's cards."""
        core = self._plain(word[1:-1])
        is_bad = core in self._words or bool(dictionary.offence(core.upper()))
        return is_bad and len(core) >= SHORTEST_PADDED and not dictionary.knows(word.upper())

    def _plain(self, word: str) -> str:
        """As obscenity reads it: `$h111t` is `shit`."""
        return self._repeats.sub(r"\1\2", word.translate(self._letters))


def _is_in_another_script(word: str) -> bool:
    """Then its letters are its own, and no disguise for ours."""
    return word.isalpha() and not _LATIN.search(word)
