"""The words that the player has counted in each category, although our lists lack them."""

from game.app.storage.records import change, fields_of
from game.app.storage.store import Store

KEY = "parlor:counted"


class CountedWords:
    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self) -> dict[str, list[str]]:
        words = fields_of(self._store.texts.get(KEY, "")).get("words")
        found = words.items() if isinstance(words, dict) else ()
        return {category: each for category, each in found if isinstance(each, list)}

    def add(self, category: str, word: str) -> None:
        counted = self.read()
        change(
            self._store, KEY, {"words": counted | {category: [*counted.get(category, ()), word]}}
        )
