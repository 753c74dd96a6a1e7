"""What dictionaries and curricula print round a word: its class, sound and other forms."""

import re

from game.classroom.reader import vocabulary
from game.classroom.reader.cells import Row, tidy, unmarked
from game.classroom.reader.measures import HALF, LINE_START, LONG_LINE, RUN, SAMPLE
from game.classroom.reader.wording import is_title
from game.words.lists.endings import STEM_CHANGE, joined
from game.words.lists.entries import ListEntry

_LETTERS = r"[^\W\d_]{1,12}"
_ENDING = rf"[-–—+] ?{_LETTERS}"
_ENDINGS = rf"\({_ENDING}(?:(?:[,;/] ?| )[-–—+]?{_LETTERS}){{0,8}}\)"
_SUM = rf"\({_LETTERS}-?(?: ?\+ ?-?{_LETTERS}){{1,5}}\)"

_WORD = r"[^\W\d_][^()]{0,60}?"
_WITH_ENDINGS = re.compile(rf"({_WORD}) ?({_ENDINGS})")
_WITH_SUM = re.compile(rf"({_WORD}) ?{_SUM}")
_WITH_OPTION = re.compile(rf"([^()]*)\(({_LETTERS}(?:[/,] ?{_LETTERS}){{0,8}})-?\)([^()]*)")
_SHORT_ENDING = re.compile(rf"([^\W\d_]+)/(?:[-–]({_LETTERS})|({vocabulary.ENDINGS_AFTER_SLASH}))")
_ONE_ENTRY = re.compile(vocabulary.ENTRIES_WITH_SLASH, re.IGNORECASE)
_ARTICLE = re.compile(f"(?:{vocabulary.GENDERED_ARTICLES}) ", re.IGNORECASE)
_SHORTEST_STEM, _LONGEST_ACRONYM = 4, 6  # As in "alto/a" and "TCP/IP".
_SHORT, _LONG = vocabulary.SHORT_CLASSES, vocabulary.WORD_CLASSES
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
_TAKES_A_LABEL = re.compile(f"(?:{vocabulary.BEFORE_A_CLASS})$", re.IGNORECASE)
_SYLLABLE_MARK = re.compile(r"(?<=[^\W\d_])[·‧•∙⋅](?=[^\W\d_])|[\u02c8\u02cc](?=[a-z])")
_CATALAN_L = re.compile("l·l", re.IGNORECASE)
_NOTATION = re.compile(rf" ?{_ENDINGS}| {_SUM}| {_SURE}(?=$|[\t,; ])", re.MULTILINE)
_LABELS_ALONE = re.compile(rf"(?:{_IN_BRACKETS}|{_DOTTED}|{_LEVEL}){_MORE}")
_FOOTNOTE = re.compile(r"(?<=[^\W\d_]{3})[*†]{1,2}$")
_LONGEST_LABELLED = 200
# Noncharacters, which no text has, stand in while a line is cut.
_STAND_INS = {",": "\ufdd0", " ": "\ufdd1", "–": "\ufdd2", "—": "\ufdd3"}
_HIDE = str.maketrans(_STAND_INS)
_SHOW = str.maketrans({stand_in: char for char, stand_in in _STAND_INS.items()})


def in_one_piece(text: str) -> str:
    """Keeps the commas and dashes of "anchor n., v." from being taken for separators."""
    lines = text.split("\n")
    sample = [line.strip() for line in lines[:SAMPLE] if line.strip() and not is_title(line)]
    if sum(map(bool, map(_definition, sample))) > max(1, HALF * len(sample)):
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
    labels = _LIKELY_LABELS if labelled > max(1, HALF * len(sample)) else _SURE_LABELS
    words = [_unlabelled(word, labels) for word in words]
    words = [word if word[:1] == "*" else _FOOTNOTE.sub("", word) for word in words]
    if any(_SYLLABLE_MARK.search(_CATALAN_L.sub("", word)) for word in words):
        return [_SYLLABLE_MARK.sub("", word) for word in words]
    return words


def is_label(cell: str) -> bool:
    """Whether it is only a dictionary's "n." or "B1", and so no clue."""
    return len(cell) < _LONGEST_LABELLED and bool(_LABELS_ALONE.fullmatch(cell))


def _definition(line: str) -> str:
    """The word, a tab and the clue, of "harbour n. where ships rest"."""
    found = _DEFINITION.fullmatch(line) if len(line) < LONG_LINE else None
    is_word = found and unmarked(found[1]) and " - " not in found[1]
    return f"{found[1]}\t{found[2]}" if found and is_word else ""


def _unlabelled(word: str, labels: re.Pattern[str]) -> str:
    found = labels.search(word) if " " in word and len(word) < _LONGEST_LABELLED else None
    if not found:
        return word
    head = word[: found.start()]
    if _TAKES_A_LABEL.match(head) and not _SURE_LABELS.search(word):
        return word
    return re.sub(r"(?<=[a-z]{2})[1-3¹²³]$", "", head)  # Dictionaries number words spelled alike.


def forms_of(word: str, clue: str) -> list[ListEntry]:
    """The entry alone, unless it stands for several: sudden(ly), employ (-ed, -ment)."""
    if len(word) > LINE_START or not ("(" in word or "/" in word):
        return [ListEntry(tidy(word), clue)]
    words = [form for each in _alternatives(word) for form in _with_brackets_opened(each)]
    clues = [each.strip() for each in clue.split("/")]
    if len(clues) != len(words) or len(words) == 1:
        clues = [clue] * len(words)
    return list(map(ListEntry, map(tidy, words), clues))


def _alternatives(word: str) -> list[str]:
    if found := _SHORT_ENDING.fullmatch(word):
        stem, ending = found[1], found[2] or found[3]
        if len(stem) >= _SHORTEST_STEM and (ending != "in" or found[2] or stem.istitle()):
            return [stem, joined(stem, ending)]
    parts = [part.strip() for part in re.split(r"/(?![^()]*\))", word)]
    are_words = all(re.fullmatch(r"[^\W\d_][^\d.:?!]+", part) for part in parts)
    if (
        not are_words
        or _ONE_ENTRY.fullmatch(word)
        or (word.isupper() and len(word) <= _LONGEST_ACRONYM)
    ):
        return [word]
    # In "el/la artista" and "turn on/off", the slash is between two words of one phrase.
    sizes = {len(part.partition("(")[0].split()) for part in parts}
    if sizes == {1} or (" / " in word and (len(sizes) == 1 or len(parts) >= RUN)):
        return parts
    return parts if all(map(_ARTICLE.match, parts)) else [word]


def _with_brackets_opened(word: str) -> list[str]:
    if found := _WITH_SUM.fullmatch(word):
        return [found[1]]
    if _ARTICLE.match(word) or re.search(STEM_CHANGE, word):  # An article would change too.
        return [word]
    if found := _WITH_ENDINGS.fullmatch(word):
        return [found[1], *(joined(found[1], each) for each in re.findall(_LETTERS, found[2]))]
    if not (found := _WITH_OPTION.fullmatch(word)):
        return [word]
    before, options, after = found[1], re.findall(_LETTERS, found[2]), found[3]
    if not after and before.endswith(" ") and vocabulary.ENDINGS_AFTER_SPACE.issuperset(options):
        before = before.rstrip()
    if not (before[-1:].isalpha() or after[:1].isalpha()) or not found[2].islower():
        return [word]
    if after[:1].isalpha():
        return [before + after, *(before + each + after for each in options)]
    return [before + after, *(joined(before, each) + after for each in options)]
