"""A class list as this deck spells it."""

from collections import Counter
from functools import lru_cache

from game.core.rules import Options
from game.word_rummy.rules.cards import LETTER_RANKS
from game.words.alphabets import ALPHABETS
from game.words.class_lists.options import list_entries

CARDS_OF_A_RANK = 4
LONGEST_LISTED = 14
SHORTEST_WORDS = (2, 3)
"""In the Simple game, and in Siamese."""


def spelling_of(word: str, alphabet_id: str) -> str:
    """Spaces and punctuation have no cards, so ICE CREAM is played as ICECREAM."""
    return "".join(filter(str.isalnum, ALPHABETS[alphabet_id].fold(word)))


def why_unplayable(word: str, alphabet_id: str, shortest: int) -> str:
    letters = spelling_of(word, alphabet_id)
    if strange := [char for char in letters if char not in ALPHABETS[alphabet_id].letters]:
        return f"no card has {strange[0]}"
    if not shortest <= len(letters) <= LONGEST_LISTED:
        return f"a word has {shortest} to {LONGEST_LISTED} letters"
    rank, needed = Counter(LETTER_RANKS[letter] for letter in letters).most_common(1)[0]
    pair = " or ".join(sorted({letter for letter in letters if LETTER_RANKS[letter] == rank}))
    return f"only four cards have {pair}" if needed > CARDS_OF_A_RANK else ""


@lru_cache(maxsize=4)
def playable_words(text: str, alphabet_id: str, shortest: int) -> tuple[str, ...]:
    words = (
        word for word, _ in list_entries(text) if not why_unplayable(word, alphabet_id, shortest)
    )
    return tuple(dict.fromkeys(spelling_of(word, alphabet_id) for word in words))


def why_not_here(word: str, options: Options) -> str:
    siamese = "straights" not in options
    return why_unplayable(word, options["alphabet"], SHORTEST_WORDS[siamese])
