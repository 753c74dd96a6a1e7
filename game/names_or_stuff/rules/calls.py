"""Claiming the call, answering, and scoring or failing (N4, N9, N10, N16)."""

from collections.abc import Callable

from game.core.errors import IllegalMove
from game.core.events import Event
from game.core.history import appended
from game.core.messages import msg
from game.core.tuples import replaced
from game.names_or_stuff.rules import cards, judging
from game.names_or_stuff.rules.events import Called, Claimed, Refused, WordScored
from game.names_or_stuff.rules.faults import Fault, Flaw
from game.names_or_stuff.rules.state import MISSPELT, Answer, Call, Scored, State, fitting_pair


def why_not_call(state: State, seat: int) -> str:
    if state.claim == seat:
        return ""
    if state.claim is not None or state.call:
        return msg("Someone else has the call.")
    if not state.flips:
        return msg("Wait for the flip.")
    if state.settings.everyone:
        return msg("Everyone shows an answer at once, and the teacher scores them.")
    if state.is_out(seat):
        return msg("After two misses you sit out until the table is cleared.")
    return msg("After a miss you wait for the next flip.") if seat in state.waiting else ""


def claim(state: State, seats: tuple[int, ...], events: list[Event]) -> State:
    """A tie goes to whoever has the fewest chips, and among those to each seat in its turn."""
    for seat in seats:
        if seat == state.claim:
            raise IllegalMove(msg("You have the call."))
        if reason := why_not_call(state, seat):
            raise IllegalMove(reason)
    favoured = len(state.cleared)
    winner = min(seats, key=lambda seat: (state.scores[seat], (seat - favoured) % state.players))
    events.append(Claimed(winner, seats))
    return state._replace(claim=winner, ready=False, doubted=False, moment=state.moment + 1)


def fault(state: State, answer: Answer) -> Fault | None:
    if answer.verdict == MISSPELT:
        return Fault(Flaw.MISSPELT, judging.right_spelling(answer, state.settings))
    if not answer.pairs:
        return Fault(Flaw.ONE_NAME if state.settings.names else Flaw.TOO_SHORT)
    if not fitting_pair(answer.pairs, state.showing):
        pair = answer.pairs[0]
        return Fault(Flaw.NEEDS_DOUBLE if pair[0] == pair[1] else Flaw.NEEDS_CARDS, pair)
    if state.is_used(answer.identity):
        return Fault(Flaw.USED)
    return Fault(Flaw.PLURAL) if answer.verdict == "plural" else None


def give_answer(state: State, seat: int, answer: Answer, events: list[Event]) -> State:
    if reason := why_not_call(state, seat):
        raise IllegalMove(reason)
    if state.settings.auto_referee and (wrong := fault(state, answer)):
        return fail(state, seat, Refused(seat, answer.word, wrong), events)
    answer = judging.as_written(answer, state.settings)
    events.append(Called(seat, answer))
    return state._replace(claim=None, call=Call(seat, answer), ready=False, moment=state.moment + 1)


def point(state: State, seat: int, letters: tuple[str, ...], events: list[Event]) -> State:
    if not state.settings.spoken:
        raise IllegalMove(msg("In this game the answers are typed."))
    if [len(letter) for letter in letters] != [1, 1]:
        raise IllegalMove(msg("Point at two cards."))
    pairs = ("".join(letters),)
    if not fitting_pair(pairs, state.showing):
        raise IllegalMove(msg("Those two cards aren’t showing."))
    return give_answer(state, seat, Answer("", "spoken", pairs), events)


def drop_claim(
    state: State, seat: int | None, why: Callable[[int], Event], events: list[Event]
) -> State:
    if seat is None or seat != state.claim:
        raise IllegalMove(msg("There is no such claim to end."))
    return fail(state, seat, why(seat), events)


def fail(state: State, seat: int, event: Event, events: list[Event]) -> State:
    events.append(event)
    state = state._replace(
        claim=None,
        call=None,
        ready=False,
        waiting=state.waiting | {seat},
        failures=replaced(state.failures, seat, state.failures[seat] + 1),
        moment=state.moment + 1,
    )
    return cards.clear(state, events) if all(map(state.is_out, range(state.players))) else state


def score(state: State, call: Call, events: list[Event]) -> State:
    points = cards.word_value(state)
    total = state.scores[call.seat] + points
    events.append(WordScored(call.seat, call.answer, points))
    state = state._replace(
        scores=replaced(state.scores, call.seat, total),
        used=appended(state.used, Scored(call.seat, call.answer, points)),
        claim=None,
        call=None,
        unnamed=0 if call.answer.word else state.unnamed + 1,
    )
    if state.settings.everyone:
        return state._replace(awarded=state.awarded + 1, waiting=state.waiting | {call.seat})
    return cards.close_table(state, events)
