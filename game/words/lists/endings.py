"""How a word is spelt with the ending that a list gives it: “actif, -ive”, “happy (-ness)”."""

import re

STEM_CHANGE = r"(?<=[aeií]r)(se)?\((?:[eiou] ?[-–>:→]+ ?)?(?:ie|ue|[iíú]|zc|go)(?:[,/] ?\w{1,2})?\)"
"""The note on a Spanish verb, which is no ending: “tener(ie)”."""
_REPLACED = (
    ("os?|us|um|[ey]", "as?"),
    ("i?o|[ae]|us|um", "[iī]"),
    ("[ao]", "e"),
    ("a", "ae"),
    ("o", "os"),
    ("us", "um"),
    ("[cg][ao]", "[cg]h?[ei]"),
    ("ão", "ãs?|[ãõ]es|ona"),
    ("eu[xr]", "euse"),
    ("x", "se"),
    ("teur|tore?", "tri(?:ce|z)"),
    ("eur", "rice"),
    ("if", "ive"),
    ("fe?", "ves?"),
    ("er", "ère"),
    ("ier", "ière"),
    ("et", "ète"),
    ("eau", "elle"),
    ("ai?l", "aux"),
    ("c", "[cq][hu]e"),
    ("[иоы]й", "ая|яя|ое|ее|ые|ие"),  # noqa: RUF001
    ("[οό]ς", "[αάηήοό]"),
)
"""The end of a word, and the endings that take its place. Model-labelled."""
_ADDED = re.compile(
    r".*\+(?:e?[ns]|e[dr]?|est|in|nen|ing|ly|ness|ment|ful|ies)|.*u\+x|.*([lnst])\+\1e|.*c\+he"
)
# What an English stem loses before an ending, with a plus between the two.
_DROPPED = re.compile(
    r"y(?=\+i(?:e|ly|ness))|e(?=\+e)|(?<=[^aeio])e(?=\+(?:i|y$))|(?<=[^aeiocg])e(?=\+a[bltn])"
)
_UNSTRESSED = str.maketrans("áéêíó", "aeeio")


def is_known_ending(stem: str, ending: str) -> bool:
    """Whether `joined` can be trusted to make a word of them."""
    return bool(reshaped(stem, ending) or _ADDED.fullmatch(f"{stem}+{ending}"))


def reshaped(stem: str, ending: str) -> str:
    """The word, if the ending replaces or repeats the end of the stem, or else ""."""
    for tail, endings in _REPLACED:
        if re.fullmatch(endings, ending) and (found := re.search(f"(?<=.)(?:{tail})$", stem)):
            return stem[: found.start()] + ending
    # A Spanish word that grows a syllable needs no accent on what was its last.
    plain = re.sub(".[ns]$", lambda end: end[0].translate(_UNSTRESSED), stem)
    feminine = re.sub("o$", "", plain) + "a"
    if stem.endswith(tuple("olnrsz")) and feminine.endswith(ending):  # -a, -na, -esa
        return feminine
    if ending == "es" and plain != stem:
        return plain + ending
    doubled = re.fullmatch(r"(i?[aeo]([lnst]))\2e", ending)  # italien, -ienne
    return stem + ending[-2:] if doubled and stem.endswith(doubled[1]) else ""


def joined(stem: str, ending: str) -> str:
    """As it is spelled: hoping, happiness, gently, stopped, amiga."""
    if word := reshaped(stem, ending):
        return word
    if ending.startswith(stem[:3]) and len(ending) > len(stem) > 2:  # child(children)
        return ending
    if ending == "ly" and re.search("[^aeiou]le$", stem) and not stem.endswith("ole"):
        return f"{stem[:-1]}y"
    if re.search("[^aeiou]y$", stem) and re.fullmatch("e[dsr]|est|ly|ness|ment|ful|s", ending):
        return f"{stem[:-1]}i{'es' if ending == 's' else ending}"
    if re.fullmatch("[^aeiou]+[aeiou][bdgmnpt]", stem) and ending in ("ed", "ing", "est"):
        return stem + stem[-1] + ending
    return "".join(_DROPPED.sub("", f"{stem}+{ending}").rsplit("+", 1))
