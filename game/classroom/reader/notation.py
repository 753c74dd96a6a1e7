"""What a dictionary prints around a word: its class, level, sound and syllables."""

import re

from game.classroom.reader.cells import Row, unmarked
from game.classroom.reader.forms import ENDINGS, SUM
from game.classroom.reader.headings import SAMPLE, is_title

_SHORT = "n|v|vb|vt|vi|adj|adv|prep|pron|conj|det|exclam|interj|pl|sing|phr|aux|nm|nf|masc|fem"
_LONG = (
    "noun|verb|adjective|adverb|preposition|pronoun|conjunction|determiner|exclamation"
    "|interjection|(?:in)?definite article|infinitive marker"
)
_LEVEL = r"[ABC][12]\+?"
_KIND = r"(?:(?:modal|auxiliary|phrasal|phr) )?"
_DOTTED = rf"{_KIND}(?:{_SHORT})\."
_GRAMMAR = r"\[[CUIT](?:(?:, ?| or |/)[CUIT])?\]"
_ANY = rf"(?:{_KIND}(?:{_LONG})|{_DOTTED}|{_GRAMMAR}|number(?=,|$| {_LEVEL})|{_LEVEL})(?!\w)"
_JOINT = r"(?:, ?| ?[/&] ?| )"
_MORE = rf"(?:{_JOINT}{_ANY}){{0,8}}"
_BRACKETED = rf"(?:{_ANY}|(?:{_SHORT}|[mf]|plural)\b\.?)"
_IN_BRACKETS = rf"[(\[](?!number){_BRACKETED}(?:{_JOINT}{_BRACKETED}){{0,5}}[)\]]"
_SOUND = r"(?=[^/\]\n]{0,40}[\u0250-\u02ffæðθŋ])(?:/[^/\t\n]{1,40}/|\[[^\]\t\n]{1,40}\])"
_SURE = rf"(?:{_IN_BRACKETS}|{_SOUND}|{_DOTTED}(?!\w){_MORE}|{_ANY}{_MORE} {_LEVEL}(?!\w))"
_LIKELY = rf"(?:{_SURE}|/[^/ \t\n]{{1,40}}/|(?:{_KIND}(?:{_LONG}|{_SHORT})|{_LEVEL})(?!\w){_MORE})"
_SURE_LABELS = re.compile(rf",? {_SURE}(?: {_LIKELY}){{0,3}}$")
_LIKELY_LABELS = re.compile(rf",?(?: {_LIKELY}){{1,4}}$")
_DEFINITION = re.compile(
    rf"([^\t,;:=–—]{{1,60}}?)(?<! -)(?: {_SURE}){{1,3}}+ +(?![-–—=:]|{_LIKELY}$)([^\t]+)"
)
# "proper noun" and "vitamin B1" are entries.
_TAKES_A_LABEL = re.compile(
    r"(?i)(?:common|proper|abstract|concrete|collective|compound|plural|singular|(?:un)?countable"
    r"|modal|auxiliary|phrasal|main|action|linking|helping|(?:ir)?regular|(?:in)?transitive"
    r"|imperative|relative|possessive|personal|reflexive|comparative|superlative|\w+ordinating"
    r"|vitamin|an?|the)$"
)
_SYLLABLE_MARK = re.compile(r"(?<=[^\W\d_])[·‧•∙⋅](?=[^\W\d_])|[\u02c8\u02cc](?=[a-z])")
_CATALAN_L = re.compile("l·l", re.IGNORECASE)
_NOTATION = re.compile(rf" ?{ENDINGS}| {SUM}| {_SURE}(?=$|[\t,; ])", re.MULTILINE)
_LABELS_ALONE = re.compile(rf"(?:{_IN_BRACKETS}|{_DOTTED}|{_LEVEL}){_MORE}")
_FOOTNOTE = re.compile(r"(?<=[^\W\d_]{3})[*†]{1,2}$")
_LONGEST = 200
# Noncharacters, which no text has, stand in while a line is cut.
_STAND_INS = {",": "\ufdd0", " ": "\ufdd1", "–": "\ufdd2", "—": "\ufdd3"}
_HIDE = str.maketrans(_STAND_INS)
_SHOW = str.maketrans({stand_in: char for char, stand_in in _STAND_INS.items()})


def in_one_piece(text: str) -> str:
    """Keeps the commas and dashes of "anchor n., v." from being taken for separators."""
    lines = text.split("\n")
    sample = [line.strip() for line in lines[:SAMPLE] if line.strip() and not is_title(line)]
    if sum(map(bool, map(_definition, sample))) > max(1, len(sample) / 2):
        text = "\n".join(_definition(line.strip()) or line for line in lines)
    return _NOTATION.sub(lambda found: found[0].translate(_HIDE), text)


def put_back(rows: list[Row]) -> list[Row]:
    """Undoes `in_one_piece`."""
    return [
        row
        if row.text.isascii()
        else row._replace(
            cells=tuple(cell.translate(_SHOW).strip() for cell in row.cells),
            text=row.text.translate(_SHOW).strip(),
        )
        for row in rows
    ]


def headwords(words: list[str]) -> list[str]:
    """A label that might be part of an entry goes only if most of the list has such."""
    sample = [word for word in words[:SAMPLE] if word]
    labelled = sum(_unlabelled(word, _LIKELY_LABELS) != word for word in sample)
    labels = _LIKELY_LABELS if labelled > max(1, len(sample) / 2) else _SURE_LABELS
    words = [_unlabelled(word, labels) for word in words]
    words = [word if word[:1] == "*" else _FOOTNOTE.sub("", word) for word in words]
    if any(_SYLLABLE_MARK.search(_CATALAN_L.sub("", word)) for word in words):
        return [_SYLLABLE_MARK.sub("", word) for word in words]
    return words


def is_label(cell: str) -> bool:
    """Whether it is only a dictionary's "n." or "B1", and so no clue."""
    return len(cell) < _LONGEST and bool(_LABELS_ALONE.fullmatch(cell))


def _definition(line: str) -> str:
    """The word, a tab and the clue, of "harbour n. where ships rest"."""
    found = _DEFINITION.fullmatch(line) if len(line) < 5 * _LONGEST else None
    is_word = found and unmarked(found[1]) and " - " not in found[1]
    return f"{found[1]}\t{found[2]}" if found and is_word else ""


def _unlabelled(word: str, labels: re.Pattern[str]) -> str:
    found = labels.search(word) if " " in word and len(word) < _LONGEST else None
    if not found:
        return word
    head = word[: found.start()]
    if _TAKES_A_LABEL.match(head) and not _SURE_LABELS.search(word):
        return word
    return re.sub(r"(?<=[a-z]{2})[1-3¹²³]$", "", head)  # Dictionaries number words spelled alike.
