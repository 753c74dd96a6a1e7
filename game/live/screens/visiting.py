"""A guest's screen, from the question of their name to the end of the last game."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from game.app import actions as a
from game.app.archives import code_of
from game.app.links import Link
from game.app.screen import Frame
from game.app.services import Services
from game.app.storage.merging import merge_game
from game.app.storage.settings import Setting
from game.catalog import CATALOG
from game.core.errors import BadSetup, ParlorError
from game.core.messages import msg
from game.core.seats import tidy_name
from game.live.records import RoomRecord, Rooms
from game.live.screens import connection as c
from game.live.screens import guest_page
from game.live.screens.extras import RoomExtras
from game.live.screens.presence import chairs
from game.live.screens.room_screen import React, RoomScreen, dead_end
from game.live.table_cargo import Finished, Reaction, RoomView
from game.live.visit import RemoteTable, Visit
from game.live.wire import Admission, Purpose
from game.table.actions import PlayAgain
from game.widgets.html import Node, p
from game.widgets.scene import look_of

NONSENSE = msg("The host’s device sent something that makes no sense as a game.")
_CONFUSIONS = LookupError, ValueError, TypeError, AttributeError, ArithmeticError, AssertionError


class TypeOwnName(a.PageAction, verb="my-name"):
    value: str


class SitDown(a.PageAction, verb="sit-down"):
    pass


class ChangeName(a.PageAction, verb="change-name"):
    pass


class GuestScreen(RoomScreen):
    def __init__(self, s: Services, code: str) -> None:
        super().__init__(s, c.Connection(s.effects))
        self.visit = Visit(s.tab.now, partial(self.connection.send, c.HOST))
        self._code = code
        self._rooms = s.kept.of(Rooms)
        self._settings = s.kept.settings
        self._downloads = s.downloads
        self._typed = self._settings.read().name
        self._is_naming = True
        self._is_confused = self._is_game_lost = False
        self._needs: tuple[str, ...] = ()
        self._remote: RemoteTable | None = None
        self._kept_seat: RoomRecord | None = None
        self._kept_game: Finished | None = None
        self._recall(code)
        self.connection.command("join", code)

    def handle(self, action: a.PageAction) -> None:
        self.connection.note(action)
        if isinstance(action, c.StateChanged):
            self._frame = None
        if self._dead_end:
            return
        name = self.visit.chair.name if self.visit.chair else self.visit.name
        self.visit.face = self._settings.read().face_of(name)
        self.visit.tell_time(self._tab.now)
        with self._trusting_nothing():
            self._take_news(action)
            self._act(action)
            self._pass_on(action)

    def draw(self) -> Frame:
        with self._trusting_nothing():
            return super().draw()
        return super().draw()

    @contextmanager
    def _trusting_nothing(self) -> Iterator[None]:
        """Types are checked on arrival, but a view can be well typed and still impossible."""
        try:
            yield
        except _CONFUSIONS:
            if not self.visit.room or self._is_confused:
                raise
            self._is_confused = True
            self._hide_table()
            self.connection.command("close")

    def _take_news(self, action: a.PageAction) -> None:
        visit = self.visit
        match action:
            case c.Heard():
                for _, text in action.messages:
                    if visit.receive(text):
                        self._follow()
                if visit.purpose is not Purpose.TABLE:
                    c.go_to_room(self._s, visit.purpose, self.connection.code)
            case c.Joining(code):
                self._recall(code)
            case c.Met():
                visit.report()
            case a.Fetched():
                self._get_ready()

    def _act(self, action: a.PageAction) -> None:
        visit = self.visit
        match action:
            case a.TryAgain():
                self._downloads.request(self._needs)
            case TypeOwnName(text):
                self._typed = text
            case SitDown():
                if not (name := tidy_name(self._typed)):
                    raise BadSetup(msg("Type a name first, so that the others know who you are."))
                visit.name, self._is_naming = name, False
                visit.report()
            case ChangeName():
                self._is_naming = True
            case React(reaction):
                visit.ask(reaction)
                self._pass_on(a.Close())
            case PlayAgain():
                visit.ask(Reaction.AGAIN)

    def _recall(self, code: str) -> None:
        name = next((room.name for room in self._rooms.visits(code).values()), "")
        if name and not self.visit.name:
            self.visit.name, self._typed, self._is_naming = name, name, False

    def _keep_seat(self, room: RoomView) -> None:
        """So that there is a way back to it."""
        name, is_playing = self.visit.name, not self.visit.finished
        seat = RoomRecord(room.game, self.connection.code, name=name, is_playing=is_playing)
        if seat != self._kept_seat:
            self._kept_seat = seat
            self._rooms.keep_visit(seat._replace(saved=int(self._tab.wall_time)))
            if name != self._settings.read().name:
                self._settings.change(Setting.NAME, name)

    def _keep_game(self, finished: Finished) -> None:
        self._kept_game, self._is_game_lost = finished, False
        try:
            merge_game(
                self._s.kept, finished.save.encode(errors="replace"), int(self._tab.wall_time)
            )
        except ParlorError:
            self._is_game_lost = True

    def _follow(self) -> None:
        """Catches up with what the host has said."""
        visit = self.visit
        if visit.room:
            self._keep_seat(visit.room)
        elif visit.admission is Admission.REMOVED:
            for room_id in self._rooms.visits(self.connection.code):
                self._rooms.forget(room_id)
        if visit.room and not (visit.is_ready or self._needs):
            self._needs = (code_of(CATALOG[visit.room.game]), *visit.room.needs)
            self._downloads.request(self._needs)
            self._get_ready()
        if visit.is_ready and visit.finished and visit.finished != self._kept_game:
            self._keep_game(visit.finished)
        if visit.table is not self._remote:
            self._remote, self._is_naming = visit.table, False
            if remote := visit.table:
                extras = RoomExtras(self._chairs, self._at_the_end)
                self._show_table(Link(CATALOG[remote.seating.game]), remote, extras)
            else:
                self._hide_table()
        self._refresh_table()

    def _get_ready(self) -> None:
        if self.visit.room and not self.visit.is_ready and self._downloads.has(self._needs):
            # A view can be read only once its types are loaded.
            _ = CATALOG[self.visit.room.game].rules, look_of(CATALOG[self.visit.room.game])
            self.visit.is_ready = True
            self.visit.report()

    @property
    def _dead_end(self) -> str:
        return NONSENSE if self._is_confused else self.connection.dead_end

    def _draw(self) -> Frame:
        visit, room, state = self.visit, self.visit.room, self.connection.state
        if reason := self._dead_end:
            return dead_end(reason, self.connection.way_on("join", self._code))
        if room and self.screen:
            return self._under_strip(room, self._silence(), visit.is_asking)
        trouble = self.connection.out_of_reach
        if state is c.RelayState.UPDATING:
            trouble = msg("The host has a newer Card Parlor. Updating…")
        if self._is_naming:
            return guest_page.name_question(self._typed, visit.admission, trouble)
        if not room or visit.seat is None:
            return guest_page.at_the_door(visit, trouble)
        problem = self._downloads.problem(self._needs)
        trouble = trouble or problem or self._silence()
        return guest_page.seated(visit, room, visit.seat, trouble, may_retry=bool(problem))

    def _silence(self) -> str:
        if not self.connection.is_up:
            return msg("No connection. Trying again…")
        return msg("The host is away, so the game waits.") if self.visit.is_host_silent else ""

    def _chairs(self) -> Node:
        room, seat = self.visit.room, self.visit.seat
        return room and seat is not None and chairs(room, seat)

    def _at_the_end(self) -> Node:
        if self.visit.chair and self.visit.chair.reaction is Reaction.AGAIN:
            return p(id="asked-again", class_="invitation", role="status")[
                msg("The host knows that you’d like another game, and deals the next one.")
            ]
        return self._is_game_lost and p[msg("This game couldn’t be kept.")]

    def _appearance(self) -> object:
        visit = self.visit
        return visit.is_host_silent, visit.is_asking, self._is_confused

    def _next_send(self) -> float:
        return self.visit.wake_time()

    def _is_idle(self) -> bool:
        return not self.visit.is_asking and (not self._remote or self._remote.is_idle)

    def _finished_save(self) -> str:
        finished, room = self.visit.finished, self.visit.room
        if not (finished and room and finished.game_number == room.game_number):
            raise ParlorError(msg("Only those who played this game have it to review."))
        return finished.save
