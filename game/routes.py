"""Which screen a link leads to, and what each is handed. Screens are imported on first use."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import quote

from game.app.device import Device
from game.app.downloads import LIVE
from game.app.links import DEFAULT_PLAYERS, Link, read_fields, read_link
from game.app.roles import IN_A_ROOM, PLAYER
from game.app.screen import Screen
from game.app.services import Services
from game.app.shell import App
from game.app.unsaved import saving_note
from game.catalog import find_game
from game.core.errors import BadSave, BadSetup, ParlorError
from game.core.match import Match
from game.core.packing import unpack
from game.core.saves import LARGEST_SAVE, open_save, read_save
from game.core.seats import GUEST, HUMAN
from game.pages.friends import Friends
from game.pages.lobby import Lobby
from game.pages.saved_list import SavedList
from game.pages.storage_notes import StorageNotes
from game.pages.waiting import Waiting
from game.teaching.offer import table_list
from game.words.data import dictionary_file

if TYPE_CHECKING:
    from game.core.transport import Transport
    from game.pages.addresses import PublicAddress
    from game.table.extras import Extras
    from game.table.screen import TableScreen

Fields = Mapping[str, str]
NAME_FILTER = dictionary_file("english")
LONGEST_CODE = 100


def new_app(stored: Mapping[str, str], entropy: int, device: Device | None = None) -> App:
    services = Services(stored, entropy, device or Device())
    return App(services, Routes(services))


class Routes:
    def __init__(self, services: Services) -> None:
        self._services = services

    def home(self) -> Screen:
        s = self._services
        return Lobby(
            s.kept.games,
            s.kept.rooms,
            _saved_list(s),
            _notes(s),
            s.router,
            s.effects,
            s.tab,
            s.device,
        )

    def open(self, link: str) -> Screen | None:
        fields = read_fields(link)
        if page := PAGES.get("setup" if "setup" in fields else next(iter(fields), "")):
            return page(self._services, fields)
        return _game(self._services, link, fields) if "game" in fields else None


def _game(s: Services, address: str, fields: dict[str, str]) -> Screen | None:
    carried, reviewing = fields.pop("carry", ""), fields.pop("review", "")
    fields.pop("at", "")
    link, complaint = read_link(fields)
    link = link._replace(embed=link.embed or bool(s.device.frame))
    s.router.notice = complaint or s.router.notice
    if link.match in s.kept.games:
        return _saved_game(s, link, address if reviewing else "")
    if carried:
        # A game from a frame, whose storage this tab can't see.
        if (text := unpack(carried, LARGEST_SAVE)) is None:
            raise BadSave("The game in this link is damaged. The link may have been cut short.")
        s.new_games.adopt(link, open_save(read_save(text), find_game), replace=True)
        return None
    if link.match:
        gone = "The game at this address isn’t saved in this browser, so this is another one."
        s.router.notice = f"{gone} {complaint}".strip()
    origin = s.new_games.origin_of(link)
    if unfinished := next(
        (g for g in s.kept.games.in_progress() if g.setup.origin == origin), None
    ):
        from game.pages.resume import Resume

        return Resume(s.router, s.new_games, link, unfinished)
    s.new_games.start(link, replace=True)
    return None


def _saved_game(s: Services, link: Link, review_address: str) -> Screen | None:
    summary = s.kept.games.summary(link.match)
    if (room_id := s.kept.rooms.hosting(link.match)) and not summary.finished:
        return _redirect(s, f"room={room_id}")
    if saved := summary.link:
        # The save outranks the address bar, which anyone can edit.
        role = link.role if saved.role is PLAYER else saved.role
        link = link._replace(role=role, hints=link.hints and saved.hints)
        if not s.downloads.has(needs := saved.game.rules.needs(saved.options)):
            return Waiting(s.router, s.downloads, link.game, review_address or str(link), needs)
    match = s.kept.games.open(link.match)
    match.words = s.downloads.words
    if review_address and match.outcome:
        from game.table.review import Review

        return Review(link, match, s.tab, s.router, read_fields(review_address).get("at", ""))
    return _table(s, link, match)


def _table(s: Services, link: Link, match: Match) -> Screen:
    from game.table.exits import Exits
    from game.table.extras import Extras
    from game.table.local import LocalTable, is_newcomer

    extras, preferences = Extras(), s.kept.settings.read()
    if table_list(match.options).entries or not link.role.is_casual:
        from game.classroom.at_table import ClassExtras

        extras = ClassExtras(link)

    new = is_newcomer(link, match, preferences, s.kept.games, s.kept.results)
    exits = Exits(
        link,
        match,
        _Sharing(s),
        s.kept.games,
        s.new_games,
        s.kept.settings,
        s.router,
        s.effects,
        s.device,
    )
    return LocalTable(
        link,
        match,
        preferences,
        s.tab.now,
        s.kept.games,
        s.router,
        exits,
        lambda transport: _table_screen(s, link, transport, extras, new),
    )


def _table_screen(
    s: Services, link: Link, transport: "Transport", extras: "Extras", offers_lesson: bool = False
) -> "TableScreen":
    from game.table.menu import Menu
    from game.table.screen import TableScreen

    saving = partial(saving_note, s.kept, s.device)
    menu = Menu(link, extras, transport, s.kept.settings, s.router, s.tab, saving, offers_lesson)
    return TableScreen(transport, menu, s.downloads, s.kept.counted, s.effects, s.tab)


def _table_in_a_room(
    s: Services, link: Link, transport: "Transport", extras: "Extras"
) -> "TableScreen":
    return _table_screen(s, link._replace(role=IN_A_ROOM, embed=False), transport, extras)


def _room(s: Services, fields: Fields) -> Screen | None:
    record = s.kept.rooms.readable().get(room_id := fields["room"])
    if not (record and record.link):
        if code := record.code if record else fields.get("join"):
            return _redirect(s, f"join={quote(code)}")
        raise BadSetup("That room isn’t kept in this browser. To join, ask its host for the link.")
    link = read_link({"game": "", **read_fields(record.link)})[0]
    needs = (LIVE, NAME_FILTER, *link.game.rules.needs(link.game.with_defaults(link.options)))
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
    return Friends(s.kept.rooms, s.router, s.tab, fields["friends"])


def _redirect(s: Services, link: str) -> Screen | None:
    s.router.go(link, replace=True)
    return None


class _Sharing:
    def __init__(self, services: Services) -> None:
        self._services = services

    def show_deal(self, match: Match) -> None:
        from game.pages.sharing import ShareDeal

        s = self._services
        s.router.dialog = ShareDeal(_address(s), s.downloads, match)

    def show_embed(self, link: Link) -> None:
        from game.pages.sharing import Embed

        self._services.router.dialog = Embed(_address(self._services), link)


def _address(s: Services) -> "PublicAddress":
    from game.pages.addresses import PublicAddress

    return PublicAddress(s.device, s.kept.settings)


def _saved_list(s: Services) -> SavedList:
    return SavedList(s.kept.games, s.router, s.effects, s.tab)


def _notes(s: Services) -> StorageNotes:
    return StorageNotes(s.kept, s.router, s.effects)


def _setup(s: Services, fields: Fields) -> Screen:
    from game.pages.setup import Setup

    players = (HUMAN, GUEST) if "friends" in fields else DEFAULT_PLAYERS
    return Setup(find_game(fields["setup"]), s.new_games, s.drafts, _Sharing(s).show_embed, players)


def _saves(s: Services, fields: Fields) -> Screen:
    from game.pages.saves_page import SavesPage

    return SavesPage(s.kept, _saved_list(s), _notes(s), s.router)


def _teachers(s: Services, fields: Fields) -> Screen:
    from game.classroom.keeping import restore
    from game.classroom.teachers import TeachersPage

    if "restore" in fields:
        s.router.show_address("teachers")
        try:
            restore(s.kept, s.router, fields["restore"])
        except ParlorError as error:
            s.router.notice = str(error)
    return TeachersPage(s.kept, _notes(s), s.new_games, _address(s), s.router, s.effects, s.device)


def _edit_list(s: Services, fields: Fields) -> Screen:
    from game.classroom.list_editor import ListEditor

    return ListEditor(
        s.kept.lists, s.kept.class_record, s.downloads, s.router, s.drafts, fields["edit-list"]
    )


def _pupils(s: Services, fields: Fields) -> Screen:
    from game.classroom.class_plan import ClassPlan
    from game.classroom.pupils import PupilsLink

    plan = ClassPlan(s.kept.class_record.read(), s.kept.lists)
    return PupilsLink(
        plan, s.kept.class_record, s.new_games, _address(s), s.downloads, s.router, s.effects
    )


def _collect(s: Services, fields: Fields) -> Screen:
    from game.classroom.collecting import Collecting

    return Collecting(s.kept.class_record, s.effects)


def _summary(s: Services, fields: Fields) -> Screen:
    from game.classroom.summary import Summary

    return Summary(s.kept.games, s.effects, fields["summary"])


PAGES: Mapping[str, Callable[[Services, Fields], Screen | None]] = {
    "friends": _friends,
    "room": _room,
    "join": _join,
    "setup": _setup,
    "saves": _saves,
    "teachers": _teachers,
    "edit-list": _edit_list,
    "pupils": _pupils,
    "collect": _collect,
    "summary": _summary,
}
"""By the first field of the link that opens each."""
