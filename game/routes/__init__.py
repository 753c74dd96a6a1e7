"""Which screen a link leads to, and what each is handed. Screens are imported on first use."""

from functools import partial

from game.app.archives import NotFetched
from game.app.device import Device
from game.app.links import DEFAULT_PLAYERS, read_fields
from game.app.screen import Screen
from game.app.services import Services
from game.app.shell import App
from game.app.storage.store import Shelf
from game.catalog import CATALOG, find_game
from game.classroom.live.routes import LIVE_CLASS_PAGES
from game.classroom.routes import CLASS_PAGES, classroom_code, importer
from game.core.seats import GUEST, HUMAN
from game.live.records import Rooms
from game.live.routes import ROOM_PAGES
from game.pages.lobby import Lobby
from game.pages.routes import Fields, Pages, Sharing, saved_list, storage_notes
from game.pages.waiting import Waiting
from game.puzzles.daily.today import today_row
from game.puzzles.records import DailyResults
from game.puzzles.routes import open_archive, open_puzzle
from game.routes.tables import open_game


def new_app(shelf: Shelf, entropy: int, device: Device | None = None) -> App:
    services = Services(shelf, entropy, device or Device())
    return App(services, Routes(services))


class Routes:
    def __init__(self, services: Services) -> None:
        self._services = services

    def home(self) -> Screen:
        s = self._services
        return Lobby(
            s.kept.games,
            s.kept.of(Rooms),
            saved_list(s),
            storage_notes(s),
            partial(today_row, s.kept.of(DailyResults), s.tab),
            s.router,
            s.effects,
            s.tab,
            s.device,
        )

    def open(self, link: str) -> Screen | None:
        try:
            return self._open(link)
        except NotFetched as missing:
            return self.waiting(missing.archive, link)

    def waiting(self, archive: str, link: str) -> Screen:
        s, fields = self._services, read_fields(link)
        game = CATALOG.get(fields.get("setup", fields.get("game", "")))
        return Waiting(s.router, s.downloads, game, link.lstrip("#"), [archive])

    def _open(self, link: str) -> Screen | None:
        s, fields = self._services, read_fields(link)
        name = "setup" if "setup" in fields else next(iter(fields), "")
        if name in IN_THE_CLASSROOM and not s.downloads.has(code := classroom_code(name)):
            return Waiting(s.router, s.downloads, None, link.lstrip("#"), code)
        if "puzzle" in fields:
            return open_puzzle(s, link.lstrip("#"), fields)
        if page := PAGES.get(name):
            return page(s, fields)
        return open_game(s, link, fields) if "game" in fields else None


def _setup(s: Services, fields: Fields) -> Screen:
    from game.pages.setup import Setup

    players = (HUMAN, GUEST) if "friends" in fields else DEFAULT_PLAYERS
    return Setup(
        find_game(fields["setup"]),
        s.new_games,
        s.drafts,
        s.kept.settings,
        Sharing(s).show_embed,
        players,
    )


def _saves(s: Services, fields: Fields) -> Screen:
    from game.pages.saves_page import SavesPage

    return SavesPage(s.kept, saved_list(s), storage_notes(s), importer(s), s.router)


IN_THE_CLASSROOM: Pages = {**CLASS_PAGES, **LIVE_CLASS_PAGES}
PAGES: Pages = {
    "setup": _setup,
    "saves": _saves,
    "puzzles": open_archive,
    **ROOM_PAGES,
    **IN_THE_CLASSROOM,
}
