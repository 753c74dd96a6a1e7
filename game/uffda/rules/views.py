"""What a seat may know: the state, with the cards that it can't see turned face down."""

from typing import NamedTuple

from game.core.chance import Chance
from game.core.deals import filled_in
from game.core.tuples import from_fields
from game.uffda.rules.branches import table_cards
from game.uffda.rules.cards import DECK, FACE_DOWN, Card
from game.uffda.rules.state import State

_FACE_DOWN_PILES = tuple((FACE_DOWN,) * size for size in range(len(DECK)))


class View(NamedTuple):
    seat: int | None
    state: State

    @property
    def hand(self) -> tuple[Card, ...]:
        return () if self.seat is None else self.state.hands[self.seat]

    @property
    def actor(self) -> int | None:
        if self.state.round_over:
            return None
        return self.state.gift.catcher if self.state.gift else self.state.turn.seat

    @property
    def window(self) -> str:
        state, turn = self.state, self.state.turn
        if state.round_over:
            return f"score-{state.round}"
        if state.gift and state.gift.catcher == self.seat:
            return f"give-{turn.number}-{state.gift.offender}-{len(self.hand)}"
        if turn.seat == self.seat:
            return f"turn-{turn.number}-{len(turn.laid_on)}-{turn.stage}"
        return f"wait-{state.round}"


def view(state: State, seat: int | None) -> View:
    turn = state.turn
    if turn.drawn and turn.seat != seat:
        turn = turn._replace(drawn=FACE_DOWN)
    hands = list(state.hands)
    if not state.round_over:
        for holder, hand in enumerate(hands):
            if holder != seat:
                hands[holder] = _FACE_DOWN_PILES[len(hand)]
    stock = _FACE_DOWN_PILES[len(state.stock)]
    seen = state._replace(seed=0, hands=tuple(hands), stock=stock, turn=turn)
    return from_fields(View, (seat, seen))


def imagine(view: View, chance: Chance) -> State:
    state = view.state
    seen = {*table_cards(state), *(card for hand in state.hands for card in hand)}
    unseen = iter(chance.shuffled(card for card in DECK if card not in seen))
    hands = filled_in(state.hands, FACE_DOWN, unseen)
    turn = state.turn
    if turn.drawn == FACE_DOWN:
        turn = turn._replace(drawn=hands[turn.seat][-1])
    return state._replace(seed=chance.bits(), hands=hands, stock=tuple(unseen), turn=turn)
