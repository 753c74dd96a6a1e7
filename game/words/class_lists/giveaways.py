"""What helps a pupil towards an entry without giving it away: its clue, and seeing a near miss."""

import re
import unicodedata
from collections.abc import Iterable

from game.words.class_lists.entries import ListEntry
from game.words.class_lists.languages import split_article
from game.words.class_lists.marking import bare_letter, bare_spelling

BLANK = "___"
NEAR_ENOUGH = 0.57
"""Takes “sed” for “said”, so it suits only a choice among a few entries."""


def safe_clue(entry: ListEntry, language: str) -> str:
    """With the word blanked wherever it stands, or "" if nothing else is left of it."""
    composed = unicodedata.normalize("NFC", entry.clue)
    clue = "".join(char for char in composed if not unicodedata.combining(char))
    for form in (entry.word, split_article(entry.word, language)[1]):
        for found in reversed(list(re.finditer(_pattern(form), _flattened(clue)))):
            clue = clue[: found.start()] + BLANK + clue[found.end() :]
    return "" if not bare_spelling(clue) else clue if BLANK in clue else entry.clue


def _flattened(text: str) -> str:
    """One plain letter or a space for each character, so that places stay the same."""
    return "".join(bare_letter(char.lower()[0])[:1] or " " for char in text)


def _pattern(word: str) -> str:
    """A short word is blanked only where it begins one: “cats”, but not “scatter”."""
    composed = unicodedata.normalize("NFC", word)
    parts = _flattened("".join(c for c in composed if not unicodedata.combining(c))).split()
    size, letters = len("".join(parts)), " *".join(map(re.escape, parts))
    if size < 3:
        return rf"\b{letters}\b" if size else "(?!)"
    # Hebrew joins “the” and “and” to the front of a word.
    return rf"\b{letters}" if size == 3 and letters.isascii() else letters


def likeliest_meant(typed: str, words: Iterable[str], cutoff: float = NEAR_ENOUGH) -> str:
    """The one of the words that the text is a slip for, or ""."""
    from difflib import get_close_matches

    by_letters = {bare_spelling(word): word for word in reversed(list(words))}
    closest = get_close_matches(bare_spelling(typed), by_letters, 1, cutoff)
    return by_letters[closest[0]] if closest else ""
