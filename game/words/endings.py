"""Whether one word is another with an ending, as Siamese Rummy scores it."""

from functools import lru_cache

from game.words import english_spelling, hebrew_spelling
from game.words.packed import PackedWords


def ending_entry(old: str, new: str) -> str:
    """The old word, a "_" for each letter that it loses, and what it gains: BAKE|_ING."""
    kept = len(old)
    while not new.startswith(old[:kept]):
        kept -= 1
    return f"{old}|{'_' * (len(old) - kept)}{new[kept:]}"


def is_spelt_as_ending(old: str, new: str) -> bool:
    """By spelling alone, which is all there is to go on for a word that the dictionary lacks."""
    return new in _regular_forms(old)


@lru_cache(maxsize=64)
def _regular_forms(word: str) -> list[str]:
    forms = english_spelling.with_endings if word.isascii() else hebrew_spelling.with_endings
    return forms(word)


class Endings:
    def __init__(self, text: str) -> None:
        self._entries = PackedWords(text)

    def is_ending(self, old: str, new: str) -> bool:
        """Whether `new` keeps `old` as its root, and is its plural, past, -ING or -S form."""
        return self._entries.flag(ending_entry(old, new)) is not None
