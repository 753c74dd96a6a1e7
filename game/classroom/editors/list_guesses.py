"""What a list's words say of its settings: their language, and whether capitals count (C12)."""

import re
from collections.abc import Sequence

from game.classroom.reader.vocabulary import DAYS, MONTHS
from game.words.alphabets import ENGLISH
from game.words.data import dictionary_file
from game.words.dictionary import Dictionary
from game.words.lists.languages import (
    WORDS_SAMPLED,
    guess_language,
    has_own_script,
    shown_language,
    split_article,
)

ENGLISH_WORDS = dictionary_file(ENGLISH.id)
_CALENDAR = re.compile(f"{DAYS}|{MONTHS}", re.IGNORECASE)
_GERMAN_NOUN = re.compile(r"\w{2,}(?:ung|heit|keit|schaft|tion|tät|nis|tum|tag|erin)")
_LONG_WORD = 7
"""The dictionary's shorter rare words are often other languages' common ones: casa, noir."""


def language_shown(words: Sequence[str], english: Dictionary | None) -> str:
    """Empty if the teacher must say."""
    sample = words[:WORDS_SAMPLED]
    shown, likely = shown_language(sample), guess_language(sample)
    if has_own_script(shown):
        return shown
    # “La table” is French, though the dictionary has both words.
    if not english or (likely != "en" and any(split_article(word, likely)[0] for word in sample)):
        return shown
    parts = [part for word in sample for part in re.findall(r"[^\W\d_]+", word)]
    parts = [part for part in parts if len(part) > 2] or parts
    plain = [part for part in parts if part.isascii()]
    known = sum(_is_english(part, english) for part in (plain if shown else parts))
    return "en" if parts and 3 * known >= 2 * len(parts) else shown


def capitals_matter(words: Sequence[str], language: str, english: Dictionary | None) -> bool:
    """A phone gives the first entry a capital, and a word processor every one: those don't."""
    cased = [word for word in words if word.lower() != word.upper()]
    capitalised = [word for word in cased if word != word.lower()]
    if not capitalised or 2 * sum(map(str.isupper, cased)) > len(cased):
        return False

    def is_meant(word: str) -> bool:
        return not word[0].isupper() or _takes_a_capital(word, language, english)

    def is_surely_meant(word: str) -> bool:
        """We have no German dictionary to tell “Groß” from “Fuß”."""
        is_doubtful = language.partition("-")[0] == "de" and word[0].isupper()
        return bool(_GERMAN_NOUN.fullmatch(word)) if is_doubtful else is_meant(word)

    # A last line is left as it was typed, until Enter is pressed.
    if all(word[0].isupper() for word in cased[:-1] or cased):
        sample = capitalised[:WORDS_SAMPLED]
        return 3 * sum(map(is_surely_meant, sample)) > 2 * len(sample)
    return is_meant(cased[0]) if capitalised[1:] else is_surely_meant(cased[0])


def _is_english(word: str, english: Dictionary) -> bool:
    is_known = english.knows(ENGLISH.fold(word), everyday=len(word) < _LONG_WORD)
    return is_known or bool(_CALENDAR.fullmatch(word))


def _takes_a_capital(word: str, language: str, english: Dictionary | None) -> bool:
    first = re.split(r"\W", word)[0]
    match language.partition("-")[0]:
        case "de":  # A noun, and not an article or a verb.
            return not (split_article(word, language)[0] or first.endswith("en"))
        case "en" if first == "I" or _CALENDAR.fullmatch(first):
            return True
        case "en":
            return english is not None and not english.knows(ENGLISH.fold(first))
    return False
