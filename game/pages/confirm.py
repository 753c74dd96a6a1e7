"""Asks before something is deleted or replaced."""

from collections.abc import Callable

from game.app.actions import PageAction
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.core.messages import msg
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.html import p

CANT_BE_UNDONE = msg("This can’t be undone.")
DELETE = msg("Delete")


class Agree(PageAction, verb="delete"):
    pass


class Confirm(Screen):
    def __init__(
        self,
        router: Router,
        question: str,
        proceed: Callable[[], None],
        verb: str = DELETE,
        note: str = CANT_BE_UNDONE,
    ) -> None:
        self._note = note
        self._router = router
        self._question = question
        self._proceed = proceed
        self._verb = verb

    def handle(self, action: PageAction) -> None:
        if isinstance(action, Agree):
            self._router.dialog = None
            self._proceed()

    def draw(self) -> Frame:
        buttons = [
            control("delete-no", "close", focus=True)[msg("Keep")],
            control("delete-yes", "delete", "catch")[self._verb],
        ]
        body = p[self._note]
        return Frame("", "", sheet("confirm", self._question, body, buttons, "close"))
