"""A pupil's result as eight characters, which survive being copied by hand.

Five characters hold the result and three check it, as a Reed-Solomon code: any one, two or three
that are wrong, and so any two that are swapped, are caught.
"""

from typing import NamedTuple

ALPHABET = "23456789ACEFHJKMNPRTWXY"
"""No two look alike, and their number is prime, which the checks need."""
LOOK_ALIKES = str.maketrans("ZSBG", "2586")
LENGTH, CHECKS = 8, 3
MOST_PUPILS, HIGHEST_SCORE, MOST_WORDS = 48, 1499, 42


class CodedResult(NamedTuple):
    number: int
    """The pupil's, or 0."""
    score: int
    words: int
    won: bool


def write_code(result: CodedResult) -> str:
    packed = result.number
    packed = packed * (HIGHEST_SCORE + 1) + max(0, min(result.score, HIGHEST_SCORE))
    packed = (packed * (MOST_WORDS + 1) + min(result.words, MOST_WORDS)) * 2 + result.won
    # Scrambled, so that a neighbour's code with one letter changed isn't a better result.
    packed = (packed * _SCRAMBLE + _OFFSET) % _CODES
    digits = [packed // len(ALPHABET) ** place % len(ALPHABET) for place in range(LENGTH - CHECKS)]
    return "".join(ALPHABET[digit] for digit in (*digits, *_checks(digits)))


def read_code(text: str) -> CodedResult | None:
    digits = [ALPHABET.find(char) for char in text.upper().translate(LOOK_ALIKES)]
    if len(digits) != LENGTH or -1 in digits or digits[-CHECKS:] != _checks(digits[:-CHECKS]):
        return None
    packed = sum(digit * len(ALPHABET) ** place for place, digit in enumerate(digits[:-CHECKS]))
    rest, won = divmod((packed - _OFFSET) * pow(_SCRAMBLE, -1, _CODES) % _CODES, 2)
    rest, words = divmod(rest, MOST_WORDS + 1)
    number, score = divmod(rest, HIGHEST_SCORE + 1)
    return CodedResult(number, score, words, bool(won)) if number <= MOST_PUPILS else None


def _checks(digits: list[int]) -> list[int]:
    """The polynomial through the digits, at the next three places."""
    values, prime = list(digits), len(ALPHABET)
    for _ in range(CHECKS):
        last = values[-5:]
        values.append((last[0] - 5 * last[1] + 10 * last[2] - 10 * last[3] + 5 * last[4]) % prime)
    return values[-CHECKS:]


_CODES = len(ALPHABET) ** (LENGTH - CHECKS)
_SCRAMBLE, _OFFSET = 2_654_435, 1_234_567
