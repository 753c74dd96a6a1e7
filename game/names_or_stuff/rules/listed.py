"""Which entries of a class list the deck can make, and the first rules' reading of one."""

from functools import lru_cache

from game.core.rules import Options
from game.words import answers
from game.words.alphabets import ENGLISH
from game.words.category import ACCEPTED_ONLY, Category
from game.words.lists.answer_forms import answer_forms
from game.words.lists.options import list_entries


def as_called(text: str) -> str:
    """With spaces for whatever a move can't hold."""
    return " ".join("".join(c if c.isprintable() and c != "|" else " " for c in text).split())


def pairs_of(word: str, names: bool) -> tuple[str, ...]:
    return answers.name_pairs(word, listed=True) if names else answers.item_pairs(word)


def _key(word: str, names: bool) -> str:
    return answers.plain(word) if names else answers.item_key(word)


def why_unplayable(word: str, names: bool) -> str:
    pairs = pairs_of(word, names)
    if not (pairs and pairs_of(as_called(word), names)):
        lack = "it needs a first and a last name" if names else "it needs a first and a last letter"
        return ENGLISH.why_no_card(answers.plain(word)[:1]) or lack
    return ENGLISH.why_no_card(pairs[0])


@lru_cache(maxsize=4)
def class_category(text: str, names: bool) -> Category:
    """Accents, apostrophes and spaces make no difference here, as they do to a `ClassList`."""
    words = [word for word, _ in list_entries(text) if not why_unplayable(word, names)]
    shown = {_key(word, names): word.replace("|", " ") for word in words}
    lines = [f"{key}\t0\t{word}\t" for key, word in shown.items()]
    # An entry must also be found in the form in which it is called.
    lines += [
        f"{called}\t{ACCEPTED_ONLY}\t{word}\t{key}"
        for key, word in shown.items()
        if (called := _key(as_called(word), names)) not in shown
    ]
    return Category("\n".join(["names" if names else "stuff", *lines]))


@lru_cache(maxsize=4)
def listed_pairs(text: str, names: bool) -> tuple[tuple[str, str], ...]:
    """Each playable entry's identity and letters."""
    entries = class_category(text, names).entries(0)
    return tuple((entry.identity, entry.pairs[0]) for entry in entries)


def why_not_here(word: str, options: Options) -> str:
    return why_unplayable(answer_forms(word)[0], options["version"] == "names")
