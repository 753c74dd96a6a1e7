"""Names or Stuff? as the parlor plays it: each seat's moves, the timers, and who answers what."""

from game.core.errors import IllegalMove, quoted
from game.core.events import Event
from game.core.messages import msg
from game.core.moves import TABLE, Move
from game.core.rules import Duty, Options, Plan, Rules, Words
from game.core.votes import vote_move, vote_moves
from game.names_or_stuff.rules import calls, cards, challenges, classroom, judging, story, views
from game.names_or_stuff.rules.events import GaveUp, TimedOut
from game.names_or_stuff.rules.state import EDITIONS, State, read_settings

READY, FLIP, TIME_UP, ACCEPT = (
    Move(TABLE, verb) for verb in ("ready", "flip", "time-up", "accept")
)
SECONDS_TO_BEGIN = 4.0
SECONDS_ON_A_CLEAR_TABLE = 2.0
SECONDS_TO_READ_MISSED_WORDS = 4.5
SECONDS_OF_READY = 1.0
SECONDS_TO_CHALLENGE = 5.0
TIME_IS_UP = msg("Time is up.")


def legal_moves(state: State, seat: int) -> list[Move]:
    """All but the answers."""
    if state.ending:
        return []
    if state.call:
        if seat == TABLE:
            return [] if state.call.challenge else [ACCEPT]
        if seat in challenges.undecided(state):
            grounds = challenges.open_grounds(state.call)
            return [Move(seat, "accept"), *(Move(seat, "challenge", (each,)) for each in grounds)]
        doubt = state.call.challenge
        return vote_moves(doubt.votes, seat, challenges.voters(state)) if doubt else []
    if seat == TABLE:
        return [TIME_UP if state.claim is not None else FLIP if state.ready else READY]
    if seat == state.claim:
        return [Move(seat, "give-up")]
    return [] if calls.why_not_call(state, seat) else [Move(seat, "claim")]


def timer(state: State, attended: bool) -> Plan | None:
    settings, moves = state.settings, legal_moves(state, TABLE)
    if not moves:
        return None
    if moves == [TIME_UP]:
        seconds: float = settings.answer_seconds
    elif state.ready:
        seconds = SECONDS_OF_READY
    elif (settings.everyone or not settings.timed) and attended:
        seconds = 0
    else:
        seconds = SECONDS_TO_CHALLENGE if state.call else _seconds_to_ready(state)
    return Plan(moves[0], seconds, TIME_IS_UP, for_people=not state.ready) if seconds else None


def _seconds_to_ready(state: State) -> float:
    if state.flips:
        return max(0.1, state.settings.flip_seconds - SECONDS_OF_READY)
    if not state.cleared:
        return SECONDS_TO_BEGIN
    return SECONDS_ON_A_CLEAR_TABLE if state.cleared[-1].scored else SECONDS_TO_READ_MISSED_WORDS


def _table_move(state: State, move: Move, events: list[Event]) -> State | None:
    if move == READY:
        return cards.say_ready(state)
    if move == FLIP:
        return cards.flip(state, events)
    if move == TIME_UP:
        return calls.drop_claim(state, state.claim, TimedOut, events)
    if move == ACCEPT:
        return challenges.accept(state, TABLE, events)
    return classroom.teachers_move(state, move, events)


def _player_move(state: State, move: Move, events: list[Event]) -> State | None:
    match move.verb, move.args:
        case "claim", ():
            return calls.claim(state, move.seats, events)
        case "say", args:
            return calls.give_answer(state, move.seat, judging.read_stamped(args), events)
        case "point", letters:
            return calls.point(state, move.seat, letters, events)
        case "give-up", ():
            return calls.drop_claim(state, move.seat, GaveUp, events)
        case "accept", ():
            return challenges.accept(state, move.seat, events)
        case "challenge", (ground,):
            return challenges.challenge(state, move.seat, ground, events)
        case "vote", (cast,):
            return challenges.vote(state, move.seat, cast, events)
    return None


class NamesOrStuffRules(Rules[State, views.View]):
    moves = staticmethod(legal_moves)
    view = staticmethod(views.view)
    imagine = staticmethod(views.imagine)
    outcome = staticmethod(cards.outcome)
    timer = staticmethod(timer)
    tell = staticmethod(story.tell)

    def __init__(self, version: int) -> None:
        self._edition = EDITIONS[version]

    def start(
        self, players: int, options: Options, seed: int, deal: str
    ) -> tuple[State, list[Event]]:
        return cards.start(read_settings(options, self._edition), players, seed, deal)

    def needs(self, options: Options) -> tuple[str, ...]:
        return judging.needs(read_settings(options))

    def judge(self, state: State, move: Move, words: Words) -> Move:
        if move.verb == "award" and move.args[1:]:
            answer = judging.judge_text(" ".join(move.args[1:]), state.settings, words)
            return move._replace(args=(move.args[0], *judging.stamp(answer)))
        if move.verb == "name":
            answer = judging.judge_text(" ".join(move.args), state.settings, words)
        elif move.verb == "say" and not state.ending:
            answer = judging.judge_call(" ".join(move.args), state, words)
        else:
            return move
        return move._replace(args=judging.stamp(answer))

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        if state.ending:
            raise IllegalMove(msg("The game is over."))
        events: list[Event] = []
        after = (_table_move if move.seat == TABLE else _player_move)(state, move, events)
        if after is None:
            raise IllegalMove(msg("Names or Stuff? has no move {move}.", move=quoted(move)))
        return after, events

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def is_race(self, move: Move) -> bool:
        return move.verb == "claim"

    def duty(self, state: State, move: Move) -> Duty:
        # When everyone answers at once, whoever has the device scores the answers.
        if move.verb in ("award", "name") and state.settings.everyone:
            return Duty.EVERYONE
        if move == READY:
            return Duty.PLAYER
        if move in (FLIP, TIME_UP):
            return Duty.TIMER
        return Duty.EVERYONE if move == ACCEPT else Duty.REFEREE

    def absent_move(self, state: State, seat: int) -> Move | None:
        if seat in challenges.voters(state):
            return vote_move(seat, "abstain")
        passive = (Move(seat, "accept"), Move(seat, "give-up"))
        return next((move for move in legal_moves(state, seat) if move in passive), None)

    def progress(self, state: State) -> str:
        return msg("First to {target}", target=state.settings.target)
