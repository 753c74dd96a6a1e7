"""A room at its host's device: the seats, the game, and who is there. It is told the time."""

from collections.abc import Callable
from typing import Any

from game.core.bots import Bot, Situation
from game.core.errors import IllegalMove
from game.core.game import Game
from game.core.host import Host
from game.core.match import Match
from game.core.messages import msg
from game.core.moves import parse_move
from game.core.permissions import Actor, Permissions, Undo
from game.core.protocol import HoldTimer
from game.core.rules import Duty, Options, Plan
from game.core.seats import GUEST, HUMAN, LONGEST_NAME
from game.live.roster import Roster
from game.live.table_cargo import Chair, Reaction, RoomView, TableLine
from game.live.wire import Ask, Presence

SECONDS_TO_STAND_IN = 30.0
SECONDS_A_REACTION = 4.0
SECONDS_A_CALL_KEEPS = 3.0
STAND_IN = "medium"
PAUSED = msg("The host has paused the game.")


class Room:
    def __init__(self, game: Game, options: Options, roster: Roster, now: float) -> None:
        self.game = game
        self.options = options
        self.roster = roster
        self.session = roster.session
        self.allows_hints = False
        self.face_of: Callable[[str], str] = lambda name: ""
        """For the people at the host's device."""
        self.host: Host | None = None
        self.games_dealt = 0
        self.is_paused = False
        self.is_connected = False
        self.stand_ins: set[int] = set()
        self._short_options = {k: v for k, v in options.items() if not game.option(k).read}
        self._needs = tuple(map(str, game.rules.needs(options)))
        self._has_company = False
        self._bots: dict[int, Bot | None] = {}
        self._reactions: dict[int, tuple[Reaction, float]] = {}
        self.tell_time(now)

    def seat_match(self, match: Match, speed: str = "normal", elapsed: float = 0.0) -> None:
        self.host = Host(match, self.session.clock, speed, elapsed)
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
        self.session.tell_time(now)
        if self.host:
            self.host.director.tell_time(self.session.clock)

    def wake_time(self) -> float | None:
        """The game's, in the page's time."""
        wake = self.host.director.wake_time() if self.host else None
        return None if wake is None else self.session.now + max(0.0, wake - self.session.clock)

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

    def presence(self, seat: int) -> Presence:
        place = self.roster.places[seat]
        if place.player != GUEST:
            return Presence.HERE
        return self.session.presence(place.peer) if place.peer else Presence.AWAY

    @property
    def vacant_seats(self) -> list[int]:
        """Those that could be given to a newcomer, the empty ones first."""
        away = (n for n in range(len(self.roster.places)) if self.presence(n) is Presence.AWAY)
        return list(dict.fromkeys((*self.roster.empty_seats, *away)))

    def may_stand_in(self, seat: int) -> bool:
        peer = self.roster.places[seat].peer
        is_long_silent = not peer or self.session.silence(peer) >= SECONDS_TO_STAND_IN
        is_gone = is_long_silent and self.presence(seat) is Presence.AWAY
        return bool(
            self.host and not self.host.match.outcome and is_gone and seat not in self.stand_ins
        )

    def react(self, seat: int, reaction: Reaction) -> None:
        _, shown = self._reactions.get(seat, (None, -1.0))
        if self.session.clock - shown >= 1:
            self._reactions[seat] = reaction, self.session.clock

    def view(self) -> RoomView:
        chairs = (self._chair(seat, name) for seat, name in enumerate(self.roster.names))
        number = self.games_dealt if self.host else 0
        return RoomView(
            self.game.id, self._short_options, self._needs, tuple(chairs), number, self.is_paused
        )

    def is_followed_on(self, line: TableLine) -> bool:
        """Whether that guest has this game's table, as this load of the page has told it."""
        return line.about.game == self.games_dealt and line.note.opening == self.session.opening

    def answer(self, line: TableLine, seat: int, ask: Ask) -> None:
        if isinstance(ask.what, Reaction):
            self.react(seat, ask.what)
        elif self.host and self.is_followed_on(line):
            try:
                if isinstance(ask.what, HoldTimer):
                    self.host.answer(self.actor_at(seat), ask.what)
                else:
                    self._submit(self.host, line, seat, ask)
            except IllegalMove as error:
                self.host.refuse(self.actor_at(seat), error.message)

    def settle(self) -> None:
        """Brings the game's clock, its races and its stand-ins in line with who is here."""
        session, places = self.session, self.roster.places
        guests = {seat: place.peer for seat, place in enumerate(places) if place.player == GUEST}
        here = {
            seat: session.lines[peer]
            for seat, peer in guests.items()
            if peer in session.lines and not session.is_away(peer)
        }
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

    def _chair(self, seat: int, name: str) -> Chair:
        player, _, peer = self.roster.places[seat]
        face = self.face_of(name) if player == HUMAN else ""
        if line := self.session.lines.get(peer):
            face = line.about.face[:LONGEST_NAME]
        has_stand_in = seat in self.stand_ins
        return Chair(name, player, self.presence(seat), has_stand_in, self._reaction(seat), face)

    def _bot_for(self, seat: int) -> Bot | None:
        if seat in self.stand_ins:
            return self.game.bots[STAND_IN]
        return self._pass if self.presence(seat) is Presence.AWAY else None

    def _pass(self, situation: Situation[Any]) -> Plan | None:
        assert self.host
        move = self.host.match.rules.absent_move(self.host.match.state, situation.view.seat)
        return Plan(move, 0.5, msg("They are away.")) if move else None

    def _reaction(self, seat: int) -> Reaction | None:
        reaction, shown = self._reactions.get(seat, (None, 0.0))
        lasts = reaction is Reaction.AGAIN or self.session.clock - shown < SECONDS_A_REACTION
        return reaction if lasts else None

    def _submit(self, host: Host, line: TableLine, seat: int, ask: Ask) -> None:
        match, move, window = host.match, parse_move(ask.what.move), ask.what.window
        if self.is_paused:
            raise IllegalMove(PAUSED)
        if match.rules.is_call(move):
            if ask.age > SECONDS_A_CALL_KEEPS:
                raise IllegalMove(msg("That call took too long to reach the host."))
            line.window_at_call = match.view(seat).window
        elif window and window == line.window_at_call and _last_call_was_theirs(match, seat):
            # They went on from their own call, such as a buzz, before they could see it land.
            window = match.view(seat).window
        host.submit(self.actor_at(seat), move, window, line.lag_of(ask))


def _last_call_was_theirs(match: Match, seat: int) -> bool:
    last = parse_move(match.moves[-1]) if match.moves else None
    return last is not None and seat in last.seats and match.rules.is_call(last)
