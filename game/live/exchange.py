"""Takes guests' requests to a table, and makes each guest's news of it."""

import math
from functools import partial

from game.core.saves import write_save
from game.live.room import Room
from game.live.table_cargo import Finished, RoomView, Snapshot, TableLine, TablePart
from game.live.wire import Admission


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
        if (seat := room.roster.seat_of(peer)) is not None:
            if before and line.about.name != name and not room.host:
                room.roster.rename(seat, line.about.name)
            for ask in asks:
                room.answer(line, seat, ask)
        return bool(asks)

    def flush(self) -> None:
        room, session = self._room, self._room.session
        admissions = room.roster.answer_door(bool(room.host), lambda: room.vacant_seats)
        room.settle()
        if room.host and room.host.match.outcome and self._finished.game_number != room.games_dealt:
            self._finished = Finished(room.games_dealt, write_save(room.host.match))
            self._finished_by = {place.peer for place in room.roster.places}
        view = room.view()
        for peer, admission in admissions.items():
            line, seat = session.lines[peer], room.roster.seat_of(peer)
            if seat is None:
                session.tell(line, (admission, line.answered), partial(Snapshot, admission))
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

    def _snapshot(self, line: TableLine, seat: int, view: RoomView) -> Snapshot:
        is_owed = line.peer in self._finished_by and self._finished.game_number > line.about.kept
        finished = self._finished if is_owed else None
        return Snapshot(Admission.SEATED, seat, view, self._table(line, seat), finished)

    def _table(self, line: TableLine, seat: int) -> TablePart | None:
        room = self._room
        if not (room.host and line.about.is_ready):
            return None
        actor, has_game = room.actor_at(seat), room.is_followed_on(line)
        update = room.host.update_for(actor, line.about.events if has_game else 0)
        seating = None if has_game else room.host.seating_for(actor)
        is_idle = room.wake_time() is None
        return TablePart(seating, update._replace(refusal=line.refusal), line.refusals, is_idle)
