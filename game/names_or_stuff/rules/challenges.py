"""Accepting a call, challenging it, and voting (N10, N13–N16)."""

from game.core.errors import IllegalMove
from game.core.events import Event
from game.core.messages import msg
from game.core.moves import TABLE
from game.core.tuples import replaced
from game.core.votes import cast_ballot, count_ballots, yet_to_vote
from game.names_or_stuff.rules import calls
from game.names_or_stuff.rules.events import Basis, Challenged, Ruled
from game.names_or_stuff.rules.state import GROUNDS, Call, Challenge, State

STAKES = {"spelling": 1, "category": 2}


def undecided(state: State) -> list[int]:
    """The seats that may still accept or challenge."""
    call = state.call
    if not call or call.challenge:
        return []
    return [seat for seat in range(state.players) if seat not in (call.seat, *call.accepted)]


def open_grounds(call: Call) -> list[str]:
    return [ground for ground in GROUNDS if ground not in call.survived]


def voters(state: State) -> list[int]:
    doubt = state.call and state.call.challenge
    return yet_to_vote(doubt.votes, state.players) if doubt else []


def accept(state: State, seat: int, events: list[Event]) -> State:
    """The table accepts for everyone, when time is up or nobody objects."""
    call = _open_call(state, seat)
    accepted = frozenset(range(state.players)) if seat == TABLE else call.accepted | {seat}
    return _stand(state, call._replace(accepted=accepted), events)


def challenge(state: State, seat: int, ground: str, events: list[Event]) -> State:
    call = _open_call(state, seat)
    if ground not in open_grounds(call):
        raise IllegalMove(msg("A word can be challenged once on spelling, and once on category."))
    events.append(Challenged(seat, call.answer, ground))
    call = call._replace(challenge=Challenge(seat, ground))
    if ground == "spelling":
        if wrong := calls.fault(state, call.answer):
            return _decide(state, call, -1, wrong, events)
        if call.answer.verdict in ("listed", "spelt"):
            return _decide(state, call, 1, None, events)
    return state._replace(call=call)


def vote(state: State, seat: int, cast: str, events: list[Event]) -> State:
    call = state.call
    earlier = call.challenge.votes if call and call.challenge else ()
    votes = cast_ballot(earlier, seat, cast, voters(state))
    assert call
    assert call.challenge
    call = call._replace(challenge=call.challenge._replace(votes=votes))
    if len(votes) < state.players:
        return state._replace(call=call)
    yes, no = count_ballots(votes)
    return _decide(state, call, yes - no, (yes, no), events)


def _open_call(state: State, seat: int) -> Call:
    if not state.call or state.call.challenge:
        raise IllegalMove(msg("There is no word waiting to be accepted or challenged."))
    if seat != TABLE and seat not in undecided(state):
        raise IllegalMove(msg("You have had your say on this word."))
    return state.call


def charge(state: State, call: Call, margin: int, basis: Basis) -> tuple[State, Event]:
    """`margin` is for the word: above 0 the challenger pays, below it the caller, at 0 nobody."""
    assert call.challenge
    loser = call.challenge.seat if margin > 0 else call.seat
    cost = min(STAKES[call.challenge.ground], state.scores[loser]) if margin else 0
    state = state._replace(scores=replaced(state.scores, loser, state.scores[loser] - cost))
    return state, Ruled(loser, call.answer, margin >= 0, basis, cost)


def _decide(state: State, call: Call, margin: int, basis: Basis, events: list[Event]) -> State:
    assert call.challenge
    challenger, ground, _ = call.challenge
    state, ruling = charge(state, call, margin, basis)
    if margin < 0:
        return calls.fail(state, call.seat, ruling, events)
    events.append(ruling)
    call = Call(call.seat, call.answer, call.accepted | {challenger}, (*call.survived, ground))
    return _stand(state, call, events)


def _stand(state: State, call: Call, events: list[Event]) -> State:
    state = state._replace(call=call)
    return state if undecided(state) and open_grounds(call) else calls.score(state, call, events)
