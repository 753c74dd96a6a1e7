"""What a room adds to a table: a sheet of who is here, and reactions."""

from collections.abc import Callable

from game.core.messages import msg
from game.live.room import Room
from game.live.screens import host_page
from game.live.screens.invitation import HostConnection, to_a_table
from game.live.screens.presence import reactions
from game.table.extras import Extras
from game.table.sheets import menu_item
from game.table.state import TableState
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.html import Element, Node, span
from game.widgets.icons import icon

TITLE = msg("The room")


class RoomExtras(Extras):
    """A guest's. `note` is what they are told at the end."""

    def __init__(self, people: Callable[[], Node], note: Callable[[], Node] = lambda: None) -> None:
        self._people = people
        self._note = note

    @property
    def needs_attention(self) -> bool:
        return False

    def bar_buttons(self, table: TableState) -> Node:
        urged = self.needs_attention and "urged"
        button = control("open-room", "panel room", "icon-button", urged, label=TITLE, title=TITLE)
        return button[icon("people"), span(class_="caption")[msg("Room")]]

    def panel(self, table: TableState, name: str) -> Element | None:
        body = [bool(table.people) and reactions(), self._people()]
        return sheet("people", TITLE, body, close="close") if name == "room" else None

    def result_details(self, table: TableState) -> Node:
        return [bool(table.people) and reactions(), self._note()]


class HostsExtras(RoomExtras):
    def __init__(self, room: Room, connection: HostConnection) -> None:
        super().__init__(lambda: host_page.in_play(room, to_a_table(connection)))
        self._room = room

    @property
    def needs_attention(self) -> bool:
        return self._room.is_paused or bool(host_page.to_decide(self._room))

    def menu_tools(self, table: TableState) -> Node:
        return host_page.pause_button(self._room)

    def result_details(self, table: TableState) -> Node:
        """The room's own button is out of reach under the result."""
        return [host_page.door(self._room), super().result_details(table)]

    def result_tools(self, table: TableState) -> Node:
        return menu_item("seats", "clear-table", "people", msg("Change seats"))
