"""The teacher as referee: awarding, rejecting, shows of hands and corrections (C6, C7)."""

from game.core.errors import IllegalMove
from game.core.events import Event
from game.core.messages import msg
from game.core.moves import TABLE, Move
from game.core.tuples import replaced
from game.names_or_stuff.rules import calls, cards, challenges, judging
from game.names_or_stuff.rules.events import Rejected, WordNamed
from game.names_or_stuff.rules.state import Answer, Call, Challenge, Ending, Hands, State
from game.teaching import moves as teacher

REJECT = Move(TABLE, "reject")
UNHEARD = Answer("", "spoken", ())
MARGINS = {Hands.YES: 1, Hands.NO: -1, Hands.TIE: 0}


def award_move(seat: int, word: str = "") -> Move:
    return Move(TABLE, "award", (str(seat), *word.split()))


def naming_move(word: str) -> Move:
    return Move(TABLE, "name", tuple(word.split()))


def teachers_move(state: State, move: Move, events: list[Event]) -> State | None:
    if move in (teacher.END, teacher.STOP):
        why = Ending.CALLED_OFF if move == teacher.END else Ending.STOPPED
        return cards.finish(cards.clear(state, events, scored=True), why, events)
    if teacher.is_correction(move):
        seat, points = teacher.read_correction(move, state.players)
        points = max(points, -state.scores[seat])
        events.append(teacher.Corrected(seat, points))
        return state._replace(scores=replaced(state.scores, seat, state.scores[seat] + points))
    match move.verb, move.args:
        case "award", (seat_text, *word):
            answer = _heard(state, tuple(word)) if word else UNHEARD
            return _award(state, teacher.read_seat(seat_text, state.players), answer, events)
        case "name", stamped:
            return _name(state, _heard(state, stamped), events)
        case "reject", ():
            return calls.drop_claim(state, state.claim, Rejected, events)
        case "hands", (challenger, result) if result in MARGINS:
            seat = teacher.read_seat(challenger, state.players)
            return _show_of_hands(state, seat, Hands(result), events)
    return None


def _heard(state: State, stamped: tuple[str, ...]) -> Answer:
    return judging.as_written(judging.read_stamped(stamped), state.settings)


def _name(state: State, answer: Answer, events: list[Event]) -> State:
    """Every chip that still waits for its word gets this one."""
    if not state.unnamed:
        raise IllegalMove(msg("No chip is waiting for its word."))
    kept = len(state.used) - state.unnamed
    named = [each._replace(answer=answer) for each in state.used[kept:]]
    events += (WordNamed(each.seat, answer) for each in named)
    state = state._replace(used=(*state.used[:kept], *named), unnamed=0)
    if state.settings.listed and not (state.flips or state.wanted_pairs):
        return cards.finish(state, Ending.LIST_USED_UP, events)
    return state


def _award(state: State, seat: int, answer: Answer, events: list[Event]) -> State:
    if not state.settings.everyone and state.claim != seat:
        raise IllegalMove(msg("Pick the team that called first."))
    if not state.flips:
        raise IllegalMove(msg("Flip first."))
    if seat in state.waiting:
        raise IllegalMove(msg("That team has had its chip for these cards."))
    return calls.score(state, Call(seat, answer), events)


def _show_of_hands(state: State, challenger: int, hands: Hands, events: list[Event]) -> State:
    """A word that stands keeps its claim, for the teacher to award."""
    if state.claim is None or state.claim == challenger:
        raise IllegalMove(msg("One team calls, and another challenges."))
    if state.doubted:
        raise IllegalMove(msg("That word has already survived a show of hands."))
    call = Call(state.claim, UNHEARD, challenge=Challenge(challenger, "category"))
    state, ruling = challenges.charge(state, call, MARGINS[hands], hands)
    if hands is Hands.NO:
        return calls.fail(state, call.seat, ruling, events)
    events.append(ruling)
    return state._replace(doubted=True)
