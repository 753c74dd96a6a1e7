"""The screens of play across devices."""

from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import quote

from game.app.downloads import LIVE
from game.app.links import Link, read_fields, read_link
from game.app.roles import IN_A_ROOM
from game.app.screen import Screen
from game.app.services import Services
from game.core.errors import BadSetup
from game.live.friends import Friends
from game.live.records import Rooms
from game.pages.routes import Fields, Pages, redirect
from game.pages.waiting import Waiting
from game.words.data import SCREENING, dictionary_file

if TYPE_CHECKING:
    from game.core.transport import Transport
    from game.table.extras import Extras
    from game.table.screen import TableScreen

NAME_FILTER = (SCREENING, dictionary_file("english"))
LONGEST_CODE = 100


def _table_in_a_room(
    s: Services, link: Link, transport: "Transport", extras: "Extras"
) -> "TableScreen":
    from game.table.opening import table_screen

    return table_screen(s, link._replace(role=IN_A_ROOM, embed=False), transport, extras)


def _room(s: Services, fields: Fields) -> Screen | None:
    record = s.kept.of(Rooms).readable().get(room_id := fields["room"])
    if not (record and record.link):
        if code := record.code if record else fields.get("join"):
            return redirect(s, f"join={quote(code)}")
        raise BadSetup("That room isn’t kept in this browser. To join, ask its host for the link.")
    link = read_link({"game": "", **read_fields(record.link)})[0]
    needs = (LIVE, *NAME_FILTER, *link.game.rules.needs(link.game.with_defaults(link.options)))
    if not s.downloads.has(needs):
        return Waiting(s.router, s.downloads, link.game, f"room={room_id}", needs)
    from game.live.screens.connection import Connection
    from game.live.screens.hosting import HostScreen
    from game.live.screens.invitation import Invitation
    from game.live.screens.keeper import Keeper

    keeper, connection = (
        Keeper(s.kept, room_id, link, s.downloads.words, s.tab),
        Connection(s.effects),
    )
    invitation = Invitation(link.game, connection, s.downloads, s.device)
    table = partial(_table_in_a_room, s)
    return HostScreen(keeper, connection, invitation, table, s.kept.settings, s.router, s.tab)


def _join(s: Services, fields: Fields) -> Screen:
    code = fields["join"][:LONGEST_CODE]
    if not s.downloads.has([LIVE]):
        return Waiting(s.router, s.downloads, None, f"join={quote(code)}", [LIVE])
    from game.live.screens.connection import Connection
    from game.live.screens.memory import Memory
    from game.live.screens.visiting import GuestScreen

    memory, table = Memory(s.kept, s.tab), partial(_table_in_a_room, s)
    return GuestScreen(code, Connection(s.effects), memory, table, s.downloads, s.tab)


def _friends(s: Services, fields: Fields) -> Screen:
    return Friends(s.kept.of(Rooms), s.router, s.tab, fields["friends"])


ROOM_PAGES: Pages = {"friends": _friends, "room": _room, "join": _join}
