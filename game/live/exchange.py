"""Takes guests' reports to a room, and keeps every guest told of it, however bad the line."""

import math
from collections.abc import Callable
from itertools import count

from game.core.codec import received, to_json
from game.core.races import HAIR
from game.core.saves import write_save
from game.live.line import Line
from game.live.messages import (
    A_TABLE,
    FROM_A_PAD,
    LONGEST_REPORT,
    MOST_ASKS,
    Beat,
    Finished,
    Report,
    RoomView,
    Snapshot,
    Standing,
    TablePart,
)
from game.live.room import SECONDS_TO_AWAY, Room

MOST_AT_THE_DOOR = 16


class Exchange:
    def __init__(self, room: Room, opening: int, send: Callable[[str, str], None]) -> None:
        self._room = room
        self._opening = opening
        self._send = send
        self._numbers = count(1)
        """For all messages and versions, so that a line which is made again repeats none."""

    def receive(self, peer: str, text: str) -> bool:
        """Returns whether they asked for anything."""
        room = self._room
        line, is_seated = room.lines.get(peer), room.roster.seat_of(peer) is not None
        if line and line.is_flooding(room.clock):
            return False
        if not (line or is_seated) and len(self._at_the_door()) >= MOST_AT_THE_DOOR:
            return False
        if text.startswith(FROM_A_PAD):
            self._send(peer, A_TABLE)
            return False
        report = received(Report, text, LONGEST_REPORT)
        if report is None or len(report.asks) > MOST_ASKS:
            return False
        if report.opening != self._opening:
            report = report._replace(heard=0, version=0, game=0, events=0, asks=())
        if line is None or line.report.visit != report.visit:
            line = room.lines[peer] = Line(report, room.clock, line)
        name, asks = line.report.name, line.hear(report, room.clock)
        if line.report.name != name and not room.host:
            room.roster.rename(peer, line.report.name)
        if (seat := room.roster.seat_of(peer)) is not None:
            for ask in asks:
                room.answer(line, seat, ask)
        return bool(asks)

    def flush(self) -> None:
        """Sends whatever is new or overdue."""
        room, match = self._room, self._room.host.match if self._room.host else None
        for peer in self._at_the_door():
            if room.clock - room.lines[peer].last_heard > SECONDS_TO_AWAY:
                del room.lines[peer]
                room.roster.waiting.pop(peer, None)
        standings = {
            peer: room.roster.knock(peer, line.report.name, bool(room.host), room.vacant_seats)
            for peer, line in room.lines.items()
        }
        room.settle()
        if match and match.outcome and (room.finished or (0,))[0] != room.games_dealt:
            room.finished = Finished(room.games_dealt, write_save(match))
            room.finished_by = [place.peer for place in room.roster.places if place.peer]
        view = room.view()
        for peer, standing in standings.items():
            self._tell(peer, room.lines[peer], standing, view)

    def seconds_to_next_send(self) -> float:
        room = self._room
        times = (line.next_send(self._is_away(line)) - room.clock for line in room.lines.values())
        return max(0.0, min(times, default=math.inf))

    def _at_the_door(self) -> list[str]:
        return [peer for peer in self._room.lines if self._room.roster.seat_of(peer) is None]

    def _is_away(self, line: Line) -> bool:
        return self._room.clock - line.last_heard > SECONDS_TO_AWAY

    def _tell(self, peer: str, line: Line, standing: Standing, view: RoomView) -> None:
        room, seat, is_away = self._room, self._room.roster.seat_of(peer), self._is_away(line)
        state = (
            standing,
            line.answered,
            seat,
            seat is not None and self._progress(line, seat, view),
        )
        is_new = state != line.state
        if is_new:
            line.state, line.version = state, next(self._numbers)
        if (is_away or not is_new) and line.next_send(is_away) > room.clock + HAIR:
            return
        beat = line.beat(self._opening, next(self._numbers), room.clock)
        is_due = line.is_behind and not is_away
        message = self._snapshot(beat, line, standing, seat, view) if is_due else beat
        self._send(peer, to_json(message))

    def _progress(self, line: Line, seat: int, view: RoomView) -> object:
        """Changes whenever the guest's screen should."""
        if not (host := self._room.host):
            return view
        if refusal := host.take_refusal(self._room.actor_at(seat)):
            line.refusal, line.refusals = refusal, line.refusals + 1
        director = host.director
        minutes = math.ceil((director.seconds_left or 0) / 60)
        pace = director.patience, director.wake_time() is None, host.is_timer_held
        return view, len(host.match.moves), line.refusals, minutes, pace, line.report.is_ready

    def _snapshot(
        self, beat: Beat, line: Line, standing: Standing, seat: int | None, view: RoomView
    ) -> Snapshot:
        room, report = self._room, line.report
        snapshot = Snapshot(beat, line.version, line.answered, standing, seat, None, None, None)
        if seat is None:
            return snapshot
        owed = room.finished if room.finished and room.finished.game_number > report.kept else None
        has_played = room.roster.places[seat].peer in room.finished_by
        snapshot = snapshot._replace(room=view, finished=owed if has_played else None)
        if not (room.host and report.is_ready):
            return snapshot
        actor, has_game = room.actor_at(seat), report.game == room.games_dealt
        update = room.host.update_for(actor, report.events if has_game else 0)
        seating = None if has_game else room.host.seating_for(actor)
        is_idle = room.wake_time() is None
        table = TablePart(seating, update._replace(refusal=line.refusal), line.refusals, is_idle)
        return snapshot._replace(table=table)
