"""How regular Hebrew endings are spelt. Whether a word takes one is decided elsewhere."""

from game.words.alphabets import HEBREW

_HE = "\N{HEBREW LETTER HE}"
_TAV = "\N{HEBREW LETTER TAV}"
_NUN = "\N{HEBREW LETTER NUN}"
_VAV = "\N{HEBREW LETTER VAV}"
_YOD = "\N{HEBREW LETTER YOD}"
_IM = HEBREW.fold("ים")
_OT = "ות"

# For each section of the word list: the last letter that its words lose, and the endings they take.
NOUN_PATTERNS = {  # not a message
    "nouns with im": ("", (_IM,)),
    "nouns with ot": ("", (_OT,)),
    "nouns that change he to ot": (_HE, (_OT,)),
    "nouns that change he to im": (_HE, (_IM,)),
    "nouns that change tav to ot": (_TAV, (_OT,)),
}
ADJECTIVE_PATTERNS = {  # not a message
    "adjectives with he": ("", (_HE, _IM, _OT)),
    "adjectives with tav": ("", (_TAV, _IM, _OT)),
}
PAST_PATTERNS = {  # not a message
    "past verbs": ("", (_HE, _VAV, _TAV, "תי", "נו", HEBREW.fold("תם"))),
    "past verbs with he": (_HE, (_VAV, "תה", "ית", "יתי", "ינו", HEBREW.fold("יתם"))),
}


def with_endings(word: str) -> list[str]:
    """The forms that the word would have in every pattern that it could follow."""
    patterns = (NOUN_PATTERNS | ADJECTIVE_PATTERNS | PAST_PATTERNS).values()
    return [
        joined(stem, ending)
        for lost, endings in patterns
        if word.endswith(lost) and (stem := word.removesuffix(lost))
        for ending in endings
    ]


def joined(stem: str, ending: str) -> str:
    # A doubled yod or vav is written once before the plural's vav.
    if ending == _OT and stem.endswith((_YOD * 2, _VAV * 2)):
        return stem[:-1] + ending
    # A root's last nun merges with the ending's.
    if stem[-1] == ending[0] == _NUN:
        return stem + ending[1:]
    return stem + ending
