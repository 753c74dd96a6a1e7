"""The words that the player has counted in each category, although our lists lack them."""

from game.app.storage.records import Fields, OneRecord, wrong_kind

ByCategory = dict[str, list[str]]


class CountedWords(OneRecord[ByCategory]):
    PREFIX = "parlor:counted"
    NOUN = "The words that you counted"

    def parse(self, fields: Fields) -> ByCategory:
        words = fields.get("words", {})
        if not isinstance(words, dict) or not all(
            isinstance(each, list) and all(isinstance(word, str) for word in each)
            for each in words.values()
        ):
            raise wrong_kind("words")
        return words

    def add(self, category: str, *words: str) -> None:
        counted = self.read()
        together = list(dict.fromkeys([*counted.get(category, ()), *words]))
        self.update({"words": counted | {category: together}})
