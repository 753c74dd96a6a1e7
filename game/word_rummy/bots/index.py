"""An index that narrows a vocabulary to the words that some cards might spell.

A set of words is one big integer, with a bit for each, so a question costs a few dozen ANDs.
"""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import Self

from game.word_rummy.rules.cards import COLOURS, FACES, LETTER_RANKS, WILDS, Card, rank
from game.word_rummy.rules.spelling import Mixing

MOST_OF_A_RANK = 7
"""Four letter cards and two wilds can't spell this many."""


class WordIndex:
    def __init__(self) -> None:
        self._words: Sequence[str] = ()
        self._at_least: dict[int, list[int]] = {}
        """By rank: the words with at least 0, 1, 2… letters of it."""
        self._with_letter: dict[str, int] = {}
        self._with_repeat = 0
        self._longer_than: list[int] = []

    def build(self, words: Sequence[str], letters: str) -> Generator[None, None, Self]:
        """Fills the index a slice at a time."""
        self._words = sorted(words, key=len)
        width = len(self._words[-1])
        yield
        padded = "".join([word.ljust(width) for word in reversed(self._words)])
        yield
        # One byte a letter: the low byte tells the letters of one alphabet apart.
        codes = padded.encode("utf-16-le")[::2]
        columns = [codes[place::width] for place in range(width)]
        yield
        everything = (1 << len(words)) - 1
        self._longer_than = [everything ^ _places_of(column, ord(" ")) for column in columns]
        for letter in letters:
            yield
            counts = self._at_least.setdefault(
                LETTER_RANKS[letter], [everything, *[0] * MOST_OF_A_RANK]
            )
            seen = 0
            for column in columns:
                here = _places_of(column, ord(letter) & 0xFF)
                self._with_repeat |= seen & here
                seen |= here
                for many in range(MOST_OF_A_RANK, 0, -1):
                    counts[many] |= counts[many - 1] & here
            self._with_letter[letter] = seen
        return self

    def candidates(
        self, required: Sequence[Card], optional: Sequence[Card], lengths: range, mixing: Mixing
    ) -> Iterator[str]:
        """Every word that the cards spell, longest first, and a few that they nearly do."""
        cards = [*required, *optional]
        wilds = sum(card in WILDS for card in cards)
        held, needed = Counter(map(rank, cards)), Counter(map(rank, required))
        found = self._of_length(lengths.start) & ~self._of_length(lengths.stop)
        shortages = []
        for each, counts in self._at_least.items():
            found &= counts[needed[each]]
            shortages += counts[held[each] + 1 : held[each] + wilds + 2]
        found &= ~_in_more_than(wilds, shortages)
        if mixing is not Mixing.ALWAYS:
            mixed = self._with_repeat if mixing is Mixing.WITH_REPEATS else 0
            found &= mixed | self._in_one_colour(cards, wilds)
        while found:
            place = found.bit_length() - 1
            found ^= 1 << place
            yield self._words[place]

    def _of_length(self, at_least: int) -> int:
        return self._longer_than[at_least - 1] if at_least <= len(self._longer_than) else 0

    def _in_one_colour(self, cards: Sequence[Card], wilds: int) -> int:
        found = 0
        for colour in COLOURS:
            lacking = [
                words
                for letter, words in self._with_letter.items()
                if FACES[colour + letter].card not in cards
            ]
            found |= ~_in_more_than(wilds, lacking)
        return found


def _places_of(column: bytes, code: int) -> int:
    return int(column.translate(b"0" * code + b"1" + b"0" * (255 - code)), 2)


def _in_more_than(limit: int, sets: Sequence[int]) -> int:
    """The words that are in more than `limit` of the sets."""
    tallies = [0] * (limit + 1)
    for words in sets:
        for many in range(limit, 0, -1):
            tallies[many] |= tallies[many - 1] & words
        tallies[0] |= words
    return tallies[limit]
