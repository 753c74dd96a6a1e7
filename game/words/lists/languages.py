"""The languages that a class list can be in: their names, their articles, and a guess at which."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from game.core.errors import BadSetup, quoted
from game.core.messages import msg


class ListLanguage(NamedTuple):
    name: str
    articles: str = ""
    """One that ends in an apostrophe is joined to its noun."""
    letters: str = ""
    """Those beyond a to z that it is known by."""
    script: str = ""
    """The range of characters that it is known by, if it has no `letters`."""
    sign: str = ""
    """The characters that tell it from others with that script."""


_ARABIC, _HAN, _KANA = "\u0600-\u06ff", "\u4e00-\u9fff", "\u3041-\u30fa"
LANGUAGES = {  # not a message
    "en": ListLanguage(msg("English"), "a an the to"),
    "es": ListLanguage(msg("Spanish"), "el la los las un una unos unas", "áéíñóúü¿¡"),
    "fr": ListLanguage(msg("French"), "le la les l' un une des", "àâçèéêëîïôœùû"),
    "de": ListLanguage(msg("German"), "der die das ein eine", "äöüß"),
    "it": ListLanguage(msg("Italian"), "il lo la i gli le l' un uno una un'", "àèéìòù"),
    "pt": ListLanguage(msg("Portuguese"), "o a os as um uma", "àáâãçéêíóôõú"),
    "nl": ListLanguage(msg("Dutch"), "de het een"),
    "pl": ListLanguage(msg("Polish"), letters="ąćęłńóśźż"),
    "cs": ListLanguage(msg("Czech"), letters="áčďéěíňóřšťúůýž"),
    "sv": ListLanguage(msg("Swedish"), "en ett", "åäö"),
    "da": ListLanguage(msg("Danish"), "en et", "åæø"),
    "nb": ListLanguage(msg("Norwegian"), "en ei et", "åæø"),
    "hu": ListLanguage(msg("Hungarian"), "a az", "áéíóöőúüű"),
    "ro": ListLanguage(msg("Romanian"), letters="ăâîșț"),
    "tr": ListLanguage(msg("Turkish"), letters="çğöşü\u0131"),
    "cy": ListLanguage(msg("Welsh"), "y yr", "âêîôûŵŷ"),
    "el": ListLanguage(msg("Greek"), "\u03bf η το οι τα", "αβγδεζηθικλμνξοπρστυφχψω"),
    "ru": ListLanguage(msg("Russian"), letters="абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    "uk": ListLanguage(msg("Ukrainian"), letters="абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    "he": ListLanguage(msg("Hebrew"), letters="אבגדהוזחטיכךלמםנןסעפףצץקרשת"),
    "ar": ListLanguage(msg("Arabic"), letters="ابتثجحخدذرزسشصضطظعغفقكلمنهوي"),
    "ur": ListLanguage(msg("Urdu"), script=_ARABIC, sign="ٹڈڑںےہھ"),
    "fa": ListLanguage(msg("Persian"), script=_ARABIC, sign="پچژگکی"),
    "ja": ListLanguage(msg("Japanese"), script=_HAN + _KANA, sign=_KANA),
    "zh": ListLanguage(msg("Chinese"), script=_HAN),
    "ko": ListLanguage(msg("Korean"), script="\uac00-\ud7a3"),
    "hi": ListLanguage(msg("Hindi"), script="\u0900-\u097f"),
    "bn": ListLanguage(msg("Bengali"), script="\u0980-\u09ff"),
    "pa": ListLanguage(msg("Punjabi"), script="\u0a00-\u0a7f"),
    "gu": ListLanguage(msg("Gujarati"), script="\u0a80-\u0aff"),
    "ta": ListLanguage(msg("Tamil"), script="\u0b80-\u0bff"),
    "te": ListLanguage(msg("Telugu"), script="\u0c00-\u0c7f"),
    "th": ListLanguage(msg("Thai"), script="\u0e00-\u0e7f"),
    "hy": ListLanguage(msg("Armenian"), script="\u0530-\u058f"),
    "ka": ListLanguage(msg("Georgian"), script="\u10a0-\u10ff"),
    "am": ListLanguage(msg("Amharic"), script="\u1200-\u137f"),
    "vi": ListLanguage(msg("Vietnamese"), script="ơư\u1ea0-\u1ef9"),
    "fi": ListLanguage(msg("Finnish")),
    "ga": ListLanguage(msg("Irish")),
    "id": ListLanguage(msg("Indonesian")),
    "la": ListLanguage(msg("Latin")),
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
        raise BadSetup(
            msg("list-language can't be {tag}. It is a code such as es or pl.", tag=quoted(tag))
        )
    first, *rest = re.split("[-_]", tag)
    return "-".join((first.lower(), *rest))


def language_of(tag: str) -> ListLanguage:
    return LANGUAGES.get(tag.partition("-")[0], ListLanguage(tag))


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
    """The guess that games by the earlier rules replay by."""
    return next(iter(_by_letters(_sample(words))), "en")


def shown_language(words: Iterable[str]) -> str:
    """Empty if several languages that are written in Latin letters fit equally, or none does."""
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
