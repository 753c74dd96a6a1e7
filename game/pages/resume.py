"""Asked when a link is opened again while the game that it started is unfinished.

A pupil is asked after a finished one too, since it has their slip.
"""

from game.app.actions import PageAction
from game.app.links import Link
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.app.storage.games import GameSummary
from game.core.messages import msg
from game.core.names import as_name
from game.core.phrases import listing
from game.pages.lobby import lone_tile
from game.widgets.controls import control
from game.widgets.html import div, h1, p, span
from game.widgets.verbatim import sentence


class Continue(PageAction, verb="continue"):
    pass


class StartAfresh(PageAction, verb="afresh"):
    pass


class Resume(Screen):
    def __init__(self, s: Services, link: Link, entry: GameSummary) -> None:
        self._s = s
        self._link = link
        self._entry = entry

    def handle(self, action: PageAction) -> None:
        match action:
            case Continue():
                self._s.router.go(self._link._replace(match=self._entry.id), replace=True)
            case StartAfresh():
                self._s.new_games.start(self._link, replace=True)

    def draw(self) -> Frame:
        game, entry = self._link.game, self._entry
        about = msg(
            "{game}, {progress}: {names}.",
            game=game.title,
            progress=span(class_="mid-sentence")[entry.progress],
            names=listing(map(as_name, entry.names)),
        )
        go_on = control("continue", "continue", "primary", focus=True, data_play=True)
        page = lone_tile(
            "resume",
            game,
            h1[msg("You have played this") if entry.finished else msg("Go on with your game?")],
            p[sentence(about)],
            div(class_="tile-buttons")[
                go_on[msg("Show my slip") if entry.finished else msg("Continue")],
                control("afresh", "afresh")[msg("Start afresh")],
            ],
        )
        return Frame("resume", game.title, page)
