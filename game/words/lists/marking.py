"""Which entry of a class list a pupil has typed, by the list's language and settings (C9, C12)."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.words.lists.answer_forms import answer_forms
from game.words.lists.languages import split_article

_APOSTROPHES = str.maketrans(
    dict.fromkeys("\u2018’`\u00b4\u02bc\u05f3", "'") | dict.fromkeys("\u2010\u2011–", "-")
)
_OPTIONAL = re.compile(
    "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652\u200e\u200f]"
    "|(?<=[\u0400-\u04ff])\u0301|(?<=i)\u0307|[.!?¿¡]"
)
"""Vowel points, stress marks and a sentence's marks, which are no part of a spelling."""
_UNSPELT = re.compile(rf"(?!(?<=\d)\.\d)(?:{_OPTIONAL.pattern})")
"""Those marks, unless one is a decimal point."""
IN_A_NUMBER = re.compile(r"(?<=\d)(?:[./:]|,(?!\d{3}\b))(?=\d)|(?<!\S)-(?=\d)")
"""The marks without which it would be another number."""
_QUOTES = str.maketrans(dict.fromkeys("“”„«»", '"'))
_PERSIAN_DIGITS = {0x6F0 + digit: 0x660 + digit for digit in range(10)}
_OTHER_KEYBOARDS = (
    _APOSTROPHES
    | _QUOTES
    | _PERSIAN_DIGITS
    | str.maketrans(
        # Romanian's cedillas, Persian's kaf and yeh, and Japanese voicing marks typed on their own.
        "șțȘȚ\u06a9\u06cc\u309b\u309c",
        "şţŞŢ\u0643\u064a\u3099\u309a",
        # Other scripts' full stops and question marks, the stroke that stretches Arabic,
        # and what a keyboard may leave unseen.
        "\u3002\uff61\u0964\u061f\u06d4\u0640\u200b\ufeff\u00ad",
    )
)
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
    "ў": "ў",
}
"""Unicode doesn't split the first eight, and the last three are letters in their own right."""
_END_OF_ACCENTS = "\u0700"
"""In the scripts after Arabic, a mark makes another letter."""
_NORDIC = {"å": "aa", "ø": "oe"}
_SPELT_OUT = {"de": {"ä": "ae", "ö": "oe", "ü": "ue"}, "da": _NORDIC, "nb": _NORDIC}
_WITH_DOTLESS_I = ("tr", "az")
_YEHS = "\u064a\u0649"
_WITH_ONE_YEH = ("fa", "ur")
"""Their yeh has no dots at the end of a word, where Arabic has two letters."""
_VOWELS = str.maketrans("", "", f"aeiou{_YEHS}")
_WITHOUT_TONOS = dict(zip("άέήίόύώΐΰ", "αεηιουωϊϋ", strict=True))


class MarkingRules(NamedTuple):
    """What a `Marking` takes besides the words, in a form that a game's state can hold."""

    language: str = ""
    strict: bool = False
    articles_optional: bool = False
    capitals_count: bool = False
    entries_whole: bool = False
    """Brackets and all, as in games by the earlier rules."""

    def forms(self, word: str) -> list[str]:
        """What may be given for an entry. The first is what is asked for."""
        return [word] if self.entries_whole else answer_forms(word)

    def noun(self, form: str) -> str:
        """Without an article that needn't be given."""
        return split_article(form, self.language)[1] if self.articles_optional else form


def entry_key(text: str) -> str:
    """A game takes entries with one key for one word. Saves replay by it, so it never changes."""
    lower = unicodedata.normalize("NFC", text.translate(_APOSTROPHES)).lower()
    return " ".join(_OPTIONAL.sub("", lower).split())


@lru_cache(maxsize=512)
def spelling_of(text: str) -> str:
    """What is the same for two ways of typing one word. Capitals make no difference."""
    return entry_key(_as_typed(text))


@lru_cache(maxsize=512)
def bare_letter(letter: str) -> str:
    """A small letter without its accent. Nothing is left of a space or an apostrophe."""
    base = _PLAINER.get(letter) or unicodedata.normalize("NFD", letter)[0]
    base = base if base < _END_OF_ACCENTS else letter
    return base if base.isalnum() or unicodedata.category(base).startswith("M") else ""


