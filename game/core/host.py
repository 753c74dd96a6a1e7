"""The one thing that changes a match in play, wherever its players are."""

from game.core.coach import Coach
from game.core.director import SPEEDS, Director
from game.core.errors import IllegalMove, NotAllowed
from game.core.match import Match
from game.core.messages import msg, sentences
from game.core.moves import TABLE, Move, parse_move
from game.core.permissions import Actor, Undo
from game.core.protocol import (
    HoldClock,
    HoldTimer,
    Request,
    Seating,
    SetPatience,
    SetSpeed,
    Submit,
    TakeBack,
    Update,
)
from game.core.rules import Duty
from game.core.seats import GUEST, people

MOST_PATIENCE = 10


class Host:
    """Like its `Director`, it is told the time."""

    def __init__(
        self,
        match: Match,
        now: float = 0.0,
        speed: str = "normal",
        elapsed: float = 0.0,
        follows_lesson: bool = False,
    ) -> None:
        self.match = match
        self._coach = Coach(match) if follows_lesson else None
        bots = self._coach.bots if self._coach else None
        self.director = Director(match, now, speed, bots, elapsed)
        self._people = people(match.seats)
        self._events_told: dict[str, int] = {}
        self._refusals: dict[str, str] = {}
        self._senders: dict[int, str] = {}
        """For each seat, the actor who last moved for it."""
        self._holding_clock: set[str] = set()

    @property
    def is_timer_held(self) -> bool:
        return self.director.stopped or self.director.is_timer_held

    def seating_for(self, actor: Actor) -> Seating:
        match = self.match
        hands_are_open = match.rules.hands_are_open(match.state)
        seats = tuple(
            seat._replace(player=GUEST) if seat.is_person and number not in actor.seats else seat
            for number, seat in enumerate(match.seats)
        )
        return Seating(
            match.game.id, seats, match.options, actor, hands_are_open, self._has_undo(actor)
        )

    def update_for(self, actor: Actor, since: int | None = None) -> Update:
        """The table as the actor may see it now, with the events since their last update.

        Where updates can be lost, `since` is how many events they are known to have.
        """
        match, director = self.match, self.director
        seen = range(len(match.seats)) if match.rules.hands_are_open(match.state) else actor.seats
        first, self._events_told[actor.id] = self._events_told.get(actor.id, 0), match.event_count
        first = first if since is None else max(0, min(since, match.event_count))
        return Update(
            views={seat: match.view(seat) for seat in (None, *seen)},
            first_event=first,
            events=match.events_for(actor.seats, first),
            moves=len(match.moves),
            scores=match.scores,
            progress=match.rules.progress(match.state),
            outcome=match.outcome,
            speed=director.speed,
            patience=director.patience,
            seconds_left=director.seconds_left,
            is_timing_people=director.is_timing_people,
            may_undo=self._moves_to_undo(actor) > 0,
            lesson_step=self._coach.step if self._coach else None,
            refusal=self.take_refusal(actor),
            is_timer_held=self.is_timer_held,
        )

    def refuse(self, actor: Actor, reason: str) -> None:
        """For their next update to say."""
        self._refusals[actor.id] = reason

    def take_refusal(self, actor: Actor) -> str:
        return self._refusals.pop(actor.id, "")

    def submit(
        self, actor: Actor, move: Move | str, window: str | None = None, lag: float = 0.0
    ) -> bool:
        """False if its window has passed. IllegalMove if it breaks a rule or isn't theirs."""
        move = parse_move(move) if isinstance(move, str) else move
        duty = self._require_permission(actor, move)
        if window is None and duty is not Duty.REFEREE and not self.match.rules.is_call(move):
            raise NotAllowed(msg("That move doesn’t say which turn it was meant for."))
        if self._coach:
            self._coach.check(move)
        self._senders[move.seat] = actor.id
        return self.director.submit(move, window, lag)

    def undo(self, actor: Actor) -> None:
        if not (moves := self._moves_to_undo(actor)):
            raise NotAllowed(self._why_no_undo(actor))
        self.director.undo(moves, past_reveals=True)
        kept = self.match.event_count
        self._events_told = {each: min(told, kept) for each, told in self._events_told.items()}

    def answer(self, actor: Actor, request: Request) -> None:
        """Does as asked, or puts the reason why not in the actor's next update."""
        allowed = actor.permissions
        try:
            match request:
                case Submit(move, window):
                    self.submit(actor, move, window)
                case TakeBack():
                    self.undo(actor)
                case HoldClock(held) if allowed.pause:
                    (self._holding_clock.add if held else self._holding_clock.discard)(actor.id)
                    self.director.stopped = bool(self._holding_clock)
                case HoldTimer(held):
                    for seat in actor.seats:
                        self.director.hold_timer(seat, held)
                case SetPatience(times) if allowed.sets_patience and 1 <= times <= MOST_PATIENCE:
                    self.director.set_patience(times)
                case SetSpeed(speed) if allowed.settings and speed in SPEEDS:
                    self.director.speed = speed
                case _:
                    raise NotAllowed(msg("You can’t change that at this table."))
        except IllegalMove as error:
            self.refuse(actor, error.message)

    def step(self) -> None:
        """Does one thing that is due: a move, or a slice of a bot's thought."""
        waiting = self.director.waiting_move
        try:
            self.director.step()
        except IllegalMove as error:
            if waiting is None:
                raise
            self._refusals[self._senders[waiting.seat]] = error.message

    def _require_permission(self, actor: Actor, move: Move) -> Duty | None:
        """Returns whose duty it is, for a move of the table's."""
        if move.seats != (TABLE,):
            if not set(move.seats) <= set(actor.seats):
                raise NotAllowed(msg("You can move only for your own seat."))
            return None
        duty, duties = self._duty(move), actor.permissions.duties
        speaks_for_all = len(self._people) > 1 and set(self._people) <= set(actor.seats)
        if duty not in duties and not (duty is Duty.EVERYONE and speaks_for_all):
            raise NotAllowed(msg("That move isn’t yours to make."))
        return duty

    def _duty(self, move: Move) -> Duty:
        return self.match.rules.duty(self.match.state, move)

    def _has_undo(self, actor: Actor) -> bool:
        undo = actor.permissions.undo
        # One's own only against bots, since other people have a say.
        alone = len(self._people) == 1 and actor.seats == self._people
        return undo is Undo.ANY or (undo is Undo.OWN and alone and self.match.game.allows_undo)

    def _moves_to_undo(self, actor: Actor) -> int:
        if actor.permissions.undo is Undo.ANY:
            return self._moves_since_a_choice()
        return self.match.moves_to_undo(actor.seats[0]) if self._has_undo(actor) else 0

    def _why_no_undo(self, actor: Actor) -> str:
        match, own = self.match, actor.permissions.undo is Undo.OWN and self._has_undo(actor)
        if own and (event := match.undo_bar(actor.seats[0])):
            return sentences(msg("Too late to undo."), match.rules.tell(event, match.names))
        return msg("There is no move that you can take back.")

    def _moves_since_a_choice(self) -> int:
        """Bots and timers would only make theirs again."""
        for back, move in enumerate(map(parse_move, reversed(self.match.moves)), 1):
            if move.seat in self._people or (move.seat == TABLE and self._duty(move) != Duty.TIMER):
                return back
        return 0
