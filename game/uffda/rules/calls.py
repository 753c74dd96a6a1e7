"""Saying UFF-DA!, catching, and the penalty card (U15–U20)."""

from game.core.errors import IllegalMove
from game.core.events import Event
from game.core.messages import msg
from game.core.moves import Move
from game.uffda.rules.cards import parse_card
from game.uffda.rules.events import Caught, DrewPenalty, Gave, Spared
from game.uffda.rules.hands import add_card, draw_card, record_said, remove_card, require_card
from game.uffda.rules.state import Gift, Offence, State


def may_say(state: State, seat: int) -> bool:
    held, gift = len(state.hands[seat]), state.gift
    if seat in state.said or (gift and seat == gift.offender):
        return False
    about_to_lose_one = seat == state.turn.seat or (gift is not None and seat == gift.catcher)
    return held == 1 or (held == 2 and about_to_lose_one)


def catchable(state: State, seat: int) -> list[Offence]:
    """The offences that the seat could catch, with one that it may catch back first."""
    offences = [offence for offence in state.offences if offence.seat != seat]
    return sorted(offences, key=lambda offence: offence.caught_before != seat)


def catch_move(seat: int, offence: Offence) -> Move:
    return Move(seat, "catch", (str(offence.seat), offence.call))


def say(state: State, move: Move, events: list[Event]) -> State:
    if may_say(state, move.seat):
        return record_said(state, move.seat, events)
    if move.seat in state.said:
        raise IllegalMove(msg("You have already said UFF-DA!"))
    if state.gift and move.seat == state.gift.offender:
        raise IllegalMove(msg("Too late: you have been caught."))
    raise IllegalMove(msg("Say UFF-DA! when you go down to one card, or just before."))


def catch(state: State, move: Move, events: list[Event]) -> State:
    offence = next((o for o in state.offences if (str(o.seat), o.call) == move.args), None)
    if offence is None:
        raise IllegalMove(msg("False call: there is nothing to catch. It costs you nothing."))
    if offence.seat in move.seats:
        raise IllegalMove(msg("You can’t catch yourself."))
    catcher = min(move.seats, key=lambda seat: (offence.seat - seat) % state.players)
    catching_back = offence.caught_before == catcher
    events.append(Caught(catcher, offence.seat, offence.call, move.seats, catching_back))
    state = state._replace(offences=tuple(o for o in state.offences if o != offence))
    if len(state.hands[catcher]) > 1:
        return state._replace(gift=Gift(catcher, offence.seat, catching_back))
    if state.stock:
        return draw_card(state, offence.seat, DrewPenalty, events)
    events.append(Spared(offence.seat))
    return state


def give(state: State, move: Move, events: list[Event]) -> State:
    if not state.gift or state.gift.catcher != move.seat:
        raise IllegalMove(msg("You give a card only after catching someone."))
    if len(move.args) != 1:
        raise IllegalMove(msg("Choose one card to give."))
    catcher, offender, catching_back = state.gift
    card = parse_card(move.args[0])
    require_card(state, catcher, card)
    events.append(Gave(catcher, offender, card, (catcher, offender)))
    state = add_card(state._replace(gift=None), offender, card, events)
    if card == state.turn.drawn:
        state = state._replace(turn=state.turn._replace(stage="done", drawn=None))
    if catching_back and len(state.hands[catcher]) == 2 and catcher not in state.said:
        state = record_said(state, catcher, events)
    return remove_card(state, catcher, card, events, caught=offender)
