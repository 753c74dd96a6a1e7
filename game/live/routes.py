"""The screens of play across devices."""

from collections.abc import Sequence

from game.app.downloads import LIVE
from game.app.links import Link, read_fields, read_link, write_link
from game.app.roles import PLAYER
from game.app.screen import Screen
from game.app.services import Services
from game.core.errors import BadSetup
from game.core.messages import msg
from game.core.seats import GUEST, HUMAN
from game.live.friends import Friends, way_back
from game.live.records import RoomRecord, Rooms
from game.pages.routes import Fields, Pages, redirect
from game.pages.waiting import Waiting
from game.widgets.html import Node, li, section, ul
from game.words.data import SCREENING, dictionary_file

LONGEST_CODE = 100
SECONDS_A_ROOM_IS_SHOWN = 2 * 86_400


def new_room(s: Services, link: Link, names: Sequence[str]) -> str:
    """Returns its link."""
    typed = [*names, *[""] * len(link.players)]
    if HUMAN in link.players and not typed[host := link.players.index(HUMAN)]:
        typed[host] = s.kept.settings.read().name
    places = tuple(
        (player, "" if player == GUEST else name, "")
        for player, name in zip(link.players, typed, strict=False)
    )
    address = str(link._replace(match="", role=PLAYER, seed=None))
    room = RoomRecord(link.game.id, saved=int(s.tab.wall_time), link=address, places=places)
    return f"room={s.kept.of(Rooms).open(room)}"


def latest_room(s: Services) -> Node:
    """For the lobby, unless its game is listed there, which leads to it too."""
    now, listed = s.tab.wall_time, {each.id for each in s.kept.games.in_progress()}
    room_id, room = next(iter(s.kept.of(Rooms).latest_first().items()), ("", RoomRecord()))
    if not room.code or room.match in listed or now - room.saved >= SECONDS_A_ROOM_IS_SHOWN:
        return None
    line = ul(class_="saved-list")[li[way_back(room_id, room, now)]]
    return section(id="latest-room", class_="in-progress")[line]


def _room(s: Services, fields: Fields) -> Screen | None:
    record = s.kept.of(Rooms).readable().get(room_id := fields["room"])
    if not (record and record.link):
        if code := record.code if record else fields.get("join"):
            return redirect(s, write_link({"join": code}))
        raise BadSetup(
            msg("That room isn’t kept in this browser. To join, ask its host for the link.")
        )
    link = read_link({"game": "", **read_fields(record.link)})[0]
    words = link.game.rules.needs(link.game.with_defaults(link.options))
    needs = (LIVE, SCREENING, dictionary_file("english"), *words)
    if not s.downloads.has(needs):
        return Waiting(s, link.game, f"room={room_id}", needs)
    from game.live.screens.hosting import HostScreen

    return HostScreen(s, room_id, link)


def _join(s: Services, fields: Fields) -> Screen:
    code = fields["join"][:LONGEST_CODE]
    if not s.downloads.has([LIVE]):
        return Waiting(s, None, write_link({"join": code}) or "join", [LIVE])
    from game.live.screens.visiting import GuestScreen

    return GuestScreen(s, code)


def _friends(s: Services, fields: Fields) -> Screen:
    return Friends(s, fields["friends"])


ROOM_PAGES: Pages = {"friends": _friends, "room": _room, "join": _join}
