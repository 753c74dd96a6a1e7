"""UFF-DA as the parlor plays it: which moves a seat has, and which rule answers each."""

from collections.abc import Callable
from functools import cache

from game.core.errors import IllegalMove, quoted
from game.core.events import Event
from game.core.messages import msg
from game.core.moves import TABLE, Move
from game.core.rounds import DEAL, deal_unattended, is_next_deal
from game.core.rules import Plan, Rules
from game.core.tuples import from_fields
from game.uffda.rules import calls, rounds, story, turns, views
from game.uffda.rules.branches import lay_args
from game.uffda.rules.cards import card_name
from game.uffda.rules.events import Caught
from game.uffda.rules.state import State

_TURN_MOVES: dict[tuple[str, ...], Callable[[State, list[Event]], State]] = {
    ("draw",): turns.draw,
    ("pass",): turns.pass_turn,
    ("keep",): turns.keep,
    ("coin", "on"): turns.put_coin,
    ("coin", "off"): turns.take_coin,
    ("next",): turns.end_turn,
}
_CALLS = ("coin", "next", "uffda", "catch", "give")
_bare_move = cache(Move)


def legal_moves(state: State, seat: int) -> list[Move]:
    """Needs only the seat's own cards, so it also works on the state in a view."""
    if state.round_over or seat == TABLE:
        return [DEAL] if seat == TABLE and state.round_over and not state.game_over else []
    manual = not state.settings.auto_calls
    moves = [Move(seat, "uffda")] if manual and calls.may_say(state, seat) else []
    if state.gift:
        if seat == state.gift.catcher:
            moves += [Move(seat, "give", (card_name(card),)) for card in state.hands[seat]]
        return moves
    if state.offences:
        moves += [calls.catch_move(seat, offence) for offence in calls.catchable(state, seat)]
    return moves + _turn_moves(state, seat) if seat == state.turn.seat else moves


def _play(state: State, move: Move, events: list[Event]) -> State:
    words = (move.verb, *move.args)
    if words == ("uffda",):
        return calls.say(state, move, events)
    if move.verb == "give":
        return calls.give(state, move, events)
    if state.gift and move.seat == state.gift.catcher:
        raise IllegalMove(msg("Give a card first."))
    if state.gift:
        raise IllegalMove(msg("Wait: the catcher is choosing a card."))
    if move.verb == "catch":
        return calls.catch(state, move, events)
    if move.verb != "lay" and words not in _TURN_MOVES:
        raise IllegalMove(msg("UFF-DA has no move {move}.", move=quoted(" ".join(words))))
    if move.seat != state.turn.seat:
        raise IllegalMove(msg("It isn’t your turn yet."))
    if move.verb == "lay":
        return turns.lay(state, move.args, events)
    return _TURN_MOVES[words](state, events)


def _turn_moves(state: State, seat: int) -> list[Move]:
    moves = [
        from_fields(Move, (seat, "lay", lay_args(state, card, place), ()))
        for card, place in turns.possible_lays(state)
    ]
    if turns.may_draw_or_pass(state):
        moves.append(_bare_move(seat, "draw" if state.stock else "pass"))
    if state.settings.auto_calls:
        return [*moves, _bare_move(seat, "keep")] if state.turn.stage == "drawn" else moves
    if turns.may_take_coin(state):
        moves.append(Move(seat, "coin", ("off",)))
    if turns.coin_is_due(state):
        moves.append(Move(seat, "coin", ("on",)))
    if turns.may_end_turn(state):
        moves.append(Move(seat, "next"))
    return moves


class UffdaRules(Rules[State, views.View]):
    start = staticmethod(rounds.start)
    moves = staticmethod(legal_moves)
    view = staticmethod(views.view)
    imagine = staticmethod(views.imagine)
    scores = staticmethod(rounds.totals)
    outcome = staticmethod(rounds.outcome)
    tell = staticmethod(story.tell)

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        events: list[Event] = []
        if is_next_deal(move, state.round_over, state.game_over):
            return rounds.next_round(state, events), events
        if not state.settings.auto_calls:
            return _play(state, move, events), events
        if move.verb in _CALLS:
            raise IllegalMove(msg("In this game the coins and calls are done for you."))
        return turns.make_automatic_calls(_play(state, move, events), events), events

    def is_idle(self, state: State, seat: int) -> bool:
        if seat == state.turn.seat or state.offences or state.gift:
            return False
        return state.settings.auto_calls or not calls.may_say(state, seat)

    def is_race(self, move: Move) -> bool:
        return move.verb == "catch"

    def is_call(self, move: Move) -> bool:
        return move.verb in ("catch", "uffda")

    def bars_undo(self, event: Event) -> bool:
        return event.reveals or event.kind == Caught.kind

    def timer(self, state: State, attended: bool) -> Plan | None:
        return deal_unattended(legal_moves(state, TABLE), attended) if state.round_over else None

    def progress(self, state: State) -> str:
        return msg("Round {round} of {rounds}", round=state.round, rounds=state.settings.rounds)


RULES = UffdaRules()
