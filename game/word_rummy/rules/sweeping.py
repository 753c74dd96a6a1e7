"""Freeing a stacked deck's cards, so that they can make more of the list's words (C2).

The deck has four cards with an A. Left on the table, two long words would end every round.
"""

from game.core.chance import Chance
from game.core.events import Event
from game.word_rummy.rules import stacking
from game.word_rummy.rules.cards import Card, rank
from game.word_rummy.rules.events import Exchanged, Swept
from game.word_rummy.rules.state import Meld, State


def freed_for_draw(state: State, events: list[Event]) -> tuple[State, list[Card]]:
    """For a stock with no list word: the table once it has one, and its cards, if it can."""
    after = _swept(state)
    clears = [Swept()] if after.melds != state.melds else []
    if cards := stacking.helpful_draw(after):
        events += clears
        return after, cards
    if exchanged := _exchanged(after):
        events += [*clears, Exchanged()]
        return exchanged
    return state._replace(closing=True), []


def can_serve_everyone(state: State) -> bool:
    """Whether a draw now would bring a list word, whichever seat made it."""
    tables = (state, _swept(state)) if _has_moved_on(state) else (state,)
    turns = (state.turn._replace(seat=seat) for seat in range(state.players))
    return all(
        any(stacking.helpful_draw(table._replace(turn=turn)) for table in tables) for turn in turns
    )


def _has_moved_on(state: State) -> bool:
    return len(state.made) > state.made_at_sweep


def _swept(state: State) -> State:
    """With no new list word since the last sweep, the round closes, or it might never end."""
    rows = _rows_left(state) if state.settings.siamese else ()
    kept = {row.faces[0].card for row in rows}
    freed = [face.card for meld in state.melds for face in meld.faces if face.card not in kept]
    chance = Chance(state.seed, "sweep", state.turn.number)
    return state._replace(
        melds=rows,
        stock=tuple(chance.shuffled([*state.stock, *freed, *state.discards[:-1]])),
        discards=state.discards[-1:],
        made_at_sweep=len(state.made),
        swept_fives=state.fives,
        closing=state.closing or not _has_moved_on(state),
    )


def _rows_left(state: State) -> tuple[Meld, ...]:
    """Each row keeps one card: the one that most words still wanted can be built on."""
    useful = stacking.ranks_wanted(state)
    rows = ([face for face in row.faces if not face.is_wild] for row in state.melds)
    return tuple(Meld((max(faces, key=lambda face: useful[rank(face.card)]),)) for faces in rows)


def _exchanged(state: State) -> tuple[State, list[Card]] | None:
    """The last words may fit in only one hand. It loses them once it has no turn to come."""
    had_a_turn = range((state.turn.seat - state.starter) % state.players)
    idle = [card for n in had_a_turn for card in state.hands[(state.starter + n) % state.players]]
    idle += state.discards
    cards = stacking.helpful_draw(state._replace(stock=(*state.stock, *idle))) or []
    wanted = [card for card in cards if card in idle]
    spare = [card for card in state.stock if card not in cards][: len(wanted)]
    if not wanted or len(spare) < len(wanted):
        return None
    swaps = dict(zip((*wanted, *spare), (*spare, *wanted), strict=True))
    stock, discards, *hands = (
        tuple(swaps.get(card, card) for card in pile)
        for pile in (state.stock, state.discards, *state.hands)
    )
    return state._replace(hands=tuple(hands), stock=stock, discards=discards, closing=True), cards
