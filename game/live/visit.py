"""A guest's end of the line. It keeps the latest from the host, and asks until answered."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.catalog import CATALOG
from game.core.codec import received, to_json
from game.core.errors import ParlorError
from game.core.protocol import HoldTimer, Request, Seating, Submit, Update, view_type, with_views
from game.live.messages import (
    LONGEST_SNAPSHOT,
    MOST_ASKS,
    SECONDS_BETWEEN_BEATS,
    Ask,
    Beat,
    Finished,
    Reaction,
    Report,
    RoomView,
    Snapshot,
    Standing,
    TablePart,
)
from game.words.data import is_word_file

SECONDS_TO_ASK_AGAIN = 0.5
SECONDS_TO_GIVE_UP = 12.0
SECONDS_OF_SILENCE = 5.0
LOST = "That didn’t reach the host. Try again."


class _Pending(NamedTuple):
    number: int
    what: Submit | HoldTimer | Reaction
    tapped: float


class RemoteTable:
    """The transport of one game. Time passes at the host, so here there is never work to do."""

    is_thinking = False

    def __init__(
        self, number: int, seating: Seating, ask: Callable[[Submit | HoldTimer], None]
    ) -> None:
        self.number = number
        self.seating = seating
        self.events = 0
        self.is_idle = True
        self.refusals = 0
        self._ask = ask
        self._updates: list[Update] = []
        self._latest: Update | None = None
        self._asked: set[Submit] = set()
        """Since the table last changed. Typing, say, asks for the same buzz with every letter."""

    def take(self, part: TablePart) -> None:
        is_refused, self.refusals = part.refusals > self.refusals, part.refusals
        # A lesson's step names things on the page, which is for no other device to do.
        update = part.update._replace(
            lesson_step=None, refusal=part.update.refusal if is_refused else ""
        )
        if is_refused or not self._latest or update.moves != self._latest.moves:
            self._asked.clear()
        self.events, self.is_idle = update.first_event + len(update.events), part.is_idle
        self._latest = update
        self._updates.append(update)

    def refuse(self, reason: str) -> None:
        self._asked.clear()
        if self._latest:
            self._updates.append(self._latest._replace(refusal=reason))

    def send(self, request: Request) -> None:
        if isinstance(request, HoldTimer):
            self._ask(request)
        elif isinstance(request, Submit) and request not in self._asked:
            self._asked.add(request)
            self._ask(request)

    def receive(self) -> Sequence[Update]:
        updates, self._updates = self._updates, []
        return updates

    def tell_time(self, now: float) -> None:
        pass

    def wake_time(self) -> float | None:
        return None

    def step(self) -> None:
        pass


class Visit:
    def __init__(self, visit: int, now: float, send: Callable[[str], None]) -> None:
        self.name = self.face = ""
        self.is_ready = False
        self.standing: Standing | None = None
        self.seat: int | None = None
        self.room: RoomView | None = None
        self.table: RemoteTable | None = None
        self.finished: Finished | None = None
        self._visit = visit
        self._send = send
        self._now = self._heard_at = self._sent_at = now
        self._opening = self._heard = self._version = self._asks_made = 0
        self._has_table = False
        """Whether the host, as it is now, has sent the table that is held."""
        self._pending: list[_Pending] = []

    @property
    def is_host_silent(self) -> bool:
        return self._now - self._heard_at > SECONDS_OF_SILENCE

    @property
    def is_asking(self) -> bool:
        return bool(self._pending)

    def tell_time(self, now: float) -> None:
        self._now = now
        if self._pending and now - self._pending[0].tapped > SECONDS_TO_GIVE_UP:
            self._give_up()
        if now >= self.wake_time():
            self.report()

    def wake_time(self) -> float:
        return self._sent_at + (SECONDS_TO_ASK_AGAIN if self._pending else SECONDS_BETWEEN_BEATS)

    def ask(self, what: Submit | HoldTimer | Reaction) -> None:
        if len(self._pending) < MOST_ASKS:
            self._asks_made += 1
            self._pending.append(_Pending(self._asks_made, what, self._now))
            self.report()

    def report(self) -> None:
        now, table = self._now, self.table if self._has_table else None
        report = Report(
            visit=self._visit,
            name=self.name,
            face=self.face,
            opening=self._opening,
            heard=self._heard,
            held=now - self._heard_at,
            version=self._version,
            is_ready=self.is_ready,
            game=table.number if table else 0,
            events=table.events if table else 0,
            kept=self.finished.game_number if self.finished else 0,
            asks=tuple(Ask(number, what, now - tapped) for number, what, tapped in self._pending),
        )
        self._sent_at = now
        self._send(to_json(report))

    def receive(self, text: str) -> bool:
        """Returns whether there is anything new to show."""
        message: Beat | Snapshot | None = received(Beat | Snapshot, text, LONGEST_SNAPSHOT)
        beat = message.beat if isinstance(message, Snapshot) else message
        if not isinstance(beat, Beat) or beat.visit != self._visit:
            return False
        was_silent = self.is_host_silent
        if beat.opening != self._opening:
            self._opening, self._heard, self._version, self._has_table = beat.opening, 0, 0, False
            self._give_up()
            if self.table:
                self.table.refusals = 0
        if beat.number <= self._heard:
            return False
        self._heard, self._heard_at = beat.number, self._now
        is_new = isinstance(message, Snapshot) and self._take(message)
        if isinstance(message, Snapshot):
            self.report()
        return is_new or was_silent

    def _give_up(self) -> None:
        if self._pending and self.table:
            self.table.refuse(LOST)
        self._pending = []

    def _take(self, snapshot: Snapshot) -> bool:
        room, part = snapshot.room, snapshot.table
        if snapshot.version == self._version or not self._makes_sense(snapshot):
            return False
        if room and part:
            seating = part.seating or (self.table and self.table.seating)
            assert seating
            try:
                kind = view_type(CATALOG[room.game], seating)
                part = part._replace(update=with_views(part.update, kind))
            except ParlorError:
                return False
        self._version, self.standing, self.seat = snapshot.version, snapshot.standing, snapshot.seat
        self._pending = [each for each in self._pending if each.number > snapshot.answered]
        self.room, self.finished = room, snapshot.finished or self.finished
        if self.table and (not room or self.table.number != room.game_number):
            self.table, self._pending = None, []
        if room and part:
            if part.seating and (not self.table or self.table.seating != part.seating):
                self.table = RemoteTable(room.game_number, part.seating, self.ask)
            assert self.table
            self.table.take(part)
            self._has_table = True
        return True

    def _makes_sense(self, snapshot: Snapshot) -> bool:
        room, part, seat = snapshot.room, snapshot.table, snapshot.seat
        if room is None:
            return part is None and snapshot.standing is not Standing.SEATED
        if room.game not in CATALOG or len(room.chairs) not in CATALOG[room.game].players:
            return False
        if seat not in range(len(room.chairs)) or not all(map(is_word_file, room.needs)):
            return False
        if part is None:
            return True
        held = self.table if self.table and self.table.number == room.game_number else None
        if not (seating := part.seating or (held.seating if held else None)):
            return False
        follows_on = 0 <= part.update.first_event <= (held.events if held else 0)
        is_mine = seating.game == room.game and seating.actor.seats == (seat,)
        return follows_on and is_mine and {None, seat} <= part.update.views.keys()
