"""What a meld is called. Events and scores hold this, and whoever shows them words it."""

from functools import lru_cache
from typing import NamedTuple

from game.core.messages import Message, msg
from game.word_rummy.rules.cards import kept_in_order


class MeldName(NamedTuple):
    letters: str
    """With a word’s last one in its final form."""
    kind: str = ""
    entry: str = ""
    """The class list’s, if it goes by that."""


@lru_cache(maxsize=128)
def worded(name: MeldName, opens_sentence: bool = False) -> Message:
    letters, first, last = name.letters, min(name.letters), max(name.letters)
    if name.entry:
        text = msg("“{text}”", text=name.entry)
    elif name.kind == "set" and opens_sentence:
        text = msg("A set of {letter}", letter=first)
    elif name.kind == "set":
        text = msg("a set of {letter}", letter=first)
    elif name.kind == "straight" and opens_sentence:
        text = msg("The straight {first}–{last}", first=first, last=last)
    elif name.kind == "straight":
        text = msg("the straight {first}–{last}", first=first, last=last)
    else:
        text = msg("{word}", word=letters)
    return kept_in_order(text, letters)
