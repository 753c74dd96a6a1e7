"""The whole page as a state machine: `update` takes an input, and `render` gives a frame."""

from typing import Protocol

from game.app import actions as a
from game.app.effects import Copy, Effect, Offline, Print, Speak
from game.app.links import quick_link, read_fields, read_link
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.app.storage.backups import backup_file
from game.app.unsaved import take_refusal, true_notice, unsaved_mark
from game.catalog import find_game
from game.core.errors import ParlorError
from game.core.seats import LONGEST_NAME
from game.widgets.dialogs import notice
from game.widgets.faces import PEOPLE
from game.widgets.tags import div, main


class Screens(Protocol):
    def home(self) -> Screen: ...

    def open(self, link: str) -> Screen | None:
        """None stays at home, unless the router has been given another destination."""


class App:
    def __init__(self, services: Services, screens: Screens) -> None:
        self._services = services
        self._router = services.router
        self._screens = screens
        self._link = ""
        self.screen = screens.home()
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
        tab.local_time = given.local_time or given.now + self._services.device.utc_offset
        if given.control:
            router.notice = ""
        try:
            self._handle(action)
            while (link := router.destination) is not None:
                router.destination, router.dialog, self._link = None, None, link.lstrip("#")
                self._services.drafts.arrive_at(self._link)
                self.screen.leave()
                self.screen = self._screens.home()  # Where a link that fails leaves the player.
                self.screen = self._screens.open(link) or self.screen
        except ParlorError as error:
            router.notice = str(error)
        self.is_thinking = isinstance(action, a.Tick) and (router.dialog or self.screen).is_thinking
        effects = self._services.effects.copy()
        self._services.effects.clear()
        return effects

    def render(self) -> Frame:
        """The frame, whose content is the whole <main> element."""
        store = self._services.kept.store
        frame, text = self.screen.draw(), true_notice(self._router, store)
        dialog = self._router.dialog.draw() if self._router.dialog else None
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

    def _handle(self, action: a.PageAction) -> None:
        router, effects = self._router, self._services.effects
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
            case a.StartQuick(game_id):
                self._services.new_games.start_fitted(quick_link(find_game(game_id)))
            case a.WriteRefused(trouble, keys):
                take_refusal(self._services.kept, keys, trouble)
            case _ if effect := self._effect_of(action):
                effects.append(effect)
            case _:
                self._take_note(action)
                self._pass_on(action)

    def _effect_of(self, action: a.PageAction) -> Effect | None:
        store = self._services.kept.store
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
                return backup_file("backup", store.texts)
            case a.DownloadUnsaved():
                return backup_file("unsaved", {key: store.texts[key] for key in store.unsaved})
        return None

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
                services.tab.is_hidden = state is a.Visibility.HIDDEN
            case a.StoredElsewhere(key, text):
                services.kept.store.note(key, text)
                if not text:
                    services.kept.store.try_again()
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
