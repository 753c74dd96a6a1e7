"""Short meanings of English words, in shards that are loaded on first use."""

from game.core.rules import WordFile
from game.words.alphabets import ENGLISH

NO_MEANINGS: "WordFile[Meanings]" = WordFile("meanings-none")
"""An empty shard, for words in other alphabets."""

# Three shards a letter keep each one small, without hundreds of files to cache.
_SECOND_LETTERS = "AIP"


def meanings_file(word: str) -> "WordFile[Meanings]":
    """Names the data file to ask about a folded word. The file always exists."""
    if len(word) < 2 or not all(letter in ENGLISH.letters for letter in word):
        return NO_MEANINGS
    second = max(letter for letter in _SECOND_LETTERS if letter <= word[1])
    return WordFile(f"meanings-{word[0]}{second}".lower())


class Meanings:
    def __init__(self, text: str) -> None:
        """Each line of `text` is a word, a tab and its meaning."""
        self._lines = f"\n{text}"

    def meaning(self, word: str) -> str | None:
        _, found, rest = self._lines.partition(f"\n{word}\t")
        return rest.partition("\n")[0] if found else None
