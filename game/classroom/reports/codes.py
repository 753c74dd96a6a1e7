"""A pupil's result as eight characters, which survive being copied by hand.

Five characters hold the result and three check it, as a Reed-Solomon code: any one, two or three
that are wrong, and so any two that are swapped, are caught.
"""

import re
from typing import NamedTuple

ALPHABET = "23456789ACEFHJKMNPRTWXY"
"""No two look alike, and their number is prime, which the checks need."""
LOOK_ALIKES = str.maketrans("ZSBG", "2586")
LENGTH, CHECKS = 8, 3
MOST_PUPILS, HIGHEST_SCORE, MOST_WORDS = 48, 1499, 42


class Result(NamedTuple):
    number: int
    """The pupil's, or 0."""
    score: int
    words: int
    won: bool


def write_code(result: Result) -> str:
    packed = result.number
    packed = packed * (HIGHEST_SCORE + 1) + max(0, min(result.score, HIGHEST_SCORE))
    packed = (packed * (MOST_WORDS + 1) + min(result.words, MOST_WORDS)) * 2 + result.won
    # Scrambled, so that a neighbour's code with one letter changed isn't a better result.
    packed = (packed * _SCRAMBLE + _OFFSET) % _CODES
    digits = [packed // len(ALPHABET) ** place % len(ALPHABET) for place in range(LENGTH - CHECKS)]
    return "".join(ALPHABET[digit] for digit in (*digits, *_checks(digits)))


def read_code(text: str) -> Result | None:
    digits = [ALPHABET.find(char) for char in text.upper().translate(LOOK_ALIKES)]
    if len(digits) != LENGTH or -1 in digits or digits[-CHECKS:] != _checks(digits[:-CHECKS]):
        return None
    packed = sum(digit * len(ALPHABET) ** place for place, digit in enumerate(digits[:-CHECKS]))
    rest, won = divmod((packed - _OFFSET) * pow(_SCRAMBLE, -1, _CODES) % _CODES, 2)
    rest, words = divmod(rest, MOST_WORDS + 1)
    number, score = divmod(rest, HIGHEST_SCORE + 1)
    return Result(number, score, words, bool(won)) if number <= MOST_PUPILS else None


def find_codes(text: str) -> tuple[list[tuple[str, str, Result]], list[str]]:
    """Each good code with the words beside it and its result, and what looks like a bad one."""
    found, doubtful = [], []
    for line in filter(str.strip, text.splitlines()):
        good = [(m, r) for m in _CODE.finditer(line) if (r := read_code(m[1] + m[2]))]
        edges = [0, *(edge for m, _ in good for edge in (m.start(), m.end(2))), len(line)]
        gaps = [
            " ".join(line[a:b].split()).strip(" ,;:=-–")
            for a, b in zip(edges[::2], edges[1::2], strict=True)
        ]
        # Names come after their codes on a line that starts with a code.
        names = [" ".join(gaps).strip()] if len(good) == 1 else gaps[:-1] if gaps[0] else gaps[1:]
        for (match, result), name in zip(good, names, strict=False):
            found.append(((match[1] + match[2]).upper().translate(LOOK_ALIKES), name, result))
        rest = " ".join(gaps)
        suspects = [
            word for word in _CODE_LIKE.findall(rest) if word.isupper() or not word.isalpha()
        ]
        doubtful += suspects or ([] if good else [line.strip()])
    return found, doubtful


def _checks(digits: list[int]) -> list[int]:
    """The polynomial through the digits, at the next three places."""
    values, prime = list(digits), len(ALPHABET)
    for _ in range(CHECKS):
        last = values[-5:]
        values.append((last[0] - 5 * last[1] + 10 * last[2] - 10 * last[3] + 5 * last[4]) % prime)
    return values[-CHECKS:]


_CODES = len(ALPHABET) ** (LENGTH - CHECKS)
_SCRAMBLE, _OFFSET = 2_654_435, 1_234_567
# A look-ahead, so that a four-letter name before a code doesn't swallow its first half.
_CODE = re.compile(r"(?<![^\W_])(?=([^\W_]{4})[ -]?([^\W_]{4})(?![^\W_]))")
_CODE_LIKE = re.compile(r"\b[A-Za-z0-9]{7,9}\b")
