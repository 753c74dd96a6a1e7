"""Cards entering and leaving hands, and what that does to UFF-DA! (U15)."""

from game.core.errors import IllegalMove
from game.core.events import Event
from game.core.messages import msg
from game.core.tuples import replaced
from game.uffda.rules.cards import Card, card_name
from game.uffda.rules.events import Drew, DrewPenalty, SaidUffda
from game.uffda.rules.state import Offence, State


def add_card(state: State, seat: int, card: Card, events: list[Event]) -> State:
    state = state._replace(said=state.said - {seat}) if seat in state.said else state
    return _with_hand(state, seat, (*state.hands[seat], card), events)


def remove_card(
    state: State, seat: int, card: Card, events: list[Event], caught: int | None = None
) -> State:
    """`caught` is the player who gets the card, when it leaves as a penalty."""
    kept = tuple([held for held in state.hands[seat] if held != card])
    return _with_hand(state, seat, kept, events, caught)


def draw_card(
    state: State, seat: int, kind: type[Drew | DrewPenalty], events: list[Event]
) -> State:
    card = state.stock[0]
    events.append(kind(seat, card, (seat,)))
    return add_card(state._replace(stock=state.stock[1:]), seat, card, events)


def require_card(state: State, seat: int, card: Card) -> None:
    if card not in state.hands[seat]:
        raise IllegalMove(msg("You don’t hold {card}.", card=card_name(card)))


def record_said(state: State, seat: int, events: list[Event]) -> State:
    events.append(SaidUffda(seat))
    return state._replace(said=state.said | {seat}, offences=_others_offences(state, seat))


def _others_offences(state: State, seat: int) -> tuple[Offence, ...]:
    """The open offences, less this seat's unsaid UFF-DA!."""
    return tuple(o for o in state.offences if (o.seat, o.call) != (seat, "uffda"))


def _with_hand(
    state: State, seat: int, hand: tuple[Card, ...], events: list[Event], caught: int | None = None
) -> State:
    offences = _others_offences(state, seat) if state.offences else ()
    state = state._replace(hands=replaced(state.hands, seat, hand), offences=offences)
    if len(hand) != 1 or seat in state.said:
        return state
    if state.settings.auto_calls:
        return record_said(state, seat, events)
    return state._replace(offences=(*offences, Offence(seat, "uffda", state.turn.number, caught)))
