"""All that surrounds the play: which sheet is open, and the settings."""

from collections.abc import Callable

from game.app import actions as a
from game.app.device import Tab
from game.app.links import Link
from game.app.router import Router
from game.app.storage.settings import Preferences, Setting, Settings
from game.core.director import SPEEDS
from game.core.messages import SetPatience, SetSpeed
from game.core.transport import Transport
from game.table.actions import (
    ChangeSetting,
    ChooseSpeed,
    DeclineLesson,
    OpenNewTab,
    OpenPanel,
    Switch,
)
from game.table.extras import Extras
from game.table.state import TableState


class Menu:
    def __init__(
        self,
        link: Link,
        extras: Extras,
        transport: Transport,
        settings: Settings,
        router: Router,
        tab: Tab,
        saving: Callable[[], str],
        offers_lesson: bool,
    ) -> None:
        self.role = link.role
        self.is_embedded = link.embed
        self.extras = extras
        self.saving = saving
        """Says whether the game will be here later."""
        self.offers_lesson = offers_lesson
        self.panel = ""
        self._transport = transport
        self._permissions = transport.seating.actor.permissions
        self._settings = settings
        self._router = router
        self._tab = tab
        self._ask_for_patience()

    @property
    def preferences(self) -> Preferences:
        return self._settings.read()

    @property
    def is_paused(self) -> bool:
        return bool(self.panel or self._router.dialog) or self._tab.is_hidden

    def notify(self, text: str) -> None:
        self._router.notice = text

    def handle(self, action: a.PageAction, table: TableState) -> None:
        match action:
            case OpenPanel(name):
                self.panel = name
            case OpenNewTab():
                self.panel = "pause"
            case a.Close():
                self.panel = ""
            case a.VisibilityChanged() if self._tab.is_hidden and table.latest.is_timing_people:
                self.panel = self.panel or ("pause" if self._permissions.pause else "")
            case ChooseSpeed(speed) if speed in SPEEDS and self._permissions.settings:
                self._transport.send(SetSpeed(speed))
                self._settings.change(Setting.SPEED, speed)
            case ChangeSetting(setting, value):
                self._settings.change(setting, value)
                self._ask_for_patience()
            case Switch(name, value) if name in table.look.switches:
                self._settings.switch(name, value)
            case DeclineLesson():
                self.offers_lesson = False
                self._settings.change(Setting.LESSONS, "off")
            case _:
                self.extras.handle(action)

    def _ask_for_patience(self) -> None:
        if self._permissions.sets_patience:
            self._transport.send(SetPatience(self.preferences.patience))
