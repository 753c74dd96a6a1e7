"""The host's screen, which runs the room for as long as it is open."""

from game.app import actions as a
from game.app.links import Link
from game.app.screen import Frame
from game.app.services import Services
from game.core.host import Host
from game.core.messages import msg
from game.core.saves import write_save
from game.live.exchange import Exchange, OwnTable
from game.live.screens import connection as c
from game.live.screens import host_page
from game.live.screens.arranging import arrange
from game.live.screens.extras import HostsExtras
from game.live.screens.invitation import HostConnection, to_a_table
from game.live.screens.kept_room import KeptRoom
from game.live.screens.room_screen import React, RoomScreen, dead_end
from game.table.actions import PlayAgain
from game.widgets.controls import control


class OpenAfresh(a.PageAction, verb="open-afresh"):
    """With a new code, when the old one can't be used."""


class StartGame(a.PageAction, verb="start-game"):
    pass


class ClearTable(a.PageAction, verb="clear-table"):
    pass


class HostScreen(RoomScreen):
    connection: HostConnection

    def __init__(self, s: Services, room_id: str, link: Link) -> None:
        super().__init__(s, HostConnection(s, f"{link.game.id}.html#join="))
        self._kept = KeptRoom(s, room_id, link, self.connection.send)
        self.room = self._kept.room
        self._exchange = Exchange(self.room)
        self.connection.open_room(self._kept.record.code)
        self._lay_table()

    @property
    def host(self) -> Host | None:
        return self.room.host

    def handle(self, action: a.PageAction) -> None:
        room, connection = self.room, self.connection
        if self._kept.is_overtaken_by(action) and not connection.dead_end:
            connection.give_way()
            self._frame = None
        if connection.dead_end and not isinstance(action, OpenAfresh):
            return
        room.tell_time(self._tab.now)
        connection.note(action)
        room.is_connected = connection.is_up
        self._act(action)
        self._pass_on(action)
        if self.is_thinking and room.session.seconds_to_next_send() > 0:
            return
        self._exchange.flush()
        table = self.screen.table if self.screen else None
        if table and room.host and table.latest.is_timer_held != room.host.is_timer_held:
            self._refresh_table()  # A hold can end with no move to say so.
        self._kept.save(connection.code)

    def _act(self, action: a.PageAction) -> None:
        room = self.room
        match action:
            case c.Heard():
                for peer, text in action.messages:
                    if self._exchange.receive(peer, text):
                        self._refresh_table()
            case OpenAfresh():
                self.connection.code = ""
                self._kept.save("")
                self._s.router.go(f"room={self._kept.id}", replace=True)
            case c.Hosting(code):
                # Some hosts will send their friends this address, and it lets them in too.
                self._s.router.show_address(f"room={self._kept.id}&join={code}")
            case React(reaction) if room.own_actor.seats:
                viewer = self.screen.table.viewer if self.screen else None
                room.react(room.own_actor.seats[0] if viewer is None else viewer, reaction)
                self._pass_on(a.Close())
            case StartGame() if not room.host and room.is_connected:
                self._deal()
            case PlayAgain() if room.is_over and not room.empty_seats:
                self._deal()
            case PlayAgain() | ClearTable() if room.is_over:
                self._kept.clear_table()
                self._lay_table()
            case _:
                arrange(room, action)

    def _deal(self) -> None:
        self._kept.deal()
        self._lay_table()

    def _lay_table(self) -> None:
        if self.host:
            extras = HostsExtras(self.room, self.connection)
            self._show_table(self._kept.link, OwnTable(self.room, self.host), extras)
        else:
            self._hide_table()

    def _draw(self) -> Frame:
        room = self.room
        if reason := self.connection.dead_end:
            onward = control("reopen", f"go room={self._kept.id}", "primary")[msg("Open it here")]
            if self.connection.state is not c.RelayState.REPLACED:
                onward = control("afresh", "open-afresh", "primary")[msg("Make a new link")]
            return dead_end(reason, onward)
        if not self.screen:
            page = host_page.room_page(room, to_a_table(self.connection))
            return Frame("room", msg("{game} room", game=room.game.title), page, keep_awake=True)
        trouble = host_page.to_decide(room)
        if not self.connection.is_up:
            trouble = msg("No connection to the relay. Trying again…")
        return self._under_strip(room.view(), trouble)._replace(keep_awake=True)

    def _appearance(self) -> object:
        room = self.room
        return room.view(), dict(room.waiting), host_page.to_decide(room)

    def _next_send(self) -> float:
        return self._tab.now + self.room.session.seconds_to_next_send()

    def _finished_save(self) -> str:
        return write_save(self.host.match) if self.host and self.host.match.outcome else ""
