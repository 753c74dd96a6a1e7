"""Why a move is a good one, in the words of a hint. Each says only what the player can know."""

from game.core.english import count
from game.uffda.bots.cardsets import WITH_NUMBER
from game.uffda.bots.guesses import Guess
from game.uffda.rules.branches import double_is_dead, extend
from game.uffda.rules.cards import Card, card_name, is_double, other_number
from game.uffda.rules.rounds import BONUS_PER_ROUND
from game.uffda.rules.state import Place, State
from game.uffda.rules.turns import possible_lays


def for_laying(state: State, card: Card, place: Place, guess: Guess | None = None) -> str:
    rest = [held for held in state.hands[state.turn.seat] if held != card]
    must_cover = is_double(card) and state.settings.cover_last_double and state.stock
    if not rest and not must_cover:
        return "It is your last card, so you go out."
    # Only the laying of a double or of its first filler can leave it dead.
    if (is_double(card) or state.open_double) and double_is_dead(extend(state, card, place)):
        return f"No card is left to fill the double, so the round ends and {_no_bonus(state)}."
    if not rest:
        return "It is your last card, and you go out if the card you draw fills it."
    if is_double(card):
        return _for_a_double(state, card, rest)
    return _for_a_plain_card(state, card, place, rest, guess)


def for_holding_back(state: State, guess: Guess) -> str:
    double = state.open_double
    if not double:
        return f"If you hold back and nobody else lays, the round ends and {_no_bonus(state)}."
    if not sum(guess.unseen) & WITH_NUMBER[double.end.number]:
        return f"Only you can fill the double: leave it open, and {_no_bonus(state)}."
    if _shortest_rival_hand(state) <= 2:
        return f"Leave the double open: it blocks {_leader(state)}."
    return f"If the double stays open, the round ends and {_no_bonus(state)}."


def for_having_no_lay(state: State) -> str:
    lack = "None of your cards fits"
    if state.open_double:
        lack = f"You have no {state.open_double.end.number} to fill the double"
    return f"{lack}, so you must draw." if state.stock else f"{lack}, and there is none to draw."


def _for_a_double(state: State, card: Card, rest: list[Card]) -> str:
    filler = _heaviest_with(rest, card[0])
    if filler and len(rest) == 1:
        return f"Your {card_name(filler)} can fill the double, and then you are out."
    if _shortest_rival_hand(state) == 1:
        return f"The double blocks {_leader(state)}."
    if filler:
        return f"Your {card_name(filler)} can fill the double, so you can lay twice this turn."
    return f"The double holds everyone up until two cards with {_a(card[0])} fill it."


def _for_a_plain_card(
    state: State, card: Card, place: Place, rest: list[Card], guess: Guess | None
) -> str:
    seat = state.turn.seat
    own = state.branches[seat]
    showing = other_number(card, place.end.number)
    sheds = f"It sheds {count(card[0] + card[1], 'point')}"
    follower = _heaviest_with(rest, showing)
    if place.branch == seat and own.coin:
        return f"{sheds}, and lets you take your coin off to keep the others out."
    if place.branch == seat and follower:
        return f"{sheds}, and your {card_name(follower)} can follow it."
    if state.open_double:
        return f"{sheds}, and fills a side of the double."
    next_seat = (seat + 1) % state.players
    if guess and place.branch != seat and guess.seems_to_lack(next_seat, showing):
        return f"{sheds}, and leaves {_a(showing)}, which the next player seems to lack."
    saved = [held for held in rest if any(end.number in held for end in own.ends)]
    if place.branch != seat and saved:
        return f"{sheds}, and saves your {card_name(max(saved, key=sum))} for your own branch."
    if follower:
        return f"{sheds}, and your {card_name(follower)} can follow it."
    return _for_shedding(state, card, sheds)


def _for_shedding(state: State, card: Card, sheds: str) -> str:
    others = [other for other, _ in possible_lays(state) if other != card]
    if state.turn.stage == "drawn":
        return f"{sheds}, and undoes your draw."
    if not others:
        return f"{sheds}, and is your only card that fits."
    if all(sum(other) <= sum(card) for other in others):
        return f"{sheds}, and no card that fits sheds more."
    return f"{sheds}, and keeps your {card_name(max(others, key=sum))} for a later turn."


def _heaviest_with(cards: list[Card], number: int) -> Card | None:
    return max((card for card in cards if number in card), key=sum, default=None)


def _shortest_rival_hand(state: State) -> int:
    return min(len(hand) for seat, hand in enumerate(state.hands) if seat != state.turn.seat)


def _leader(state: State) -> str:
    cards = "one card" if _shortest_rival_hand(state) == 1 else "two cards"
    return f"the player who has {cards} left"


def _no_bonus(state: State) -> str:
    return f"nobody gets the {BONUS_PER_ROUND * state.round}-point bonus"


def _a(number: int) -> str:
    return f"{'an' if number == 8 else 'a'} {number}"
