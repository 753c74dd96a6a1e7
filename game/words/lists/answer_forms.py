"""The answers that one entry stands for: “bueno, buena”, “malo, -a”, “tener (ie)”."""

import re
import unicodedata

from game.words.lists.endings import STEM_CHANGE, is_known_ending, joined, reshaped
from game.words.lists.languages import ARTICLES

_NOTE = re.compile(r"\s+[(\[][^()\[\]]*[)\]](?!\w)|^\([^()]*\)\s+|\uff08[^\uff08\uff09]*\uff09")
_OPTION = re.compile(r"([^\W\d_]*)\(-?([^\W\d_]+)\)(?=(\w?))")
_BETWEEN = re.compile(r"\s*[,;]\s*|\s+/\s+|/(?=[-–]?[^\W\d_]+(?:/|$))")
_TWO_ARTICLES = re.compile(r"(\w+) ?[/,] ?(\w+) (.+)")
_ENDING = re.compile(r"[-–—~¨]\D*")
_REPLIES = frozenset(  # not a message
    """yes no please thanks hello sí gracias favor hola oui non merci bonjour ja nein bitte danke
    hallo sì grazie ciao sim não obrigado""".split()  # noqa: SIM905
)
"""With one of these, a comma is part of a phrase."""


def answer_forms(word: str) -> list[str]:
    """The first is the one that is spoken, and that cards are cut for."""
    if not any(mark in word for mark in ",;/([\uff08"):
        return [word]
    bare = _NOTE.sub("", re.sub(STEM_CHANGE, r"\1", word)).strip()
    if not any(map(str.isalpha, _OPTION.sub(r"\1", bare))):
        return [word]
    shared = _TWO_ARTICLES.fullmatch(bare)
    if shared and ARTICLES.issuperset((shared[1].lower(), shared[2].lower())):
        nouns = answer_forms(shared[3])
        return [f"{shared[1]} {nouns[0]}", f"{shared[2]} {nouns[-1]}"]
    forms = (_OPTION.sub(kept, each) for each in _alternatives(bare) for kept in (r"\1", _opened))
    return list(dict.fromkeys(filter(None, forms)))


def _opened(option: re.Match[str]) -> str:
    """“Colo(u)r” with its letter, and “bueno(a)” with its ending."""
    stem, letters, after = option.groups()
    if after or not stem:
        return stem + letters
    return joined(stem, letters) if is_known_ending(stem, letters) else stem


def _alternatives(text: str) -> list[str]:
    """Three parts are more often to be learnt together: “go, went, gone”."""
    first, *rest = parts = _BETWEEN.split(text)
    if not rest or not all(parts):
        return [text]
    second = rest[0]
    is_bare_ending = len(first) > 3 and (second in ("a", "as", "e") or reshaped(first, second))
    if _ENDING.fullmatch(second) or (is_bare_ending and " " not in first):
        return [first, *_with_endings(first, rest)]
    if rest[1:] or re.search(r"[.!?\d]", text):
        return [text]
    is_akin = _are_akin(first.split()[-1], second.split()[-1])
    if len(first.split()) != len(second.split()):  # “das Haus, Häuser” notes its plural.
        return [first] if is_bare_ending or (is_akin and " " not in second) else [text]
    is_name = second[0].isupper()  # “Paris, France”
    is_tight = f"{first}/{second}" == text  # “and/or”
    is_phrase = not _REPLIES.isdisjoint(f"{first} {second}".lower().split())
    return [text] if is_phrase or ((is_name or is_tight) and not is_akin) else parts


def _are_akin(first: str, second: str) -> bool:
    """Whether they start alike, but for accents and capitals."""
    one, other = (
        re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", each.lower()))
        for each in (first, second)
    )
    return other.startswith(one[:3])


def _with_endings(first: str, endings: list[str]) -> list[str]:
    """After an article they are notes, since the article would change too: “der Hund, -e”."""
    if " " in first:
        return []
    bare = (each.lstrip("-–—~").partition(" ")[0] for each in endings)
    return [joined(first, each) for each in bare if each and is_known_ending(first, each)]
