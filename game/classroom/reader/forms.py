"""The words that a curriculum writes as one: sudden(ly), happy/happiness, employ (-ed, -ment)."""

import re

from game.words.lists.endings import STEM_CHANGE, joined
from game.words.lists.entries import ListEntry

_LETTERS = r"[^\W\d_]{1,12}"
_ENDING = rf"[-–—+] ?{_LETTERS}"
ENDINGS = rf"\({_ENDING}(?:(?:[,;/] ?| )[-–—+]?{_LETTERS}){{0,8}}\)"
SUM = rf"\({_LETTERS}-?(?: ?\+ ?-?{_LETTERS}){{1,5}}\)"

_WORD = r"[^\W\d_][^()]{0,60}?"
_WITH_ENDINGS = re.compile(rf"({_WORD}) ?({ENDINGS})")
_WITH_SUM = re.compile(rf"({_WORD}) ?{SUM}")
_WITH_OPTION = re.compile(rf"([^()]*)\(({_LETTERS}(?:[/,] ?{_LETTERS}){{0,8}})-?\)([^()]*)")
_SHORT_ENDING = re.compile(
    rf"([^\W\d_]+)/(?:[-–]({_LETTERS})|(as?|esa|e|e?s|[lnt]e|euse|trice|i?ve|in))"
)
_ONE_ENTRY = re.compile(
    r"(?i)(?:and|either|y|et|und)/(?:or|o|ou|oder)|s?he/s?he|hi[sm]/hers?"
    r"|\w+/(?:hr|hour|min|sec|[kcm]m|[km]g|ml|mol)"
)
_ARTICLE = re.compile(r"(?i)(?:el|l[aeo]s?|une?|il|der|die|das) ")
_LONE_ENDINGS = frozenset(("s", "es", "ed", "ing", "ly", "ally", "ness", "ment", "ful"))
_LONGEST = 300


def forms_of(entry: ListEntry) -> list[ListEntry]:
    """The entry alone, unless it stands for several."""
    word, clue = entry
    if len(word) > _LONGEST or not ("(" in word or "/" in word):
        return [entry]
    words = [form for each in _alternatives(word) for form in _with_brackets_opened(each)]
    clues = [each.strip() for each in clue.split("/")]
    if len(clues) != len(words) or len(words) == 1:
        clues = [clue] * len(words)
    return list(map(ListEntry, words, clues))


def _alternatives(word: str) -> list[str]:
    if found := _SHORT_ENDING.fullmatch(word):
        stem, ending = found[1], found[2] or found[3]
        if len(stem) > 3 and (ending != "in" or found[2] or stem.istitle()):
            return [stem, joined(stem, ending)]
    parts = [part.strip() for part in re.split(r"/(?![^()]*\))", word)]
    are_words = all(re.fullmatch(r"[^\W\d_][^\d.:?!]+", part) for part in parts)
    if not are_words or _ONE_ENTRY.fullmatch(word) or (word.isupper() and len(word) < 7):
        return [word]
    # In "el/la artista" and "turn on/off", the slash is between two words of one phrase.
    sizes = {len(part.partition("(")[0].split()) for part in parts}
    if sizes == {1} or (" / " in word and (len(sizes) == 1 or len(parts) > 2)):
        return parts
    return parts if all(map(_ARTICLE.match, parts)) else [word]


def _with_brackets_opened(word: str) -> list[str]:
    if found := _WITH_SUM.fullmatch(word):
        return [found[1]]
    if _ARTICLE.match(word):  # Its article would change too.
        return [word]
    if re.search(STEM_CHANGE, word):
        return [word]
    if found := _WITH_ENDINGS.fullmatch(word):
        return [found[1], *(joined(found[1], each) for each in re.findall(_LETTERS, found[2]))]
    if not (found := _WITH_OPTION.fullmatch(word)):
        return [word]
    before, options, after = found[1], re.findall(_LETTERS, found[2]), found[3]
    if not after and before.endswith(" ") and _LONE_ENDINGS.issuperset(options):
        before = before.rstrip()
    if not (before[-1:].isalpha() or after[:1].isalpha()) or not found[2].islower():
        return [word]
    if after[:1].isalpha():
        return [before + after, *(before + each + after for each in options)]
    return [before + after, *(joined(before, each) + after for each in options)]
