"""A category's list: the wide one that it accepts, and the familiar core that bots call."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.words import answers

ACCEPTED_ONLY = 3
"""The tier after easy, medium and hard."""
NEAR_ENOUGH = 0.79
"""Lets one letter in five be wrong."""
NEAR_ENOUGH_IF_SHORT = 0.74
"""Lets one letter be wrong in a word of four."""


class Entry(NamedTuple):
    word: str
    identity: str
    """The same for every spelling of one person or thing."""
    tier: int
    pairs: tuple[str, ...]
    """The two letters that it needs. A name with a particle has a choice."""


def look_alikes(key: str, others: Iterable[str]) -> list[str]:
    """The keys that this one could be a misspelling of, the likeliest first."""
    from difflib import get_close_matches

    letters = set(key)
    alike = [
        other
        for other in others
        if abs(len(other) - len(key)) < 3 and len(letters.symmetric_difference(other)) < 5
    ]
    return get_close_matches(key, alike, 8, NEAR_ENOUGH if len(key) > 4 else NEAR_ENOUGH_IF_SHORT)


class Category:
    def __init__(self, text: str) -> None:
        """A line for the version, then KEY, tier, word and identity, with tabs, the core first."""
        version, *lines = text.split("\n")
        self.is_names = version == "names"
        self._lines = dict(line.split("\t", 1) for line in lines)
        self._by_pair: dict[str, list[Entry]] = {}

    def find(self, text: str) -> Entry | None:
        keys = answers.keys_of(text, self.is_names)
        return next((self._entry(key) for key in keys if key in self._lines), None)

    def lists_singular_of(self, text: str) -> bool:
        return any(key in self._lines for key in answers.singulars(answers.item_key(text)))

    def near(self, text: str, usable: Callable[[Entry], bool]) -> Entry | None:
        """The usable entry that the text most looks like a misspelling of."""
        key = answers.keys_of(text, self.is_names)[-1]
        return next(filter(usable, map(self._entry, look_alikes(key, self._lines))), None)

    def core_for(self, pair: str) -> list[Entry]:
        """The core's entries for two letters, in that order."""
        if not self._by_pair:
            for entry in self.entries(ACCEPTED_ONLY - 1):
                for each in entry.pairs:
                    self._by_pair.setdefault(each, []).append(entry)
        return self._by_pair.get(pair, [])

    def entries(self, hardest: int = ACCEPTED_ONLY) -> Iterator[Entry]:
        for key, line in self._lines.items():
            if int(line[0]) > hardest:
                return
            yield self._entry(key)

    def _entry(self, key: str) -> Entry:
        tier, word, identity = self._lines[key].split("\t")
        return Entry(word, identity or key, int(tier), answers.listed_pairs(word, self.is_names))
