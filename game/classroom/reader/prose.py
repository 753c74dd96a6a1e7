"""What tells a sentence from a word: its little words, and its full stop."""

import re
from itertools import takewhile

from game.classroom.reader import vocabulary
from game.classroom.reader.measures import CLUE_MARK, HALF, LINE_START, NEARLY_ALL, RUN

_GLUE = frozenset(vocabulary.GLUE.split())
_ABBREVIATIONS = frozenset(vocabulary.ABBREVIATIONS.split())
_GREETING = re.compile(rf"{vocabulary.GREETING}\b.*[,:]")
_SIGN_OFF = re.compile(f"(?i:{vocabulary.SIGN_OFF}),")
_LITTLE_WORD = 2  # A word of so few letters is glue in any language.
LONGEST_PHRASE = 3  # In words.
_GREETING_LINES, _CLOSING_LINES, _SIGNATURE_LINES = 4, 6, 3  # Of a letter.
_LETTER_COMMAS = 3  # If more lines end in one, the commas are between entries.


def is_glue(word: str) -> bool:
    """Whether it is one of the little words that hold a phrase together."""
    word = word.rstrip(".,").replace("’", "'").casefold()
    return (len(word) <= _LITTLE_WORD and word.isalpha()) or word in _GLUE


def is_abbreviation(text: str) -> bool:
    """Whether the full stop that ends it belongs to its last word."""
    last = text.removesuffix(".").rpartition(" ")[2]
    return "." in last or len(last) < 2 or last.casefold() in _ABBREVIATIONS


def is_prose(line: str) -> bool:
    """Whether it is written as a sentence or a subtitle would be."""
    line = line.strip("*_> ")
    if not line[:1].isalpha() or line[0].islower():
        return False
    count = len(line[:LINE_START].split())
    return count > LONGEST_PHRASE or (count > 1 and line[-1] in ".!?")


def is_statement(line: str) -> bool:
    return is_prose(line) and line[-1] in ".!"


def letter_lines(lines: list[str]) -> list[int]:
    """Where a list is in a letter home: its greeting, what follows that, and its signature."""
    filled = [(at, line[:LINE_START].strip()) for at, line in enumerate(lines) if line.strip()]
    if sum(line.endswith(",") for _, line in filled) > _LETTER_COMMAS:
        return []
    found = []
    for place, (at, line) in enumerate(filled[:_GREETING_LINES]):
        if _GREETING.fullmatch(line):
            told = takewhile(lambda each: _is_sentence(each[1]), filled[place + 1 :])
            closing = (at for at, line in filled[-_CLOSING_LINES:] if _is_sentence(line))
            found += [at, *(at for at, _ in told), *closing]
    ending = filled[-_SIGNATURE_LINES - 1 :]
    for place, (_, line) in enumerate(ending[:-1]):
        if _SIGN_OFF.fullmatch(line) and line[0].isupper() and ending[place + 1][1][0].isupper():
            found += (at for at, _ in ending[place:])
    return found if len(set(found)) < len(filled) else []


def _is_sentence(line: str) -> bool:
    return is_statement(line) and not re.search(CLUE_MARK, line) and line.count(",") < RUN


def stray_stops(words: list[str]) -> set[str]:
    """The words whose full stop only closes the list, or each of its lines."""
    stopped = [word for word in words if word.endswith(".") and not is_abbreviation(word)]
    others = words[:-1]
    if others and stopped == words[-1:] and not is_prose(words[-1]):
        return set() if all(word[-1:] in ".!?" for word in others) else set(stopped)
    are_words = all(" " not in word or word[0].islower() for word in stopped)
    is_short = sum(word.count(" ") for word in stopped) < HALF * len(stopped)
    is_usual = len(stopped) > NEARLY_ALL * len(words) > 1
    return set(stopped) if are_words and is_short and is_usual else set()
