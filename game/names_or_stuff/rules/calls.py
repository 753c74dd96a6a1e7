"""Claiming the call, answering, and scoring or failing (N4, N9, N10, N16)."""

from collections.abc import Callable

from game.core.errors import IllegalMove
from game.core.events import Event
from game.core.history import appended
from game.core.tuples import replaced
from game.names_or_stuff.rules import cards, judging
from game.names_or_stuff.rules.events import (
    Called,
    Claimed,
    Misspelt,
    Refused,
    WordScored,
)
from game.names_or_stuff.rules.state import Answer, Call, Scored, State, fitting_pair


def why_not_call(state: State, seat: int) -> str:
    if state.claim == seat:
        return ""
    if state.claim is not None or state.call:
        return "Someone else has the call."
    if not state.flips:
        return "Wait for the flip."
    if state.settings.everyone:
        return "Everyone shows an answer at once, and the teacher scores them."
    if state.is_out(seat):
        return "After two misses you sit out until the table is cleared."
    return "After a miss you wait for the next flip." if seat in state.waiting else ""


def claim(state: State, seats: tuple[int, ...], events: list[Event]) -> State:
    """A tie goes to whoever has the fewest chips, and among those to each seat in its turn."""
    for seat in seats:
        if reason := "You have the call." if state.claim == seat else why_not_call(state, seat):
            raise IllegalMove(reason)
    favoured = len(state.cleared)
    winner = min(seats, key=lambda seat: (state.scores[seat], (seat - favoured) % state.players))
    events.append(Claimed(winner, seats))
    return state._replace(claim=winner, ready=False, doubted=False, moment=state.moment + 1)


def fault(state: State, answer: Answer) -> str:
    """What is wrong with the answer that needs no judgement, or ""."""
    if answer.verdict == "slip":
        return f"is spelt “{judging.right_spelling(answer, state.settings)}”"
    if not answer.pairs:
        return "needs a first and a last name" if state.settings.names else "is too short"
    if not fitting_pair(answer.pairs, state.showing):
        first, last = tuple(answer.pairs[0])
        return f"needs both {first}s" if first == last else f"needs {first} and {last}"
    if state.is_used(answer.identity):
        return "has been used"
    return "is a plural made to use an S" if answer.verdict == "plural" else ""


def give_answer(state: State, seat: int, answer: Answer, events: list[Event]) -> State:
    if reason := why_not_call(state, seat):
        raise IllegalMove(reason)
    if state.settings.auto_referee and (wrong := fault(state, answer)):
        right = judging.right_spelling(answer, state.settings) if answer.verdict == "slip" else ""
        refusal = Misspelt(seat, answer.word, right) if right else Refused(seat, answer.word, wrong)
        return fail(state, seat, refusal, events)
    answer = judging.as_written(answer, state.settings)
    events.append(Called(seat, answer))
    call = Call(seat, answer)
    return state._replace(claim=None, call=call, ready=False, moment=state.moment + 1)


def point(state: State, seat: int, letters: tuple[str, ...], events: list[Event]) -> State:
    if not state.settings.spoken:
        raise IllegalMove("In this game the answers are typed.")
    if [len(letter) for letter in letters] != [1, 1]:
        raise IllegalMove("Point at two cards.")
    pairs = ("".join(letters),)
    if not fitting_pair(pairs, state.showing):
        raise IllegalMove("Those two cards aren’t showing.")
    return give_answer(state, seat, Answer("", "spoken", pairs), events)


def drop_claim(
    state: State, seat: int | None, why: Callable[[int], Event], events: list[Event]
) -> State:
    if seat is None or seat != state.claim:
        raise IllegalMove("There is no such claim to end.")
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
