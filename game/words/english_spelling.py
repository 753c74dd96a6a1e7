"""How regular English endings are spelt. Whether a word takes one is decided elsewhere."""

import re

_CONSONANT_THEN_Y = re.compile(r"([^AEIOU]|QU)Y$")
_MAY_DOUBLE = re.compile(r"(^|[^AEIOU]|QU)[AEIOU][^AEIOUWXYH]$")
_ONE_SYLLABLE = re.compile(r"(S?QU|[^AEIOU]*)[AEIOU][^AEIOU]")


def with_s(word: str) -> list[str]:
    if _CONSONANT_THEN_Y.search(word):
        return [word[:-1] + "IES"]
    if word.endswith(("S", "X", "Z", "SH")):
        return [word + "ES"]
    if word.endswith("MAN"):
        return [word + "S", word[:-2] + "EN"]
    if word.endswith(("O", "CH")):
        return [word + "S", word + "ES"]
    return [word + "S"]


def with_ed(word: str) -> list[str]:
    if _CONSONANT_THEN_Y.search(word):
        return [word[:-1] + "IED"]
    return [word + "D"] if word.endswith("E") else [stem + "ED" for stem in _stems(word)]


def with_ing(word: str) -> list[str]:
    if word.endswith("IE"):
        return [word[:-2] + "YING"]
    if word.endswith(("EE", "OE", "YE")):
        return [word + "ING"]
    if word.endswith(("UE", "GE")):
        return [word[:-1] + "ING", word + "ING"]
    return [word[:-1] + "ING"] if word.endswith("E") else [stem + "ING" for stem in _stems(word)]


def with_er(word: str) -> list[str]:
    return [past[:-1] + "R" for past in with_ed(word)]


def with_est(word: str) -> list[str]:
    return [past[:-1] + "ST" for past in with_ed(word)]


def with_endings(word: str) -> list[str]:
    """The plural, past and -ING forms that the word would have if it were regular."""
    return [*with_s(word), *with_ed(word), *with_ing(word)]


def _stems(word: str) -> list[str]:
    if not _MAY_DOUBLE.search(word):
        return [word]
    doubled = word + ("K" if word.endswith("C") else word[-1])
    # Longer words double by their stress and their country, which spelling doesn't show.
    return [doubled] if _ONE_SYLLABLE.fullmatch(word) else [word, doubled]
