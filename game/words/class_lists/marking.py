"""Which entry of a class list a pupil has typed, accents, apostrophes and spaces included (C9)."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from game.words.class_lists.languages import split_article

_APOSTROPHES = str.maketrans(
    dict.fromkeys("\u2018’`\u00b4\u02bc\u05f3", "'") | dict.fromkeys("\u2010\u2011–", "-")
)
_OPTIONAL = re.compile(
    "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652\u200e\u200f]"
    "|(?<=[\u0400-\u04ff])\u0301|(?<=i)\u0307|[.!?¿¡]"
)
"""Vowel points, stress marks and a sentence's marks, which are no part of a spelling."""
_PLAINER = {
    "ß": "ss",
    "æ": "ae",
    "œ": "oe",
    "ø": "o",
    "ł": "l",
    "đ": "d",
    "\u0131": "i",
    "ς": "\u03c3",
    "й": "й",
    "ї": "ї",
}
"""Unicode doesn't split the first seven, and the last two are letters in their own right."""


def spelling_of(text: str) -> str:
    """What is the same for two ways of typing one word. Capitals make no difference."""
    lower = unicodedata.normalize("NFC", text.translate(_APOSTROPHES)).lower()
    return " ".join(_OPTIONAL.sub("", lower).split())


@lru_cache(maxsize=512)
def bare_letter(letter: str) -> str:
    """A small letter without its accent. Nothing is left of a space or an apostrophe."""
    base = _PLAINER.get(letter) or unicodedata.normalize("NFD", letter)[0]
    return base if base.isalnum() or unicodedata.category(base).startswith("M") else ""


def bare_spelling(text: str) -> str:
    return "".join(map(bare_letter, spelling_of(text)))


class Marking:
    """Built once for a list, since a game asks it at every keystroke."""

    def __init__(
        self, words: Iterable[str], language: str, strict: bool, articles_optional: bool
    ) -> None:
        self._strict = strict
        self._whole: dict[str, str] = {}
        self._by_letters: dict[str, list[tuple[str, str]]] = {}
        for word in words:
            self._whole.setdefault(spelling_of(word), word)
            for form in {word, split_article(word, language)[1] if articles_optional else word}:
                alike = self._by_letters.setdefault(bare_spelling(form), [])
                alike.append((spelling_of(form), word))

    def candidates(self, typed: str) -> list[str]:
        """The entries that could be meant, as they are written."""
        spelling = spelling_of(typed)
        if spelling in self._whole:
            return [self._whole[spelling]]
        alike = self._by_letters.get(bare_spelling(typed), [])
        found = [word for form, word in alike if form == spelling]
        if not found and not self._strict:
            found = [word for form, word in alike if _only_lacks_marks(spelling, form)]
        return list(dict.fromkeys(found))

    def entry_meant(self, typed: str) -> str | None:
        found = self.candidates(typed)
        return found[0] if len(found) == 1 else None


def _only_lacks_marks(typed: str, form: str) -> bool:
    """An accent left out is forgiven, and a wrong one is not."""
    return bool(typed) and bool(re.fullmatch("".join(_either(form)), typed))


def _either(form: str) -> Iterator[str]:
    for letter in form:
        plainer = bare_letter(letter) or (" ?" if letter == "-" else "")
        yield f"(?:{re.escape(letter)}|{plainer})" if plainer != letter else letter
