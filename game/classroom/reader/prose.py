"""What tells a sentence from a word: its little words, and its full stop. Model-labelled."""

import re
from itertools import takewhile

_GLUE = """the and but for nor not you your his her its our their she they him them are was were has
    have had will would can could does did that this these those with from into than then when what
    where which who why how all any out off over under upon about don't it's i'm
    los las una del que por con para les une des est pas sur dans avec der die das den dem ein eine
    und ist ich nicht mit auf wie gli che per non uma não com het een van się nie jest это как что
    και της του είναι אני אתה הוא היא"""
_GLUE_WORDS = frozenset(_GLUE.split())
_ABBREVIATED = """mr mrs ms mx dr prof rev hon capt col gen gov sen rep pres sgt lt st ave rd blvd
    apt mt ft jr sr sra srta mme mlle ud uds etc vs approx dept est inc ltd co corp vol fig misc
    tel oz lb lbs yd hr min sec tsp tbsp pt qt gal jan feb apr jun jul aug sep sept oct nov dec mon
    tue tues wed thu thur thurs fri usw bzw ca nr np itd"""
_ABBREVIATIONS = frozenset(_ABBREVIATED.split())
_GREETING = re.compile(
    r"(?:Dear|Hello|Hi) (?i:parents?|famil(?:y|ies)|carers?|all|everyone)\b.*[,:]"
)
_SIGN_OFF = re.compile(
    r"(?i:thank you|(?:many )?thanks|(?:(?:kind|best|warm) )?regards|best wishes|sincerely"
    r"|yours \w+),"
)
_LONGEST_SIGNATURE = 3


def is_glue(word: str) -> bool:
    """Whether it is one of the little words that hold a phrase together."""
    word = word.rstrip(".,").replace("’", "'").casefold()
    return (len(word) < 3 and word.isalpha()) or word in _GLUE_WORDS


def is_abbreviation(text: str) -> bool:
    """Of text that ends in a full stop."""
    last = text.removesuffix(".").rpartition(" ")[2]
    return "." in last or len(last) < 2 or last.casefold() in _ABBREVIATIONS


def without_stop(text: str) -> str:
    return text if is_abbreviation(text) else text.removesuffix(".")


def is_prose(line: str) -> bool:
    """Whether it is written as a sentence or a subtitle would be."""
    line = line.strip("*_> ")
    if not line[:1].isalpha() or line[0].islower():
        return False
    count = len(line[:200].split())
    return count > 3 or (count > 1 and bool(re.search(r"[.!?]$", line[-1])))


def letter_lines(lines: list[str]) -> list[int]:
    """Where a list is in a letter home: its greeting, what follows that, and its signature."""
    filled = [(at, line[:300].strip()) for at, line in enumerate(lines) if line.strip()]
    if sum(line.endswith(",") for _, line in filled) > 3:  # The commas are between entries.
        return []
    found = []
    for place, (at, line) in enumerate(filled[:4]):
        if _GREETING.fullmatch(line):
            told = takewhile(lambda each: _is_sentence(each[1]), filled[place + 1 :])
            closing = (at for at, line in filled[-6:] if _is_sentence(line))
            found += [at, *(at for at, _ in told), *closing]
    ending = filled[-_LONGEST_SIGNATURE - 1 :]
    for place, (_, line) in enumerate(ending[:-1]):
        if _SIGN_OFF.fullmatch(line) and line[0].isupper() and ending[place + 1][1][0].isupper():
            found += (at for at, _ in ending[place:])
    return found if len(set(found)) < len(filled) else []


def _is_sentence(line: str) -> bool:
    is_one_entry = "\t" in line or " - " in line or " – " in line or ": " in line
    return is_prose(line) and line[-1] in ".!" and not is_one_entry and line.count(",") < 3


def stray_stops(words: list[str]) -> set[str]:
    """The words whose full stop only closes the list, or each of its lines."""
    stopped = [word for word in words if word.endswith(".") and not is_abbreviation(word)]
    others = words[:-1]
    if others and stopped == words[-1:] and not is_prose(words[-1]):
        return set() if all(word[-1:] in ".!?" for word in others) else set(stopped)
    are_words = all(" " not in word or word[0].islower() for word in stopped)
    is_short = sum(word.count(" ") for word in stopped) * 2 < len(stopped)
    return set(stopped) if are_words and is_short and len(stopped) > 0.8 * len(words) > 1 else set()
