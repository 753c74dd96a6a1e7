"""The words that the player has counted in each category, although our lists lack them."""

from typing import Self

from game.app.storage.records import OneRecord
from game.core.messages import msg, template

ByCategory = dict[str, list[str]]


class CountedWords(OneRecord[ByCategory]):
    PREFIX = "parlor:counted"
    TYPE, FIELD, EMPTY = ByCategory, "words", {}
    NOUN = msg("The words that you counted")
    ADDED = template("{number:# counted word|# counted words}")

    def merge(self, held: ByCategory, new: ByCategory) -> ByCategory:
        return held | {
            category: list(dict.fromkeys([*held.get(category, ()), *words]))
            for category, words in new.items()
        }

    def count_in(self, category: str, word: str) -> None:
        self.add("", {category: [word]})

    def take_in(self, theirs: Self) -> int:
        """Counts words."""
        before = sum(map(len, self.read().values()))
        super().take_in(theirs)
        return sum(map(len, self.read().values())) - before
