"""Runs a match in time. It has no clock of its own: whoever drives it says what time it is."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from game.core.bots import Bot, Situation, Thought
from game.core.chance import Chance
from game.core.match import Match
from game.core.moves import TABLE, Move
from game.core.races import HAIR, TIE_SECONDS, Race, TimedCall, same_call
from game.core.rules import Plan
from game.core.seats import people
from game.core.tuples import from_fields

SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""Real seconds for each second of a bot's delay."""
LONGEST_HOLD = 30.0
"""Seconds, in all, for which one timer can be held."""


class _Due(NamedTuple):
    time: float
    move: Move


class Director:
    """Delays run on a game clock, which stops on demand and never runs past a move that is due.

    So bots make the same moves in the same order at any speed, however late the driver is.
    """

    def __init__(
        self,
        match: Match,
        now: float = 0.0,
        speed: str = "normal",
        bots: Mapping[int, Bot] | None = None,
        elapsed: float = 0.0,
    ) -> None:
        self.match = match
        self.speed = speed
        self.stopped = False
        """Stops bots and timers. People can still move."""
        self.longest_lag = 0.0
        """How late a call from another device can be. Calls are held for that much longer."""
        self._people = people(match.seats)
        self._attended = bool(self._people)
        self._bots = {
            number: match.game.bot(seat.player)
            for number, seat in enumerate(match.seats)
            if not seat.is_person
        } | dict(bots or {})
        self._handed_in = set(bots or ())
        """A bot that was handed in may want to watch, so it is asked even while it is idle."""
        self._bot_seeds = {seat: self._seed_for(seat) for seat in self._bots}
        self._now = now
        self._clock = 0.0
        self._planned_at = 0.0
        self.patience = 1
        self.elapsed = elapsed
        """People's clock: real seconds of play, which the speed of the bots doesn't change."""
        self._limit = match.game.time_limit(match.options)
        self._deadline: _Due | None = None
        """The timer's move, when it is people's time that is running out."""
        self._holders: set[int] = set()
        self._hold_left = 0.0
        self._due: dict[int, _Due] = {}
        self._thinking: dict[int, Thought] = {}
        self._race: Race | None = None
        self._queue: list[Move] = []
        self.replan()

    def set_patience(self, times: int) -> None:
        """Makes every time limit and catch window this many times as long."""
        if times != self.patience:
            self.patience, self._deadline, self._due = times, None, {}
            self.replan()

    def stand_in(self, seat: int, bot: Bot | None) -> None:
        """Has a bot play a person's seat, or with None gives it back."""
        self._bots.pop(seat, None)
        self._handed_in.add(seat)
        self._due.pop(seat, None)
        if bot:
            self._bots[seat], self._bot_seeds[seat] = bot, self._seed_for(seat)
        self.replan()

    def hold_timer(self, seat: int, held: bool) -> None:
        """Only a seat that the timer is about to answer for can hold it."""
        self._holders.discard(seat)
        if held and self._is_awaited(seat):
            self._holders.add(seat)

    @property
    def is_timer_held(self) -> bool:
        return bool(self._deadline and self._holders and self._hold_left > HAIR)

    def tell_time(self, now: float) -> None:
        passed, self._now = max(0.0, now - self._now), now
        if self.stopped or self._race:
            return
        self.elapsed += passed
        if self._deadline and self.is_timer_held:
            held = min(passed, self._hold_left)
            self._hold_left -= held
            self._deadline = self._deadline._replace(time=self._deadline.time + held)
        scale = SPEEDS[self.speed]
        first = self._first_due()
        if scale:
            self._clock += passed / scale
        if first and not self._thinking and (not scale or self._clock > first.time - HAIR):
            self._clock = first.time

    def submit(self, move: Move, window: str | None = None, lag: float = 0.0) -> bool:
        """A person's move. False if its window has passed; IllegalMove if it breaks a rule.

        `lag` is how much sooner it would have come from this device.
        """
        if window is not None and window != self._window(move.seat):
            return False
        self.match.check(move)
        if self._race and (same_call(move, self._race.leader) or self._is_held_for_lag(move)):
            self._race.enter(TimedCall(self._now - lag, move, by_person=True))
        elif self._race or self._queue:
            self._queue.append(move)
        else:
            self._make(move, lag)
        return True

    def step(self) -> None:
        """Does one thing that is due: a move, or a slice of thought.

        Raises IllegalMove when a person's move waited for a call, and is refused after it.
        """
        if self._race:
            if self._now >= self._race.closes:
                call, later = self._race.result(self.match.rules.is_race(self._race.leader))
                self._race, self._queue = None, later + self._queue
                self._play(call)
        elif self._queue:
            self._make(self._queue.pop(0))
        elif self.stopped:
            return
        elif self._limit and self.seconds_left == 0:
            self._make(self._limit.move)
        elif self._thinking:
            self._think()
        elif (first := self._first_due()) and first.time <= self._clock:
            self._clock = first.time
            self._make(first.move, by_person=False)
        elif self._deadline and self._deadline.time <= self.elapsed + HAIR:
            self._make(self._deadline.move)

    def wake_time(self) -> float | None:
        """When `step` next has work, or None if only a person can move things on."""
        if self._race:
            return self._race.closes
        if self._queue or (self._thinking and not self.stopped):
            return self._now
        first = self._first_due()
        waits = [(first.time - self._clock) * SPEEDS[self.speed]] if first else []
        if self._deadline:
            to_go = self._deadline.time - self.elapsed
            waits.append(self._hold_left if self.is_timer_held and to_go > HAIR else to_go)
        if self._limit and (left := self.seconds_left) is not None:
            waits.append(left and (left - 0.001) % 60 + 0.001)  # Each minute, for whoever shows it.
        return self._now + max(0.0, min(waits)) if waits and not self.stopped else None

    @property
    def seconds_left(self) -> float | None:
        """Under a time limit, while the game lasts."""
        if not self._limit or self.match.outcome:
            return None
        return left if (left := self._limit.seconds - self.elapsed) > 2 * HAIR else 0.0

    @property
    def is_thinking(self) -> bool:
        """Whether the next step is only a slice of thought."""
        busy = self.stopped or self._race or self._queue or self.seconds_left == 0
        return bool(self._thinking) and not busy

    @property
    def waiting_move(self) -> Move | None:
        """A person's move that the next step will try, now that the call before it is settled."""
        return self._queue[0] if self._queue and not self._race else None

    @property
    def is_timing_people(self) -> bool:
        return self._deadline is not None

    def run(self, until: float = float("inf")) -> None:
        """Plays on in virtual time, until then or until nothing is left to do."""
        while (wake := self.wake_time()) is not None and wake <= until:
            self.tell_time(wake)
            self.step()
        if until != float("inf"):
            self.tell_time(until)

    def undo(self, moves: int, past_reveals: bool = False) -> None:
        for _ in range(moves):
            self.match.undo(past_reveals)
        self._due, self._queue, self._race, self._deadline = {}, [], None, None
        if self._limit and self.seconds_left == 0:
            self.elapsed = self._limit.seconds - 60  # Or the game would only end again.
        self.replan()

    def situation(self, seat: int) -> Situation[Any]:
        match, bot_seed = self.match, self._bot_seeds.get(seat, 0)
        view, history = match.view(seat), partial(match.events, seat)
        fields = (view, history, match.words, bot_seed, len(match.moves), self._people)
        return from_fields(Situation, fields)

    def replan(self) -> None:
        """Asks the bots and the timer again. Call it after changing the match directly."""
        rules, state = self.match.rules, self.match.state
        self._planned_at = self._clock
        self._thinking = {}
        self._set_timer(rules.timer(state, self._attended))
        for seat, bot in self._bots.items():
            if rules.is_idle(state, seat) and seat not in self._handed_in:
                self._due.pop(seat, None)
                continue
            answer = bot(self.situation(seat))
            if answer is None or isinstance(answer, Plan):
                self._schedule(seat, answer)
            else:
                self._thinking[seat] = answer

    def _seed_for(self, seat: int) -> int:
        return Chance(self.match.seed, "bot", seat).bits()

    def _window(self, seat: int) -> str:
        window: str = self.match.view(None if seat == TABLE else seat).window
        return window

    def _first_due(self) -> _Due | None:
        first = None
        for due in self._due.values():  # Faster than `min` for the one or two that there are.
            if first is None or due < first:
                first = due
        return first

    def _set_timer(self, plan: Plan | None) -> None:
        if not (plan and plan.for_people and self._attended):
            self._deadline = None
            self._schedule(TABLE, plan)
        elif not self._deadline or self._deadline.move != plan.move:
            self._deadline = _Due(self.elapsed + plan.delay * self.patience, plan.move)
            self._holders, self._hold_left = set(), LONGEST_HOLD
            self._schedule(TABLE, None)
        elif self._holders:
            self._holders = set(filter(self._is_awaited, self._holders))

    def _is_awaited(self, seat: int) -> bool:
        return self.match.rules.absent_move(self.match.state, seat) is not None

    def _schedule(self, seat: int, plan: Plan | None) -> None:
        if plan is None:
            self._due.pop(seat, None)
        elif seat not in self._due or self._due[seat].move != plan.move:
            # A plan that stands keeps its time, or other seats' moves would put it off for ever.
            delay = plan.delay * (self.patience if plan.for_people and self._attended else 1)
            self._due[seat] = from_fields(_Due, (self._planned_at + delay, plan.move))

    def _think(self) -> None:
        seat, thought = next(iter(self._thinking.items()))
        try:
            next(thought)
        except StopIteration as finished:
            del self._thinking[seat]
            self._schedule(seat, finished.value)

    def _is_held_for_lag(self, move: Move) -> bool:
        return self.longest_lag > 0 and self.match.rules.is_call(move)

    def _make(self, move: Move, lag: float = 0.0, by_person: bool = True) -> None:
        may_tie = self.match.rules.is_race(move)
        if not (may_tie or self._is_held_for_lag(move)):
            self._play(move)
            return
        self.match.check(move)
        length = self.longest_lag + (TIE_SECONDS if may_tie and self._attended else 0.0)
        self._race = Race(TimedCall(self._now - lag, move, by_person), length)
        for time, rival in self._due.values():
            if not self.stopped and same_call(rival, move) and time <= self._clock + TIE_SECONDS:
                self._race.enter(TimedCall(self._now + max(0.0, time - self._clock), rival, False))

    def _play(self, move: Move) -> None:
        for seat in move.seats:
            self._due.pop(seat, None)
        if move.seat == TABLE:
            self._deadline = None
        self.match.play(move)
        self.replan()
