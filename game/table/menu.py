"""All that surrounds the play: which sheet is open, and the settings."""

from collections.abc import Callable
from typing import Any

from game.app import actions as a
from game.app.device import Tab
from game.app.links import Link
from game.app.router import Router
from game.app.storage.settings import Preferences, Setting, Settings
from game.core.director import SPEEDS
from game.core.game import Game
from game.core.offers import PuzzleOffer
from game.core.protocol import SetPatience, SetSpeed
from game.core.rules import Options
from game.core.transport import Transport
from game.table.actions import (
    ChangeSetting,
    ChooseSpeed,
    DeclineLesson,
    MakePuzzle,
    OpenNewTab,
    OpenPanel,
    Switch,
)
from game.table.extras import Extras
from game.table.state import TableState

PuzzleMaker = Callable[[Router, Game, Any, Options], None]
"""Opens, as that router's dialog, a puzzle of a view of a game."""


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
        puzzle_maker: PuzzleMaker | None,
    ) -> None:
        self.role = link.role
        self.is_embedded = link.embed
        self.extras = extras
        self.saving = saving
        """Says whether the game will be here later."""
        self.offers_lesson = offers_lesson
        self.puzzle_maker = puzzle_maker
        self.has_moved = False
        self.on_hint: Callable[[], None] = lambda: None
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

    def may_make_puzzle(self, table: TableState) -> bool:
        """Its answer would be a hint, and a room's game is not this device's alone."""
        is_own = self.role.is_casual or self.role.is_projected
        return is_own and self._permissions.hints and bool(table.game.offer(PuzzleOffer))

    def make_puzzle(self, table: TableState) -> None:
        if self.puzzle_maker and self.may_make_puzzle(table):
            self.on_hint()
            self.puzzle_maker(self._router, table.game, table.scene().view, table.options)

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
            case MakePuzzle():
                self.make_puzzle(table)
            case DeclineLesson():
                self.offers_lesson = False
                self._settings.change(Setting.LESSONS, "off")
            case _:
                self.extras.handle(action)

    def _ask_for_patience(self) -> None:
        if self._permissions.sets_patience:
            self._transport.send(SetPatience(self.preferences.patience))
