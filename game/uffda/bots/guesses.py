"""What the hidden cards may be, from counting those seen and from what the others drew on."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.chance import Chance
from game.core.events import Event
from game.core.rounds import Dealt
from game.uffda.bots.cardsets import BIT, EVERY_CARD, WITH_NUMBER, CardSet, card_set, with_any
from game.uffda.rules.branches import bare_branch, extend, open_places, table_cards, with_coin
from game.uffda.rules.cards import DECK, Card
from game.uffda.rules.events import CardLaid, CoinOff, CoinOn, Drew, DrewPenalty, Gave, Passed
from game.uffda.rules.state import Place, State

Suspects = list[CardSet]
"""For each card of a hand, the cards that it may be."""

_CARDS_GAINED = {Drew.kind: 1, DrewPenalty.kind: 1, CardLaid.kind: -1, Gave.kind: -1}


class Guess(NamedTuple):
    seat: int
    hand: CardSet
    unseen: list[CardSet]
    suspects: list[Suspects]
    """By seat, with the cards that are best known first. Empty for the guesser's own."""

    def seems_to_lack(self, seat: int, number: int) -> bool:
        possible = sum(self.unseen) & WITH_NUMBER[number]
        return not any(suspect & possible for suspect in self.suspects[seat])

    def deal(self, chance: Chance) -> tuple[list[CardSet], list[CardSet]]:
        """Hands and a stock that fit the guess."""
        left, hands = self.unseen[:], [0] * len(self.suspects)
        hands[self.seat] = self.hand
        for seat, suspects in enumerate(self.suspects):
            for suspect in suspects:
                # A player may have drawn by choice, and then the clues can't all be true.
                card = chance.choice([card for card in left if card & suspect] or left)
                left.remove(card)
                hands[seat] |= card
        return hands, chance.shuffled(left)


def guess_cards(state: State, seat: int, history: Sequence[Event]) -> Guess:
    hand = card_set(state.hands[seat])
    seen = hand | card_set(table_cards(state))
    suspects = [
        [] if holder == seat else sorted(cards, key=int.bit_count)
        for holder, cards in enumerate(_follow_round(state, _this_round(history)))
    ]
    return Guess(seat, hand, [BIT[card] for card in DECK if not BIT[card] & seen], suspects)


def _this_round(history: Sequence[Event]) -> Sequence[Event]:
    start = len(history)
    while start and history[start - 1].kind != Dealt.kind:
        start -= 1
    return list(history[start:])


def _follow_round(state: State, events: Sequence[Event]) -> list[Suspects]:
    """Lays the table again, to see which numbers were open to each player who drew or passed."""
    hands = [[EVERY_CARD] * size for size in _sizes_dealt(state, events)]
    bare = bare_branch(state.centre)
    table = state._replace(branches=(bare,) * len(state.branches), open_double=None)
    just_drew = None
    for event in events:
        seat, drew = event.seat, isinstance(event, Drew)
        if drew or isinstance(event, Passed):
            misfits = EVERY_CARD ^ with_any(place.end.number for place in open_places(table, seat))
            hands[seat] = [suspect & misfits for suspect in hands[seat]]
            # Unless it is laid at once, the card drawn didn't fit either.
            hands[seat] += [misfits] if drew else []
            just_drew = seat if drew else None
        elif isinstance(event, CardLaid):
            card, branch = event.card, event.branch
            end = state.branches[branch].laid[len(table.branches[branch].laid)].end
            table = extend(table, card, Place(branch, end))
            hands[seat] = hands[seat][:-1] if seat == just_drew else _without(hands[seat], card)
            just_drew = None
        elif isinstance(event, CoinOn | CoinOff):
            table = with_coin(table, seat, isinstance(event, CoinOn))
        elif isinstance(event, Gave | DrewPenalty):
            _follow_penalty(hands, event)
            just_drew = None
    return hands


def _follow_penalty(hands: list[Suspects], event: Gave | DrewPenalty) -> None:
    seat, card = event.seat, event.card
    if isinstance(event, DrewPenalty):
        hands[seat].append(EVERY_CARD)
    else:
        hands[seat] = _without(hands[seat], card) if card else hands[seat][1:]
        hands[event.offender].append(BIT[card] if card else EVERY_CARD)


def _sizes_dealt(state: State, events: Sequence[Event]) -> list[int]:
    """Counted back from the hands now, since a set deal may have hands of any size."""
    sizes = [len(hand) for hand in state.hands]
    for event in events:
        sizes[event.seat] -= _CARDS_GAINED.get(event.kind, 0)
        if isinstance(event, Gave):
            sizes[event.offender] -= 1
    return sizes


def _without(suspects: Suspects, card: Card) -> Suspects:
    """Takes out the best-known card that it could have been, which assumes least of the rest."""
    matches = [suspect for suspect in suspects if suspect & BIT[card]]
    if not matches:
        # They held it back, so their draws say nothing about its numbers.
        return [suspect | with_any(card) for suspect in suspects[1:]]
    at = suspects.index(min(matches, key=int.bit_count))
    return suspects[:at] + suspects[at + 1 :]
