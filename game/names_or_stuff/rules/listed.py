"""Which entries of a class list the deck can make, and the first rules' reading of one."""

from functools import lru_cache

from game.core.messages import msg
from game.words import answers
from game.words.alphabets import ENGLISH
from game.words.category import ACCEPTED_ONLY, Category
from game.words.lists.options import list_entries

ONE_NAME = msg("it needs a first and a last name")
ONE_LETTER = msg("it needs a first and a last letter")


def as_called(text: str) -> str:
    """With spaces for whatever a move can't hold."""
    return " ".join("".join(c if c.isprintable() and c != "|" else " " for c in text).split())


def pairs_of(word: str, names: bool) -> tuple[str, ...]:
    return answers.name_pairs(word, listed=True) if names else answers.item_pairs(word)


def why_unplayable(word: str, names: bool) -> str:
    pairs = pairs_of(word, names)
    if not (pairs and pairs_of(as_called(word), names)):
        lack = ONE_NAME if names else ONE_LETTER
        return ENGLISH.why_no_card(answers.plain(word)[:1]) or lack
    return ENGLISH.why_no_card(pairs[0])


class FirstReading(Category):
    """Accents, apostrophes and spaces make no difference here, as they do to a `ClassList`."""

    def __init__(self, text: str, names: bool) -> None:
        key_of = answers.plain if names else answers.item_key
        words = [word for word, _ in list_entries(text) if not why_unplayable(word, names)]
        shown = {key_of(word): word.replace("|", " ") for word in words}
        lines = [f"{key}\t0\t{word}\t" for key, word in shown.items()]
        # An entry must also be found in the form in which it is called.
        lines += [
            f"{called}\t{ACCEPTED_ONLY}\t{word}\t{key}"
            for key, word in shown.items()
            if (called := key_of(as_called(word))) not in shown
        ]
        super().__init__("\n".join(["names" if names else "stuff", *lines]))
        self.pairs = tuple((entry.identity, entry.pairs[0]) for entry in self.entries(0))


first_reading = lru_cache(maxsize=4)(FirstReading)
