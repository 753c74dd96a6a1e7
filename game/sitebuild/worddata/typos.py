"""The mistakes that fingers make when typing a word."""

from collections.abc import Iterator

_KEY_ROWS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_VOWELS = "AEIOU"
_MISTAKEN_FOR = {
    key: {*row[max(place - 1, 0) : place + 2], *(_VOWELS if key in _VOWELS else "")} - {key}
    for row in _KEY_ROWS
    for place, key in enumerate(row)
}


def typos_of(word: str) -> Iterator[str]:
    """The word with a letter dropped, doubled, swapped with the next, or mistaken."""
    for place, letter in enumerate(word):
        before, after = word[:place], word[place + 1 :]
        yield before + after
        yield before + letter * 2 + after
        yield before + after[:1] + letter + after[1:]
        for other in _MISTAKEN_FOR.get(letter, ()):
            yield before + other + after
