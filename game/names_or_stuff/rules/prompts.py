"""The entry whose clue is shown, or which is spoken, while its letters are up (C8)."""

from game.names_or_stuff.rules.stacking import times_passed
from game.names_or_stuff.rules.state import State, fitting_pair
from game.words.lists.entries import ListEntry
from game.words.lists.giveaways import safe_clue


def prompted(state: State) -> ListEntry | None:
    """With a clue that doesn't give it away, which may be none.

    A timer's flip keeps the prompt, since someone is thinking. One asked for brings any new one.
    """
    settings, language = state.settings, state.settings.marking.language
    if settings.prompt == "letters" or not (class_list := settings.entries):
        return None
    is_used = state.used_test()
    found: dict[tuple[bool, int, int], list[ListEntry]] = {}
    for identity, pair in settings.listed:
        if fitting_pair((pair,), state.showing) and not is_used(identity):
            entry, flips = class_list.as_written[identity], _flips_to_show(state, pair)
            entry = entry._replace(clue=safe_clue(entry, language))
            rank = (not entry.clue, flips if settings.timed else -flips, times_passed(state, pair))
            found.setdefault(rank, []).append(entry)
    if not found:
        return None
    *_, passes = best = min(found)
    return found[best][passes % len(found[best])]


def _flips_to_show(state: State, pair: str) -> int:
    counts = range(1, len(state.flips) + 1)
    return next(n for n in counts if fitting_pair((pair,), "".join(state.flips[:n])))
