"""The languages that a class list can be in: their names, their articles, and a guess at which."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from game.core.errors import BadSetup, quoted


class Language(NamedTuple):
    name: str
    articles: str = ""
    """One that ends in an apostrophe is joined to its noun."""
    letters: str = ""
    """Those beyond a to z that it is known by."""


LANGUAGES = {
    "en": Language("English", "a an the to"),
    "es": Language("Spanish", "el la los las un una unos unas", "áéíñóúü¿¡"),
    "fr": Language("French", "le la les l' un une des", "àâçèéêëîïôœùû"),
    "de": Language("German", "der die das ein eine", "äöüß"),
    "it": Language("Italian", "il lo la i gli le l' un uno una un'", "àèéìòù"),
    "pt": Language("Portuguese", "o a os as um uma", "àáâãçéêíóôõú"),
    "nl": Language("Dutch", "de het een"),
    "pl": Language("Polish", letters="ąćęłńóśźż"),
    "cs": Language("Czech", letters="áčďéěíňóřšťúůýž"),
    "sv": Language("Swedish", "en ett", "åäö"),
    "da": Language("Danish", "en et", "åæø"),
    "nb": Language("Norwegian", "en ei et", "åæø"),
    "hu": Language("Hungarian", "a az", "áéíóöőúüű"),
    "ro": Language("Romanian", letters="ăâîșț"),
    "tr": Language("Turkish", letters="çğöşü\u0131"),
    "cy": Language("Welsh", "y yr", "âêîôûŵŷ"),
    "el": Language("Greek", "\u03bf η το οι τα", "αβγδεζηθικλμνξοπρστυφχψω"),
    "ru": Language("Russian", letters="абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    "uk": Language("Ukrainian", letters="абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    "he": Language("Hebrew", letters="אבגדהוזחטיכךלמםנןסעפףצץקרשת"),
    "ar": Language("Arabic", letters="ابتثجحخدذرزسشصضطظعغفقكلمنهوي"),
}
LONGEST_TAG = 20
WORDS_SAMPLED = 200


def checked_language(tag: str) -> str:
    """Any language's tag will do, such as es-MX, since a device may have a voice for it."""
    if len(tag) > LONGEST_TAG or not re.fullmatch("[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*", tag):
        raise BadSetup(f"list-language can't be {quoted(tag)}. It is a code such as es or pl.")
    first, *rest = re.split("[-_]", tag)
    return "-".join((first.lower(), *rest))


def language_of(tag: str) -> Language:
    return LANGUAGES.get(tag.partition("-")[0], Language(tag))


def is_right_to_left(text: str) -> bool:
    directions = (unicodedata.bidirectional(char) for char in text if char.isalpha())
    return next(directions, "L") != "L"


def split_article(word: str, tag: str) -> tuple[str, str]:
    """The article, with any space after it, and the rest. Together they are the word."""
    lower = word.lower().replace("’", "'")
    for article in language_of(tag).articles.split():
        start = article if article.endswith("'") else f"{article} "
        if lower.startswith(start) and word[len(start) :].strip():
            return word[: len(start)], word[len(start) :]
    return "", word


def guess_language(words: Iterable[str]) -> str:
    """English, unless a fifth of the words have another language's letters or articles."""
    sample = [
        unicodedata.normalize("NFC", word).lower()
        for word, _ in zip(words, range(WORDS_SAMPLED), strict=False)
    ]

    def signs(tag: str) -> list[int]:
        letters = set(LANGUAGES[tag].letters)
        return [bool(split_article(w, tag)[0]) + len(letters.intersection(w)) for w in sample]

    by_tag = {tag: signs(tag) for tag in LANGUAGES}
    likely = (tag for tag, found in by_tag.items() if 5 * sum(map(bool, found)) >= len(sample))
    return max(likely, key=lambda tag: sum(by_tag[tag]), default="en")
