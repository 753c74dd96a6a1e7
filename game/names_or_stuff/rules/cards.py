"""Sharing the deck out, flipping and clearing (N1, N3, N11, N12)."""

from collections.abc import Sequence

from game.core.chance import Chance
from game.core.errors import BadSetup, IllegalMove
from game.core.events import Event, GameOver
from game.core.history import appended
from game.core.messages import msg
from game.core.rules import Outcome
from game.names_or_stuff.rules import stacking
from game.names_or_stuff.rules.events import Began, CardsCleared, Flipped, Shuffled
from game.names_or_stuff.rules.state import DECK, Cleared, Ending, Settings, State
from game.teaching import moves as teacher

MOST_SCORING_FLIPS = 4
MOST_DRY_PASSES = 2
_WON = {
    Ending.LIST_USED_UP: msg("Every word of the list was found, so the lead wins."),
    Ending.NO_SCORES: msg("The deck went by twice with no score, so the lead wins."),
    Ending.CALLED_OFF: teacher.ENDED,
    Ending.STOPPED: teacher.STOPPED,
}
_UNWON = {
    Ending.LIST_USED_UP: msg("Every word of the list was found, and nobody has scored."),
    Ending.NO_SCORES: msg("The deck went by twice with no score, and nobody has scored."),
    Ending.CALLED_OFF: teacher.ENDED_UNWON,
    Ending.STOPPED: teacher.STOPPED_UNWON,
}


def start(settings: Settings, players: int, seed: int, deal: str) -> tuple[State, list[Event]]:
    """A set deal is the first cards in the order that they turn up: `LT CK`."""
    cards = Chance(seed, "deck", 0).shuffled(settings.deck)
    top = "".join(deal.split())
    for letter in top:
        if letter not in cards:
            raise BadSetup(
                msg("A set deal is capital letters, two of each at most, with no X or Z.")
            )
        cards.remove(letter)
    stacks = _shared_out([*top, *cards], players)
    state = State(settings, seed, (0,) * players, stacks, (0,) * players)
    return state, [Began(settings.category, settings.list_title if settings.class_list else None)]


def say_ready(state: State) -> State:
    _require_quiet(state)
    if state.ready:
        raise IllegalMove(msg("The cards are about to be flipped."))
    return state._replace(ready=True, moment=state.moment + 1)


def flip(state: State, events: list[Event]) -> State:
    _require_quiet(state)
    if not state.ready:
        raise IllegalMove(msg("The caller says “Ready” before a flip."))
    if state.awarded:
        return close_table(state, events)
    if state.dry_flips >= MOST_DRY_PASSES * (len(DECK) // state.players):
        return finish(clear(state, events), Ending.NO_SCORES, events)
    if state.settings.by_flips and len(state.flips) == MOST_SCORING_FLIPS:
        return clear(state, events)
    if not all(state.stacks):
        state = _reshuffled(state, events)
    if stacking.is_due(state):
        state = stacking.arranged(state) or stacking.arranged(_reshuffled(state, events)) or state
    turned = "".join(stack[0] for stack in state.stacks)
    events.append(Flipped(turned, len(state.flips)))
    return state._replace(
        stacks=tuple(stack[1:] for stack in state.stacks),
        flips=(*state.flips, turned),
        ready=False,
        waiting=frozenset(),
        moment=state.moment + 1,
        dry_flips=state.dry_flips + 1,
        unnamed=0,
    )


def clear(state: State, events: list[Event], scored: bool = False) -> State:
    if not scored:
        events.append(CardsCleared())
    return state._replace(
        flips=(),
        spent=(*state.spent, *state.showing),
        cleared=appended(state.cleared, Cleared(state.showing, scored)),
        ready=False,
        awarded=0,
        waiting=frozenset(),
        failures=(0,) * state.players,
        moment=state.moment + 1,
    )


def close_table(state: State, events: list[Event]) -> State:
    """Clears the cards that have scored, and sees whether that ends the game."""
    state = clear(state._replace(dry_flips=0), events, scored=True)
    if max(state.scores) >= state.settings.target:
        return finish(state, Ending.TARGET_REACHED, events)
    if state.settings.listed and not state.wanted_pairs:
        return finish(state, Ending.LIST_USED_UP, events)
    return state


def word_value(state: State) -> int:
    return MOST_SCORING_FLIPS + 1 - len(state.flips) if state.settings.by_flips else 1


def finish(state: State, why: Ending, events: list[Event]) -> State:
    state = state._replace(ending=why, claim=None, call=None, ready=False)
    events.append(GameOver(_winners(state)))
    return state


def outcome(state: State) -> Outcome | None:
    if not state.ending:
        return None
    winners = _winners(state)
    if state.ending is Ending.TARGET_REACHED:
        return Outcome(winners, msg("First to {n:# chip|# chips}.", n=state.settings.target))
    return Outcome(winners, (_WON if winners else _UNWON)[state.ending])


def _winners(state: State) -> tuple[int, ...]:
    in_class = state.settings.class_list or state.ending in (Ending.CALLED_OFF, Ending.STOPPED)
    if in_class and state.settings.edition.winner_must_score and not any(state.scores):
        return ()
    return tuple(seat for seat, score in enumerate(state.scores) if score == max(state.scores))


def _require_quiet(state: State) -> None:
    if state.claim is not None or state.call:
        raise IllegalMove(msg("Flips wait while a call is being made."))


def _reshuffled(state: State, events: list[Event]) -> State:
    if len(state.settings.deck) - len(state.showing) < state.players:
        state = clear(state, events)
    hidden = sorted([*state.spent, *(card for stack in state.stacks for card in stack)])
    cards = Chance(state.seed, "deck", state.shuffles + 1).shuffled(hidden)
    events.append(Shuffled())
    stacks = _shared_out(cards, state.players)
    return state._replace(stacks=stacks, spent=(), shuffles=state.shuffles + 1)


def _shared_out(cards: Sequence[str], players: int) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(cards[seat::players]) for seat in range(players))
