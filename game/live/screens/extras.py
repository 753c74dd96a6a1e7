"""What a room adds to a table: a sheet of who is here, and reactions."""

from collections.abc import Callable

from htpy import Element, Node

from game.live.screens.presence import reactions
from game.table.extras import Extras
from game.table.state import TableState
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.icons import icon

TITLE = "The room"


class RoomExtras(Extras):
    def __init__(
        self,
        people: Callable[[], Node],
        at_the_end: Callable[[], Node],
        tools: Callable[[], Node] = lambda: None,
        needs_attention: Callable[[], bool] = lambda: False,
    ) -> None:
        self._people = people
        self._at_the_end = at_the_end
        self._tools = tools
        self._needs_attention = needs_attention

    def bar_buttons(self, table: TableState) -> Node:
        urged = self._needs_attention() and "urged"
        button = control("open-room", "panel room", "icon-button", urged, label=TITLE, title=TITLE)
        return button[icon("people")]

    def panel(self, table: TableState, name: str) -> Element | None:
        body = [bool(table.people) and reactions(), self._people()]
        return sheet("people", TITLE, body, close="close") if name == "room" else None

    def menu_tools(self, table: TableState) -> Node:
        return self._tools()

    def result_details(self, table: TableState) -> Node:
        return [bool(table.people) and reactions(), self._at_the_end()]
