"""A guest's end of the line. It keeps the latest from the host, and asks until answered."""

from collections.abc import Callable, Sequence

from game.catalog import CATALOG
from game.core.codec import BadShape, decode, to_json
from game.core.errors import ParlorError
from game.core.messages import msg
from game.core.protocol import HoldTimer, Request, Seating, Submit, Update, view_type, with_views
from game.live import wire
from game.live.session import Caller
from game.live.table_cargo import Asked, AtTable, Chair, Finished, RoomView, Snapshot, TablePart
from game.live.wire import Admission, Ask, Note, Purpose
from game.words.data import is_word_file

SECONDS_TO_ASK_AGAIN = 0.5
SECONDS_TO_GIVE_UP = 12.0
LOST = msg("That didn’t reach the host. Try again.")


class RemoteTable:
    """The transport of one game. Time passes at the host, so here there is never work to do."""

    is_thinking = False

    def __init__(self, number: int, seating: Seating, ask: Callable[[Asked], None]) -> None:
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
        is_refused = self._latest is not None and part.refusals > self.refusals
        self.refusals = part.refusals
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


class Visit(Caller):
    def __init__(self, now: float, send: Callable[[str], None]) -> None:
        super().__init__(now, send)
        self.name = self.face = ""
        self.is_ready = False
        self.purpose = Purpose.TABLE
        self.admission: Admission | None = None
        self.seat: int | None = None
        self.room: RoomView | None = None
        self.table: RemoteTable | None = None
        self.finished: Finished | None = None
        self._opening = self._heard = self._asks_made = 0
        self._has_table = False
        """Whether the host, as it is now, has sent the table that is held."""
        self._pending: dict[int, tuple[Asked, float]] = {}
        """What each unanswered ask is, and when it was tapped, by its number."""

    @property
    def chair(self) -> Chair | None:
        return self.room.chairs[self.seat] if self.room and self.seat is not None else None

    @property
    def is_asking(self) -> bool:
        return bool(self._pending)

    def tell_time(self, now: float) -> None:
        self._now = now
        if any(now - tapped > SECONDS_TO_GIVE_UP for _, tapped in self._pending.values()):
            self._give_up()
        if now >= self.wake_time():
            self.report()

    def wake_time(self) -> float:
        pause = SECONDS_TO_ASK_AGAIN if self._pending else wire.SECONDS_BETWEEN_BEATS
        return self._sent_at + pause

    def ask(self, what: Asked) -> None:
        if len(self._pending) < wire.MOST_ASKS:
            self._asks_made += 1
            self._pending[self._asks_made] = what, self._now
            self.report()

    def report(self) -> None:
        now, table = self._now, self.table if self._has_table else None
        about = AtTable(
            self.name,
            self.face,
            self.is_ready,
            game=table.number if table else 0,
            events=table.events if table else 0,
            kept=self.finished.game_number if self.finished else 0,
        )
        asks = tuple(Ask(n, what, now - tapped) for n, (what, tapped) in self._pending.items())
        held, self._sent_at = now - self._heard_at, now
        note = Note(self._visit, about, self._version, asks, self._opening, self._heard, held)
        self._send(to_json(note))

    def receive(self, text: str) -> bool:
        """Returns whether there is anything new to show."""
        if not (told := self._dispatch_in(text)):
            return False
        was_silent = self.is_host_silent
        if told.opening != self._opening:
            self._opening, self._heard, self._has_table = told.opening, 0, False
            self._give_up()
            if self.table:
                self.table.refusals = 0
        if told.number <= self._heard:
            return False
        self._heard, self._heard_at = told.number, self._now
        if told.news is None:
            return was_silent
        snapshot = self._read(told.news) if told.version != self._version else None
        if snapshot:
            self._version = told.version
            self._pending = {n: each for n, each in self._pending.items() if n > told.answered}
            self._take(snapshot)
        self.report()
        return bool(snapshot) or was_silent

    def _give_up(self) -> None:
        if self._pending and self.table:
            self.table.refuse(LOST)
        self._pending = {}

    def _take(self, snapshot: Snapshot) -> None:
        self.admission, self.seat, room, part, finished = snapshot
        self.room, self.finished = room, finished or self.finished
        if self.table and (not room or self.table.number != room.game_number):
            self.table, self._pending = None, {}
        if room and part and part.seating:
            if not self.table or self.table.seating != part.seating:
                self.table = RemoteTable(room.game_number, part.seating, self.ask)
            self.table.take(part)
            self._has_table = True

    def _read(self, news: object) -> Snapshot | None:
        """None unless it makes sense. The room then goes on, and the next news may."""
        try:
            admission, seat, room, part, _ = snapshot = decode(Snapshot, news)
            if room is None:
                return None if part or admission is Admission.SEATED else snapshot
            if seat is None or not _is_possible(room, seat):
                return None
            return snapshot._replace(table=part and self._with_views(part, room, seat))
        except ParlorError:
            return None

    def _with_views(self, part: TablePart, room: RoomView, seat: int) -> TablePart:
        """Adds its views and seating. Raises BadShape unless it is theirs, and follows on."""
        held = self.table if self.table and self.table.number == room.game_number else None
        seating, update = part.seating or (held.seating if held else None), part.update
        if not (seating and seating.game == room.game and seating.actor.seats == (seat,)):
            raise BadShape("seating")
        follows_on = 0 <= update.first_event <= (held.events if held else 0)
        if not (follows_on and {None, seat} <= update.views.keys()):
            raise BadShape("update")
        kind = view_type(CATALOG[room.game], seating)
        return part._replace(seating=seating, update=with_views(update, kind))


def _is_possible(room: RoomView, seat: int) -> bool:
    seats = len(room.chairs)
    is_playable = room.game in CATALOG and seats in CATALOG[room.game].players
    return is_playable and 0 <= seat < seats and all(map(is_word_file, room.needs))
