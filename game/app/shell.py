"""The whole page as a state machine: `update` takes an input, and `render` gives a frame."""

from typing import NamedTuple

from game.app import actions as a
from game.app.archives import NotFetched
from game.app.downloads import CODE
from game.app.effects import Copy, Effect, Offline, Print, Speak
from game.app.links import quick_link, read_fields, read_link
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.app.storage.backups import backup_file
from game.app.unsaved import make_room, true_notice, unsaved_mark
from game.catalog import find_game
from game.core.errors import ParlorError
from game.core.seats import LONGEST_NAME
from game.widgets.dialogs import notice
from game.widgets.faces import PEOPLE
from game.widgets.html import div, main


class _Pause(NamedTuple):
    """Covers the screen until some code has come."""

    archive: str
    screen: Screen
    action: a.PageAction | None
    """Is then taken again."""


def _link_in(action: a.PageAction) -> str:
    match action:
        case a.Start(link):
            return link
        case a.StartQuick(game_id):
            return f"game={game_id}"
    return ""


class App:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._router = services.router
        self._features = services.features
        self._link = ""
        self._pause: _Pause | None = None
        self.screen = self._features.home(services)
        self.is_thinking = False
        """The last input was only a slice of a bot's thought: send a tick, and draw nothing."""

    @property
    def has_unsaved(self) -> bool:
        return bool(self._services.kept.store.unsaved)

    def update(self, given: a.Input) -> list[Effect]:
        self.is_thinking = False
        action = a.PageAction.read(given.text, given.value, given.data)
        if action is None:
            return []
        router, tab = self._router, self._services.tab
        tab.now = given.now
        tab.wall_time, offset = given.wall_clock or (given.now, self._services.device.utc_offset)
        tab.local_time = tab.wall_time + offset
        if given.control:
            router.notice = ""
        try:
            self._attempt(action)
            self._pass_on_news()
            if (pause := self._pause) and self._services.downloads.has([pause.archive]):
                self._pause = None
                if pause.action:
                    self._attempt(pause.action)
            while (link := router.destination) is not None:
                self._open(link.lstrip("#"))
        except ParlorError as error:
            router.notice = error.message
        make_room(self._services.kept)
        self.is_thinking = isinstance(action, a.Tick) and (router.dialog or self.screen).is_thinking
        effects = self._services.effects.copy()
        self._services.effects.clear()
        return effects

    def render(self) -> Frame:
        """The frame, whose content is the whole <main> element."""
        store = self._services.kept.store
        frame = (self._pause.screen if self._pause else self.screen).draw()
        dialog = self._router.dialog.draw() if self._router.dialog and not self._pause else None
        text = true_notice(self._router, store)
        wake_time = (dialog or frame).wake_time
        page = main(
            id="main",
            data_screen=frame.screen,
            data_idle=wake_time is None or (dialog or frame).is_idle,
            data_no_keys=not self._services.kept.settings.read().keys,
        )[
            unsaved_mark(store),
            div(id="screen", inert=dialog is not None)[frame.content],
            dialog and dialog.content,
            text and notice(text),
        ]
        return frame._replace(content=page, wake_time=wake_time)

    def _open(self, link: str) -> None:
        s = self._services
        s.router.destination, s.router.dialog, self._pause, self._link = None, None, None, link
        s.drafts.arrive_at(link)
        self.screen.leave()
        self.screen = self._features.home(s)  # Where a link that fails leaves the player.
        try:
            self.screen = self._features.open(s, link) or self.screen
        except NotFetched as missing:
            self.screen = self._features.waiting(s, missing.archive, link)
        s.kept.store.news.clear()  # The screen has read them already.

    def _attempt(self, action: a.PageAction) -> None:
        try:
            self._handle(action)
        except NotFetched as missing:
            self._pause_for(missing.archive, _link_in(action), action)

    def _pause_for(self, archive: str, link: str, action: a.PageAction | None) -> None:
        self._pause = _Pause(archive, self._features.waiting(self._services, archive, link), action)

    def _handle(self, action: a.PageAction) -> None:
        router = self._router
        match action:
            case a.Back() if router.dialog or self.screen.has_sheet:
                # Back closes what is open, as it does in a phone's own apps.
                router.show_address(self._link, replace=False)
                self._pass_on(a.Close())
            case a.Arrive(link) | a.Back(link):
                router.notice, router.destination = "", link
            case a.Go(link):
                router.go(link)
            case a.Start(link) if "game" in (fields := read_fields(link)):
                self._services.new_games.start(read_link(fields)[0])
            case a.AwaitCode(archive) if archive.startswith(CODE):
                self._pause_for(archive, "", None)
            case a.TryAgain() if self._pause:
                self._pause.screen.handle(action)
            case a.StartQuick(game_id):
                self._services.new_games.start_fitted(quick_link(find_game(game_id)))
            case a.StoredElsewhere(key):
                self._catch_up(key)
            case _ if effect := self._effect_of(action):
                self._services.effects.append(effect)
            case _:
                self._take_note(action)
                self._pass_on(action)

    def _effect_of(self, action: a.PageAction) -> Effect | None:
        match action:
            case a.CopyText(text):
                return Copy(text)
            case a.SpeakWord(language, word):
                return Speak(word, language)
            case a.PrintPage():
                return Print()
            case a.ApplyUpdate():
                return Offline("update")
            case a.DownloadBackup():
                return self._backup()
        return None

    def _backup(self) -> Effect:
        kept = self._services.kept
        kept.store.refresh_all()
        self.screen.settle()
        if not kept.store.unsaved:
            kept.last_backup.note(self._services.tab.local_time)
        return backup_file("backup", kept.for_backup())

    def _catch_up(self, key: str = "") -> None:
        store = self._services.kept.store
        if key:
            store.refresh(key)
        else:
            store.refresh_all()
        store.try_again()

    def _pass_on_news(self) -> None:
        store = self._services.kept.store
        while store.news:
            key = store.news.pop(0)
            self._pass_on(a.StoredElsewhere(key, store.texts.get(key, "")))

    def _take_note(self, action: a.PageAction) -> None:
        services = self._services
        match action:
            case a.Notify(text):
                self._router.notice = text
            case a.Dismiss():
                self._router.notice = ""
            case a.VoicesListed(languages):
                services.tab.voices = languages
            case a.ChooseFace(face, name) if face in PEOPLE:
                services.kept.settings.choose_face(name[:LONGEST_NAME], face)
            case a.UpdateReady():
                services.tab.has_update = True
            case a.VisibilityChanged(state):
                if services.tab.is_hidden:
                    self._catch_up()
                services.tab.is_hidden = state is a.Visibility.HIDDEN
            case a.Fetched(name, data):
                services.downloads.receive(name, data)

    def _pass_on(self, action: a.PageAction) -> None:
        dialog = self._router.dialog
        if dialog and isinstance(action, a.Close):
            self._router.dialog = None
            self.screen.uncover()
            return
        if dialog:
            dialog.handle(action)
        if not dialog or isinstance(action, a.News):
            self.screen.handle(action)
