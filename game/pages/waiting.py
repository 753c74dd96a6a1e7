"""Shown while word data or code is fetched, or if it could not be."""

from collections.abc import Callable, Sequence

from game.app.actions import PageAction, Retry
from game.app.downloads import Downloads
from game.app.router import Router
from game.app.screen import TITLE, Frame, Screen
from game.core.game import Game
from game.pages.lobby import showcase
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.html import div, h1, p, progress, section


class Waiting(Screen):
    def __init__(
        self,
        router: Router,
        downloads: Downloads,
        game: Game | None,
        link: str,
        needs: Sequence[str],
    ) -> None:
        self._router = router
        self._downloads = downloads
        self._game = game
        self._link = link
        self._needs = needs
        downloads.request(needs)

    def handle(self, action: PageAction) -> None:
        if isinstance(action, Retry):
            self._downloads.request(self._needs)
        elif self._downloads.has(self._needs):
            self._router.destination = self._link

    def draw(self) -> Frame:
        game, problem = self._game, self._downloads.problem(self._needs)
        buttons = div(class_="tile-buttons")[
            control("leave", "go")["Lobby"],
            control("retry-words", "retry", "primary", focus=True)["Try again"],
        ]
        body = [p(role="alert")[problem], buttons] if problem else progress(aria_label="Loading")
        title = game.title if game else TITLE
        page = div(id="waiting", class_="page centred")[
            section(class_="tile")[
                game and showcase(game), div(class_="tile-text")[h1[title], body]
            ]
        ]
        return Frame("problem" if problem else "loading", title, page)


class WaitingDialog(Screen):
    """Stands in for a dialog until its code has come."""

    def __init__(
        self,
        router: Router,
        downloads: Downloads,
        needs: Sequence[str],
        dialog: Callable[[], Screen],
    ) -> None:
        self._router = router
        self._downloads = downloads
        self._needs = needs
        self._dialog = dialog

    def open(self) -> None:
        self._downloads.request(self._needs)
        self._router.dialog = self._dialog() if self._downloads.has(self._needs) else self

    def handle(self, action: PageAction) -> None:
        if self._downloads.has(self._needs):
            self._router.dialog = None  # In case the dialog is refused.
            self.open()

    def draw(self) -> Frame:
        problem = self._downloads.problem(self._needs)
        body = p(role="alert")[problem] if problem else progress(aria_label="Loading")
        return Frame("", "", sheet("fetching", "One moment", body, close="close"))
