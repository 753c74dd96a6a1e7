"""A room at its host's device: the seats, the game, and who is there. It is told the time."""

from collections.abc import Callable
from typing import Any

from game.core.bots import Bot, Situation
from game.core.errors import IllegalMove
from game.core.game import Game
from game.core.host import Host
from game.core.match import Match
from game.core.moves import parse_move
from game.core.permissions import Actor, Permissions, Undo
from game.core.protocol import HoldTimer, Submit
from game.core.rules import Duty, Options, Plan
from game.core.seats import GUEST, HUMAN, LONGEST_NAME
from game.live.line import Line
from game.live.messages import Ask, Chair, Finished, Presence, Reaction, RoomView
from game.live.roster import Place, Roster

SECONDS_TO_POOR, SECONDS_TO_AWAY, SECONDS_TO_STAND_IN = 4.0, 8.0, 30.0
POOR_DELAY = 0.8
SECONDS_ASLEEP = 4.0
"""A longer gap means that the page was frozen, and no clock counts it."""
SECONDS_A_REACTION = 4.0
SECONDS_A_CALL_KEEPS = 3.0
STAND_IN = "medium"
PAUSED = "The host has paused the game."


class Room:
    def __init__(self, game: Game, options: Options, roster: Roster, now: float) -> None:
        self.game = game
        self.options = options
        self.roster = roster
        self.allows_hints = False
        self.face_of: Callable[[str], str] = lambda name: ""
        """For the people at the host's device."""
        self.host: Host | None = None
        self.games_dealt = 0
        self.finished: Finished | None = None
        """The latest game to have ended, whose save its players are owed."""
        self.finished_by: list[str] = []
        self.lines: dict[str, Line] = {}
        self.is_paused = False
        self.is_connected = False
        self.stand_ins: set[int] = set()
        self.clock = 0.0
        """Seconds that the page has been awake."""
        self._now = now
        self._short_options = {k: v for k, v in options.items() if not game.option(k).read}
        self._needs = tuple(map(str, game.rules.needs(options)))
        self._has_company = False
        self._bots: dict[int, Bot | None] = {}
        self._reactions: dict[int, tuple[Reaction, float]] = {}

    def seat_match(self, match: Match, speed: str = "normal", elapsed: float = 0.0) -> None:
        self.host = Host(match, self.clock, speed, elapsed)
        self.is_paused, self.stand_ins, self._bots = False, set(), {}
        self._reactions = {}
        self.roster.places = [
            place._replace(name=name) if place.player == GUEST else place
            for place, name in zip(self.roster.places, match.names, strict=True)
        ]
        self.settle()

    def clear_table(self) -> None:
        self.host, self.is_paused, self.stand_ins, self._reactions = None, False, set(), {}
        for seat in self.roster.empty_seats:
            self.roster.places[seat] = self.roster.places[seat]._replace(name="")

    def tell_time(self, now: float) -> None:
        passed, self._now = now - self._now, now
        self.clock += passed if 0 < passed < SECONDS_ASLEEP else 0
        if self.host:
            self.host.director.tell_time(self.clock)

    def wake_time(self) -> float | None:
        """The game's, in the page's time."""
        wake = self.host.director.wake_time() if self.host else None
        return None if wake is None else self._now + max(0.0, wake - self.clock)

    @property
    def own_actor(self) -> Actor:
        seats = tuple(n for n, place in enumerate(self.roster.places) if place.player == HUMAN)
        duties = frozenset({Duty.PLAYER, Duty.EVERYONE})
        return Actor("host", seats, self._permissions._replace(duties=duties, settings=True))

    def actor_at(self, seat: int) -> Actor:
        return Actor(f"seat {seat}", (seat,), self._permissions)

    @property
    def _permissions(self) -> Permissions:
        return Permissions(undo=Undo.NEVER, hints=self.allows_hints, pause=False, settings=False)

    def silence(self, seat: int) -> float:
        """Seconds since the seat's guest was heard from."""
        if not (peer := self.roster.places[seat].peer):
            return float("inf")
        return self.clock - self.lines[peer].last_heard if peer in self.lines else self.clock

    def presence(self, seat: int) -> Presence:
        place = self.roster.places[seat]
        if place.player != GUEST:
            return Presence.HERE
        if (silence := self.silence(seat)) > SECONDS_TO_AWAY:
            return Presence.AWAY
        line = self.lines.get(place.peer)
        is_poor = not line or silence > SECONDS_TO_POOR or line.delay > POOR_DELAY
        return Presence.POOR if is_poor else Presence.HERE

    @property
    def vacant_seats(self) -> list[int]:
        """Those that could be given to a newcomer, the empty ones first."""
        away = (n for n in range(len(self.roster.places)) if self.presence(n) is Presence.AWAY)
        return list(dict.fromkeys((*self.roster.empty_seats, *away)))

    def may_stand_in(self, seat: int) -> bool:
        is_gone = self.presence(seat) is Presence.AWAY and self.silence(seat) >= SECONDS_TO_STAND_IN
        return bool(
            self.host and not self.host.match.outcome and is_gone and seat not in self.stand_ins
        )

    def react(self, seat: int, reaction: Reaction) -> None:
        _, shown = self._reactions.get(seat, (None, -1.0))
        if self.clock - shown >= 1:
            self._reactions[seat] = reaction, self.clock

    def _face(self, place: Place, name: str) -> str:
        if line := self.lines.get(place.peer):
            return line.report.face[:LONGEST_NAME]
        return self.face_of(name) if place.player == HUMAN else ""

    def view(self) -> RoomView:
        chairs = (
            Chair(
                name,
                place.player,
                self.presence(n),
                n in self.stand_ins,
                self._reaction(n),
                self._face(place, name),
            )
            for n, (place, name) in enumerate(
                zip(self.roster.places, self.roster.names, strict=True)
            )
        )
        number = self.games_dealt if self.host else 0
        return RoomView(
            self.game.id, self._short_options, self._needs, tuple(chairs), number, self.is_paused
        )

    def answer(self, line: Line, seat: int, ask: Ask) -> None:
        if isinstance(ask.what, Reaction):
            self.react(seat, ask.what)
        elif self.host and line.report.game == self.games_dealt:
            try:
                if isinstance(ask.what, HoldTimer):
                    self.host.answer(self.actor_at(seat), ask.what)
                else:
                    self._submit(self.host, line, seat, ask.what, ask)
            except IllegalMove as error:
                self.host.refuse(self.actor_at(seat), str(error))

    def settle(self) -> None:
        """Brings the game's clock, its races and its stand-ins in line with who is here."""
        places = self.roster.places
        guests = [seat for seat, place in enumerate(places) if place.player == GUEST]
        here = {n: self.lines[places[n].peer] for n in guests if self._is_heard(n)}
        self.stand_ins -= here.keys()
        self._has_company |= bool(here or self.stand_ins or not guests)
        if not self.host:
            return
        director = self.host.director
        # A room that has just been reopened waits for someone, or bots and timers would play on.
        director.stopped = self.is_paused or not (self.is_connected and self._has_company)
        director.longest_lag = max((line.most_lag for line in here.values()), default=0.0)
        for seat in guests:
            if (bot := self._bot_for(seat)) != self._bots.get(seat):
                director.stand_in(seat, bot)
                self._bots[seat] = bot

    def _is_heard(self, seat: int) -> bool:
        return (
            self.roster.places[seat].peer in self.lines and self.presence(seat) is not Presence.AWAY
        )

    def _bot_for(self, seat: int) -> Bot | None:
        if seat in self.stand_ins:
            return self.game.bots[STAND_IN]
        return self._pass if self.presence(seat) is Presence.AWAY else None

    def _pass(self, situation: Situation[Any]) -> Plan | None:
        assert self.host
        move = self.host.match.rules.absent_move(self.host.match.state, situation.view.seat)
        return Plan(move, 0.5, "They are away.") if move else None

    def _reaction(self, seat: int) -> Reaction | None:
        reaction, shown = self._reactions.get(seat, (None, 0.0))
        lasts = reaction is Reaction.AGAIN or self.clock - shown < SECONDS_A_REACTION
        return reaction if lasts else None

    def _submit(self, host: Host, line: Line, seat: int, submit: Submit, ask: Ask) -> None:
        match, move, window = host.match, parse_move(submit.move), submit.window
        if self.is_paused:
            raise IllegalMove(PAUSED)
        if match.rules.is_call(move):
            if ask.age > SECONDS_A_CALL_KEEPS:
                raise IllegalMove("That call took too long to reach the host.")
            line.window_at_call = match.view(seat).window
        elif window and window == line.window_at_call and _last_call_was_theirs(match, seat):
            # They went on from their own call, such as a buzz, before they could see it land.
            window = match.view(seat).window
        host.submit(self.actor_at(seat), move, window, line.lag_of(ask))


def _last_call_was_theirs(match: Match, seat: int) -> bool:
    last = parse_move(match.moves[-1]) if match.moves else None
    return last is not None and seat in last.seats and match.rules.is_call(last)
