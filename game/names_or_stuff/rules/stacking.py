"""The stacked deck (C1, C3): an unused entry's letters are showing by the third flip."""

from collections import Counter

from game.core.chance import Chance
from game.names_or_stuff.rules.state import State, fitting_pair

LAST_FLIP = 3


def is_due(state: State) -> bool:
    """Whether the next flip is to be arranged. Each of the first three is as likely to be.

    With prompts it is the first, so that every flip has one (C8).
    """
    pairs, flips = state.wanted_pairs, len(state.flips)
    if not (state.settings.stacked and pairs) or fitting_pair(tuple(pairs), state.showing):
        return False
    return state.settings.prompt != "letters" or flips >= _chance(state).below(LAST_FLIP)


def arranged(state: State) -> State | None:
    """With an entry's missing letters on top of the stacks, or None if they hold no entry's."""
    hidden = Counter(card for stack in state.stacks for card in stack)
    chance, pairs = _chance(state), sorted(set(state.wanted_pairs))
    for pair in sorted(chance.shuffled(pairs), key=lambda pair: times_passed(state, pair)):
        missing = Counter(pair) - Counter(state.showing)
        if missing <= hidden:
            stacks = [list(stack) for stack in state.stacks]
            placed: list[tuple[int, int]] = []
            for letter, seat in zip(
                missing.elements(), chance.shuffled(range(state.players)), strict=False
            ):
                places = ((n, at) for n, stack in enumerate(stacks) for at in range(len(stack)))
                n, at = next(p for p in places if stacks[p[0]][p[1]] == letter and p not in placed)
                stacks[seat][0], stacks[n][at] = letter, stacks[seat][0]
                placed.append((seat, 0))
            return state._replace(stacks=tuple(map(tuple, stacks)))
    return None


def times_passed(state: State, pair: str) -> int:
    """How often it was up for a chip whose word nobody typed, and so may have been said."""
    settings = state.settings
    if not (settings.edition.varies_stacking and (settings.spoken or settings.everyone)):
        return 0
    return sum(bool(each.scored and fitting_pair((pair,), each.letters)) for each in state.cleared)


def _chance(state: State) -> Chance:
    return Chance(state.seed, "stack", len(state.cleared))
