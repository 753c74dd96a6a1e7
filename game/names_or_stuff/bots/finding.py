"""The familiar words that some letters allow."""

from game.core.rules import Words
from game.names_or_stuff.rules.judging import category_of
from game.names_or_stuff.rules.state import State
from game.words.category import Entry


def findable(state: State, letters: str, words: Words, hardest: int = 2) -> list[Entry]:
    """The unused entries of the category's core that fit, the easiest first."""
    category = category_of(state.settings, words)
    if not category:
        return []
    distinct, used = sorted(set(letters)), state.used_up
    pairs = (a + b for a in distinct for b in distinct if a != b or letters.count(a) > 1)
    found = dict.fromkeys(entry for pair in pairs for entry in category.core_for(pair))
    usable = (entry for entry in found if entry.tier <= hardest and entry.identity not in used)
    return sorted(usable, key=lambda entry: entry.tier)
