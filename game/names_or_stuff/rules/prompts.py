"""The entry whose clue is shown, or which is spoken, while its letters are up (C8)."""

from game.names_or_stuff.rules.state import State, fitting_pair
from game.words.class_lists.entries import ListEntry
from game.words.class_lists.giveaways import safe_clue


def prompted(state: State) -> ListEntry | None:
    """With a clue that doesn't give it away, which may be none.

    A timer's flip keeps the prompt, since someone is thinking. One asked for brings any new one.
    """
    settings, language = state.settings, state.settings.marking.language
    if settings.prompt == "letters" or not (class_list := settings.entries):
        return None
    used = state.used_up
    wanted = [(identity, pair) for identity, pair in settings.listed if identity not in used]
    found: list[tuple[bool, int, ListEntry]] = []
    for identity, pair in wanted:
        if fitting_pair((pair,), state.showing):
            entry, flips = class_list.as_written[identity], _flips_to_show(state, pair)
            entry = entry._replace(clue=safe_clue(entry, language))
            found.append((not entry.clue, flips if settings.timed else -flips, entry))
    return min(found, key=lambda each: each[:2])[2] if found else None


def _flips_to_show(state: State, pair: str) -> int:
    counts = range(1, len(state.flips) + 1)
    return next(n for n in counts if fitting_pair((pair,), "".join(state.flips[:n])))
