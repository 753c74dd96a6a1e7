"""What a seat may know: the state, with the cards that it can't see turned face down."""

from typing import NamedTuple

from game.core.chance import Chance
from game.core.deals import filled_in
from game.word_rummy.rules.cards import FACE_DOWN, Card, deck
from game.word_rummy.rules.melds import added_cards
from game.word_rummy.rules.state import State


class View(NamedTuple):
    seat: int | None
    state: State

    @property
    def hand(self) -> tuple[Card, ...]:
        return () if self.seat is None else self.state.hands[self.seat]

    @property
    def actor(self) -> int | None:
        # A vote is taken in the open, with nobody's hand showing.
        return None if self.state.round_over or self.state.appeal else self.state.turn.seat

    @property
    def window(self) -> str:
        state, turn = self.state, self.state.turn
        if state.round_over:
            return f"score-{state.round}"
        if state.appeal:
            return f"vote-{turn.number}"
        return f"turn-{turn.number}-{turn.stage}" if turn.seat == self.seat else "wait"


def public_cards(state: State) -> list[Card]:
    """The cards in hands that everyone has in sight."""
    if state.round_over or state.settings.open_hands:
        return [card for hand in state.hands for card in hand]
    appealed = added_cards(state, state.appeal.play) if state.appeal else []
    return [*appealed, state.turn.taken] if state.turn.taken else appealed


def view(state: State, seat: int | None) -> View:
    public = public_cards(state)
    hands = tuple(
        hand if holder == seat else tuple(card if card in public else FACE_DOWN for card in hand)
        for holder, hand in enumerate(state.hands)
    )
    return View(seat, state._replace(seed=0, hands=hands, stock=(FACE_DOWN,) * len(state.stock)))


def imagine(view: View, chance: Chance) -> State:
    state = view.state
    seen = {card for pile in (*state.hands, state.discards) for card in pile}
    seen |= {face.card for meld in state.melds for face in meld.faces}
    cards = deck(state.settings.alphabet, state.settings.wilds)
    unseen = iter(chance.shuffled(card for card in cards if card not in seen))
    hands = filled_in(state.hands, FACE_DOWN, unseen)
    return state._replace(seed=chance.bits(), hands=hands, stock=tuple(unseen))
