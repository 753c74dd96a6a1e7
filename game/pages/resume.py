"""Asked when a link is opened again while the game that it started is unfinished.

A pupil is asked after a finished one too, since it has their slip.
"""

from game.app.actions import PageAction
from game.app.links import Link
from game.app.new_games import NewGames
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.games import GameSummary
from game.core.phrases import listing
from game.pages.lobby import showcase
from game.widgets.controls import control
from game.widgets.html import div, h1, p, section
from game.widgets.verbatim import verbatim


class Continue(PageAction, verb="continue"):
    pass


class StartAfresh(PageAction, verb="afresh"):
    pass


class Resume(Screen):
    def __init__(self, router: Router, new_games: NewGames, link: Link, entry: GameSummary) -> None:
        self._router = router
        self._new_games = new_games
        self._link = link
        self._entry = entry

    def handle(self, action: PageAction) -> None:
        match action:
            case Continue():
                self._router.go(self._link._replace(match=self._entry.id), replace=True)
            case StartAfresh():
                self._new_games.start(self._link, replace=True)

    def draw(self) -> Frame:
        game, entry = self._link.game, self._entry
        page = div(id="resume", class_="page centred")[
            section(class_="tile")[
                showcase(game),
                div(class_="tile-text")[
                    h1["You have played this" if entry.finished else "Go on with your game?"],
                    p[
                        f"{game.title}, {entry.progress.lower()}: ",
                        verbatim[listing(entry.names)],
                        ".",
                    ],
                    div(class_="tile-buttons")[
                        control("continue", "continue", "primary", focus=True, data_play=True)[
                            "Show my slip" if entry.finished else "Continue"
                        ],
                        control("afresh", "afresh")["Start afresh"],
                    ],
                ],
            ]
        ]
        return Frame("resume", game.title, page)
