"""Takes each device's requests to a room's table, and makes each guest's news of it."""

import math
from functools import partial

from game.core.codec import to_json
from game.core.errors import IllegalMove
from game.core.host import Host
from game.core.match import Match
from game.core.messages import msg
from game.core.moves import parse_move
from game.core.protocol import HoldTimer, Request, Submit
from game.core.saves import write_save
from game.core.transport import DirectTransport
from game.live.room import Room
from game.live.table_cargo import Finished, Reaction, RoomView, Snapshot, TableLine, TablePart
from game.live.wire import Admission, Ask

SECONDS_A_CALL_KEEPS = 3.0
PAUSED = msg("The host has paused the game.")


class OwnTable(DirectTransport):
    """For the host's own device. The room keeps the time, and leaves out the page's sleeps."""

    def __init__(self, room: Room, host: Host) -> None:
        super().__init__(host, room.own_actor)
        self._room = room

    def send(self, request: Request) -> None:
        if self._room.is_paused and isinstance(request, Submit):
            self._host.refuse(self._actor, PAUSED)
        else:
            super().send(request)

    def tell_time(self, now: float) -> None:
        self._room.tell_time(now)

    def wake_time(self) -> float | None:
        return self._room.wake_time()


class Exchange:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._finished = Finished(0, "")
        """The latest game to have ended, whose save its players are owed."""
        self._finished_by: set[str] = set()

    def receive(self, peer: str, text: str) -> bool:
        """Returns whether they asked for anything."""
        room, before = self._room, self._room.session.lines.get(peer)
        name = before and before.about.name
        if not (line := room.session.receive(peer, text)):
            return False
        asks = line.take_asks()
        if (seat := room.seat_of(peer)) is not None:
            if before and line.about.name != name:
                room.rename(seat, line.about.name)
            for ask in asks:
                self._answer(line, seat, ask)
        return bool(asks)

    def _answer(self, line: TableLine, seat: int, ask: Ask) -> None:
        room, actor = self._room, self._room.actor_at(seat)
        if isinstance(ask.what, Reaction):
            room.react(seat, ask.what)
        elif room.host and self._has_table(line):
            try:
                if isinstance(ask.what, HoldTimer):
                    room.host.answer(actor, ask.what)
                else:
                    self._submit(room.host, line, seat, ask)
            except IllegalMove as error:
                room.host.refuse(actor, error.message)

    def _submit(self, host: Host, line: TableLine, seat: int, ask: Ask) -> None:
        match, move, window = host.match, parse_move(ask.what.move), ask.what.window
        if self._room.is_paused:
            raise IllegalMove(PAUSED)
        if match.rules.is_call(move):
            if ask.age > SECONDS_A_CALL_KEEPS:
                raise IllegalMove(msg("That call took too long to reach the host."))
            line.window_at_call = match.view(seat).window
        elif window and window == line.window_at_call and _last_call_was_theirs(match, seat):
            # They went on from their own call, such as a buzz, before they could see it land.
            window = match.view(seat).window
        host.submit(self._room.actor_at(seat), move, window, line.lag_of(ask))

    def _has_table(self, line: TableLine) -> bool:
        """Whether that guest has this game's, as this load of the page has told it."""
        room = self._room
        return line.about.game == room.games_dealt and line.note.opening == room.session.opening

    def flush(self) -> None:
        room, session = self._room, self._room.session
        admissions = room.answer_door()
        room.settle()
        if room.host and room.host.match.outcome and self._finished.game_number != room.games_dealt:
            self._finished = Finished(room.games_dealt, write_save(room.host.match))
            self._finished_by = {place.peer for place in room.places}
        view = room.view()
        for peer, admission in admissions.items():
            line, seat = session.lines[peer], room.seat_of(peer)
            if seat is None:
                session.tell(
                    line, (admission, line.answered), partial(to_json, Snapshot(admission))
                )
            else:
                state = seat, line.answered, view, self._progress(line, seat)
                session.tell(line, state, partial(self._snapshot, line, seat, view))

    def _progress(self, line: TableLine, seat: int) -> object:
        """Changes whenever the guest's table should."""
        if not (host := self._room.host):
            return None
        if refusal := host.take_refusal(self._room.actor_at(seat)):
            line.refusal, line.refusals = refusal, line.refusals + 1
        director = host.director
        minutes = math.ceil((director.seconds_left or 0) / 60)
        pace = director.patience, director.wake_time() is None, host.is_timer_held
        return len(host.match.moves), line.refusals, minutes, pace, line.about.is_ready

    def _snapshot(self, line: TableLine, seat: int, view: RoomView) -> str:
        is_owed = line.peer in self._finished_by and self._finished.game_number > line.about.kept
        finished = self._finished if is_owed else None
        return to_json(Snapshot(Admission.SEATED, seat, view, self._table(line, seat), finished))

    def _table(self, line: TableLine, seat: int) -> TablePart | None:
        room = self._room
        if not (room.host and line.about.is_ready):
            return None
        actor, has_game = room.actor_at(seat), self._has_table(line)
        update = room.host.update_for(actor, line.about.events if has_game else 0)
        seating = None if has_game else room.host.seating_for(actor)
        is_idle = room.wake_time() is None
        return TablePart(seating, update._replace(refusal=line.refusal), line.refusals, is_idle)


def _last_call_was_theirs(match: Match, seat: int) -> bool:
    last = parse_move(match.moves[-1]) if match.moves else None
    return last is not None and seat in last.seats and match.rules.is_call(last)
