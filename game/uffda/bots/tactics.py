"""Rules of thumb for which card to lay: all of medium's play, and where hard's begins."""

from game.uffda.bots.cardsets import BIT, POINTS, WITH_NUMBER, CardSet, card_set
from game.uffda.rules.cards import Card, is_double, other_number
from game.uffda.rules.state import Place, State

Lay = tuple[Card, Place]

LONGEST_CHAIN = 4

# What each merit of a lay is worth, in points shed.
GOING_OUT = 200
COIN_OFF = 24
DOUBLE_ON_OWN_BRANCH = 20
"""A fork gives the branch a second number to match."""
DOUBLE_WITH_A_FILLER = 17
CARD_IN_CHAIN = 10
OWN_BRANCH = 4
RIVALS_BRANCH = -20
"""Its owner was stuck on that number, and would get a new one."""


def best_by_rule(state: State, lays: list[Lay]) -> Lay:
    return lays[0] if len(lays) == 1 else ranked(state, lays)[0][1]


def ranked(state: State, lays: list[Lay]) -> list[tuple[int, Lay]]:
    """Each lay with its value, the best first. Ends of a branch that show one number are alike."""
    hand = card_set(state.hands[state.turn.seat])
    distinct = {(card, place.branch, place.end.number): (card, place) for card, place in lays}
    valued = [(_value(state, hand ^ BIT[lay[0]], *lay), lay) for lay in distinct.values()]
    return sorted(valued, key=lambda pair: -pair[0])


def _value(state: State, rest: CardSet, card: Card, place: Place) -> int:
    seat = state.turn.seat
    own = state.branches[seat]
    own_numbers = [end.number for end in own.ends]
    showing = other_number(card, place.end.number)
    value = card[0] + card[1]
    if place.branch == seat:
        own_numbers[own.ends.index(place.end)] = showing
        value += DOUBLE_ON_OWN_BRANCH if is_double(card) else OWN_BRANCH
        value += COIN_OFF if own.coin else 0
    elif place.branch != state.community and not is_double(card):
        value += RIVALS_BRANCH
    if is_double(card) and rest & WITH_NUMBER[showing]:
        value += GOING_OUT if rest.bit_count() == 1 else DOUBLE_WITH_A_FILLER
    return value + CARD_IN_CHAIN * max(_chain(rest, n, LONGEST_CHAIN) for n in own_numbers)


def _chain(hand: CardSet, number: int, most: int) -> int:
    """How many of the cards could be laid one after another from that number, up to `most`."""
    longest, fitting = 0, hand & WITH_NUMBER[number]
    while fitting and longest < most:
        card = fitting & -fitting
        fitting ^= card
        showing = POINTS[card.bit_length()] - number
        longest = max(longest, 1 + _chain(hand ^ card, showing, most - 1))
    return longest
