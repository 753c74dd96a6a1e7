"""The moves of one's own turn: laying, drawing, the coin and NEXT (U6–U14)."""

from itertools import chain

from game.core.errors import IllegalMove
from game.core.events import Event
from game.core.messages import msg
from game.uffda.rules import branches
from game.uffda.rules.cards import Card, card_name, is_double
from game.uffda.rules.events import CardLaid, CoinOff, CoinOn, DeadDouble, Drew, Passed, SaidNext
from game.uffda.rules.hands import draw_card, remove_card, require_card
from game.uffda.rules.rounds import end_round
from game.uffda.rules.state import Offence, Place, State, Turn


def possible_lays(state: State) -> list[tuple[Card, Place]]:
    turn = state.turn
    if turn.stage == "done":
        return []
    cards = state.hands[turn.seat]
    if turn.stage == "drawn":
        cards = (turn.drawn,) if turn.drawn and turn.drawn in cards else ()
    places = branches.open_places(state, turn.seat)
    return [(card, place) for card in cards for place in places if place.end.number in card]


def may_draw_or_pass(state: State) -> bool:
    return state.turn.stage in ("open", "fill")


def may_end_turn(state: State) -> bool:
    stage = state.turn.stage
    return stage != "open" and (stage != "fill" or not state.stock)


def may_take_coin(state: State) -> bool:
    return state.turn.seat in state.turn.laid_on and state.branches[state.turn.seat].coin


def coin_is_due(state: State) -> bool:
    turn = state.turn
    return turn.stage != "open" and not turn.laid_on and not state.branches[turn.seat].coin


def check_layable(state: State, card: Card) -> None:
    turn = state.turn
    require_card(state, turn.seat, card)
    if turn.stage == "done":
        raise IllegalMove(msg("You can lay no more this turn. Say NEXT."))
    if turn.stage == "drawn" and turn.drawn and card != turn.drawn:
        drawn = card_name(turn.drawn)
        raise IllegalMove(msg("After drawing you may lay only that card, {card}.", card=drawn))


def lay(state: State, args: tuple[str, ...], events: list[Event]) -> State:
    card, index, on = branches.parse_lay(state, args)
    check_layable(state, card)
    place = branches.choose_place(state, state.turn.seat, card, index, on)
    return lay_at(branches.with_side(state, place, args), card, place, events)


def lay_at(state: State, card: Card, place: Place, events: list[Event]) -> State:
    seat = state.turn.seat
    events.append(CardLaid(seat, card, place.branch))
    turn = state.turn._replace(
        stage="fill" if is_double(card) else "done",
        drawn=None,
        laid_on=(*state.turn.laid_on, place.branch),
    )
    state = remove_card(branches.extend(state, card, place)._replace(turn=turn), seat, card, events)
    if not state.hands[seat]:
        if not (is_double(card) and state.settings.cover_last_double and state.stock):
            return end_round(state, seat, events)
        state = draw(state, events)
    return _draw_out(state, events) if branches.double_is_dead(state) else state


def draw(state: State, events: list[Event]) -> State:
    _require_undecided(state)
    if not state.stock:
        raise IllegalMove(msg("The stock is empty, so pass instead."))
    state = state._replace(turn=state.turn._replace(stage="drawn", drawn=state.stock[0]))
    return draw_card(state, state.turn.seat, Drew, events)


def pass_turn(state: State, events: list[Event]) -> State:
    _require_undecided(state)
    if state.stock:
        raise IllegalMove(msg("You can’t pass while there are cards to draw."))
    events.append(Passed(state.turn.seat))
    return _done_laying(state)


def keep(state: State, events: list[Event]) -> State:
    if not state.settings.auto_calls:
        raise IllegalMove(msg("To keep the card, say NEXT."))
    if state.turn.stage != "drawn":
        raise IllegalMove(msg("You have drawn no card to keep."))
    return _done_laying(state)


def put_coin(state: State, events: list[Event]) -> State:
    seat = state.turn.seat
    if state.branches[seat].coin:
        raise IllegalMove(msg("Your branch already has its coin."))
    if state.turn.laid_on:
        raise IllegalMove(msg("No coin is due: you laid a card this turn."))
    if state.turn.stage == "open":
        raise IllegalMove(msg("Your coin goes on only after you draw or pass."))
    events.append(CoinOn(seat))
    return _done_laying(branches.with_coin(state, seat, True))


def take_coin(state: State, events: list[Event]) -> State:
    seat = state.turn.seat
    if not state.branches[seat].coin:
        raise IllegalMove(msg("Your branch has no coin on it."))
    if not may_take_coin(state):
        raise IllegalMove(msg("Your coin comes off only after you lay a card on your own branch."))
    events.append(CoinOff(seat))
    return branches.with_coin(state, seat, False)


def end_turn(state: State, events: list[Event]) -> State:
    turn = state.turn
    if not may_end_turn(state):
        if turn.stage == "fill":
            raise IllegalMove(msg("Fill a side of your double or draw before you say NEXT."))
        if state.stock:
            raise IllegalMove(msg("Lay a card or draw before you say NEXT."))
        raise IllegalMove(msg("Lay a card or pass before you say NEXT."))
    if not state.settings.auto_calls:
        events.append(SaidNext(turn.seat))
    offences = state.offences and tuple(o for o in state.offences if o.turn == turn.number)
    if coin_is_due(state):
        offences += (Offence(turn.seat, "coin", turn.number),)
    idle = turn.began_without_stock and not turn.laid_on
    said_in_vain = turn.seat in state.said and len(state.hands[turn.seat]) != 1
    state = state._replace(
        turn=Turn((turn.seat + 1) % len(state.hands), turn.number + 1, not state.stock),
        said=state.said - {turn.seat} if said_in_vain else state.said,
        offences=offences,
        idle_turns=state.idle_turns + 1 if idle else 0,
    )
    return end_round(state, None, events) if _is_stuck(state) else state


def make_automatic_calls(state: State, events: list[Event]) -> State:
    """With `calls=auto`: minds the coin, and says NEXT once the player has no choice left."""
    if state.round_over:
        return state
    if may_take_coin(state):
        state = take_coin(state, events)
    if not may_end_turn(state) or possible_lays(state):
        return state
    return end_turn(put_coin(state, events) if coin_is_due(state) else state, events)


def _require_undecided(state: State) -> None:
    if state.turn.stage == "drawn":
        raise IllegalMove(msg("You have already drawn this turn."))
    if state.turn.stage == "done":
        raise IllegalMove(msg("Your turn is over. Say NEXT."))


def _done_laying(state: State) -> State:
    return state._replace(turn=state.turn._replace(stage="done", drawn=None))


def _is_stuck(state: State) -> bool:
    if state.stock:
        return False
    if state.idle_turns >= 2 * state.players:
        return True
    numbers = {place.end.number for place in branches.open_places(state, None)}
    return numbers.isdisjoint(chain.from_iterable(chain.from_iterable(state.hands)))


def _draw_out(state: State, events: list[Event]) -> State:
    """Nobody can fill the double, so the stock is drawn in turn and the round ends (U13)."""
    assert state.open_double
    events.append(DeadDouble(state.open_double.end.on, len(state.stock)))
    first = state.turn.seat + (0 if state.turn.stage == "fill" else 1)
    hands = [list(hand) for hand in state.hands]
    for step, card in enumerate(state.stock):
        hands[(first + step) % state.players].append(card)
    state = state._replace(hands=tuple(map(tuple, hands)), stock=(), said=frozenset())
    return end_round(state, None, events)
