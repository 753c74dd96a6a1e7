"""The languages that a class list can be in: their names, their articles, and a guess at which."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from game.core.errors import BadSetup, quoted


class Language(NamedTuple):
    name: str
    articles: str = ""
    """One that ends in an apostrophe is joined to its noun."""
    letters: str = ""
    """Those beyond a to z that it is known by."""
    script: str = ""
    """Or the range of a script that it is known by."""
    sign: str = ""
    """The characters that tell it from others with that script."""


_ARABIC, _HAN, _KANA = "\u0600-\u06ff", "\u4e00-\u9fff", "\u3041-\u30fa"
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
    "ur": Language("Urdu", script=_ARABIC, sign="ٹڈڑںےہھ"),
    "fa": Language("Persian", script=_ARABIC, sign="پچژگکی"),
    "ja": Language("Japanese", script=_HAN + _KANA, sign=_KANA),
    "zh": Language("Chinese", script=_HAN),
    "ko": Language("Korean", script="\uac00-\ud7a3"),
    "hi": Language("Hindi", script="\u0900-\u097f"),
    "bn": Language("Bengali", script="\u0980-\u09ff"),
    "pa": Language("Punjabi", script="\u0a00-\u0a7f"),
    "gu": Language("Gujarati", script="\u0a80-\u0aff"),
    "ta": Language("Tamil", script="\u0b80-\u0bff"),
    "te": Language("Telugu", script="\u0c00-\u0c7f"),
    "th": Language("Thai", script="\u0e00-\u0e7f"),
    "hy": Language("Armenian", script="\u0530-\u058f"),
    "ka": Language("Georgian", script="\u10a0-\u10ff"),
    "am": Language("Amharic", script="\u1200-\u137f"),
    "vi": Language("Vietnamese", script="ơư\u1ea0-\u1ef9"),
    "fi": Language("Finnish"),
    "ga": Language("Irish"),
    "id": Language("Indonesian"),
    "la": Language("Latin"),
}
"""Old saves replay by the articles and letters here, so a new language can have neither."""
ARTICLES = frozenset(article for each in LANGUAGES.values() for article in each.articles.split())
UNLISTED = "und"
"""The standard tag for a language that isn't known."""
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
    """English, unless the words show another."""
    sample = _sample(words)
    return _by_script(sample) or guess_by_letters(sample)


def guess_by_letters(words: Iterable[str]) -> str:
    """All that games by the earlier rules go by."""
    return next(iter(_by_letters(_sample(words))), "en")


def shown_language(words: Iterable[str]) -> str:
    """Or "" if several that are written in Latin letters fit equally, or none does."""
    sample = _sample(words)
    first, *others = _by_letters(sample) or [""]
    return _by_script(sample) or (first if not others or has_own_script(first) else "")


def has_own_script(tag: str) -> bool:
    language = language_of(tag)
    return bool(language.script) or language.letters[:1] > "\u0370"


def is_one_alphabet(text: str) -> bool:
    """Whether some language has all of its letters."""
    letters = {char.lower()[0] for char in set(text) if char.isalpha()}
    accented = {letter for letter in letters if not letter.isascii()}
    return any(accented.issubset(each.letters) for each in LANGUAGES.values())


def _sample(words: Iterable[str]) -> list[str]:
    return [unicodedata.normalize("NFC", word).lower() for word in islice(words, WORDS_SAMPLED)]


def _by_script(sample: list[str]) -> str:
    """The first language whose script a fifth of the words have."""
    foreign = [word for word in sample if max(word, default="") > "\u017f"]
    for tag, each in LANGUAGES.items():
        if foreign and each.script and re.search(f"[{each.sign or each.script}]", "".join(foreign)):
            written = sum(bool(re.search(f"[{each.script}]", word)) for word in foreign)
            if 5 * written >= len(sample):
                return tag
    return ""


def _by_letters(sample: list[str]) -> list[str]:
    """The likeliest of the languages whose letters or articles a fifth of the words have."""

    def signs(tag: str) -> list[int]:
        letters = set(LANGUAGES[tag].letters)
        return [bool(split_article(w, tag)[0]) + len(letters.intersection(w)) for w in sample]

    by_tag = {tag: signs(tag) for tag, each in LANGUAGES.items() if each.articles or each.letters}
    likely = {t: sum(at) for t, at in by_tag.items() if 5 * sum(map(bool, at)) >= len(sample)}
    return [tag for tag, total in likely.items() if total == max(likely.values())]