def bare_spelling(text: str) -> str:
    return "".join(map(bare_letter, spelling_of(text)))


def spells(typed: str, form: str, rules: MarkingRules) -> bool:
    """Unless the rules are strict an accent may be left out, but never be wrong."""
    rests = {_as_typed(typed)} - {""}
    form, in_capitals = _as_typed(form), typed.isupper() and len(typed) > 1
    needed = {mark.start() for mark in IN_A_NUMBER.finditer(form)}
    for at, letter in enumerate(form):
        ways = frozenset(letter) if at in needed else _ways_to_type(letter, rules)
        if in_capitals and letter.lower() in _WITHOUT_TONOS:  # As Greek is written in capitals.
            ways |= {_WITHOUT_TONOS[letter.lower()].upper()}
        rests = {rest.removeprefix(way) for rest in rests for way in ways if rest.startswith(way)}
    return "" in rests


class Marking:
    """Built once for a list, since a game asks it at every keystroke."""

    def __init__(self, words: Iterable[str], rules: MarkingRules) -> None:
        self.rules = rules
        self._alike: dict[str, list[tuple[str, str]]] = {}
        for word in words:
            forms = {word, *rules.forms(word)}
            for form in forms | set(map(rules.noun, forms)):
                self._alike.setdefault(_outline(form), []).append((form, word))

    def candidates(self, typed: str) -> list[str]:
        """The entries that could be meant, as they are written."""
        exact = self._spelt_by(typed, self.rules._replace(strict=True))
        whole = [word for form, word in exact if form == word]
        if whole:
            return [typed.strip() if typed.strip() in whole else whole[0]]
        return list(dict.fromkeys(word for _, word in exact or self._spelt_by(typed, self.rules)))

    def entry_meant(self, typed: str) -> str | None:
        found = self.candidates(typed)
        return found[0] if len(found) == 1 else None

    def accepts(self, typed: str, word: str) -> bool:
        """Where this entry was asked for, it is no fault that another is spelt the same."""
        exact = self._spelt_by(typed, self.rules._replace(strict=True))
        return any(each == word for _, each in exact) or self.entry_meant(typed) == word

    def _spelt_by(self, typed: str, rules: MarkingRules) -> list[tuple[str, str]]:
        alike = self._alike.get(_outline(typed), [])
        return [(form, word) for form, word in alike if spells(typed, form, rules)]


@lru_cache(maxsize=512)
def _as_typed(text: str) -> str:
    """With one code for each letter, whichever keyboard typed it, and its capitals kept."""
    text = unicodedata.normalize("NFC", text).translate(_OTHER_KEYBOARDS)
    return " ".join(_UNSPELT.sub("", unicodedata.normalize("NFKC", text)).split())


@lru_cache(maxsize=64)
def _outline(text: str) -> str:
    """What all the ways to type a word share. Vowels may be spelt out: “schoen”."""
    return bare_spelling(text).translate(_VOWELS)


@lru_cache(maxsize=512)
def _ways_to_type(letter: str, rules: MarkingRules) -> frozenset[str]:
    language = rules.language.partition("-")[0]
    is_turkic = language in _WITH_DOTLESS_I
    small = "\u0131" if is_turkic and letter == "I" else letter.lower()[0]
    smalls = {small, "ς"} if letter == "Σ" else {small}
    if letter in _YEHS and language in _WITH_ONE_YEH:
        smalls = set(_YEHS)
    if not rules.strict:
        smalls |= {bare_letter(small), _SPELT_OUT.get(language, {}).get(small, small)}
        smalls |= {" "} if letter in "-\u200c" else set()
    ways = {letter, *(way for each in smalls for way in (each.upper(), each.title()))}
    if small == "i":
        ways = ways - {"I"} | {"İ"} if is_turkic and rules.strict else ways | {"İ"}
    if small == "ß":
        ways = ways - {small.title()} | {"ẞ"}
    return frozenset(ways if rules.capitals_count and letter.isupper() else ways | smalls)
