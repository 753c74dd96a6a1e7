"""The first screen. The site's plain HTML is this screen with nothing saved."""

from collections.abc import Callable

from game.app.actions import PageAction
from game.app.device import Device, Tab
from game.app.effects import Effects
from game.app.router import Router
from game.app.screen import TAGLINE, TITLE, Frame, Screen
from game.app.storage.games import SavedGames
from game.catalog import all_games
from game.core.game import Game
from game.live.friends import way_back
from game.live.records import Rooms
from game.pages.saved_list import SavedList
from game.pages.storage_notes import StorageNotes
from game.widgets.cards import card
from game.widgets.controls import control
from game.widgets.html import (
    Element,
    a,
    article,
    button,
    div,
    footer,
    h1,
    h2,
    header,
    li,
    nav,
    p,
    section,
    span,
    ul,
)
from game.widgets.icons import icon

MOST_SAVES_SHOWN = 3
SECONDS_A_ROOM_IS_SHOWN = 2 * 86_400


class CheckOffline(PageAction, verb="check-offline"):
    pass


class Lobby(Screen):
    def __init__(
        self,
        games: SavedGames,
        rooms: Rooms,
        saved_list: SavedList,
        notes: StorageNotes,
        today: Callable[[], Element],
        router: Router,
        effects: Effects,
        tab: Tab,
        device: Device,
    ) -> None:
        self._games = games
        self._rooms = rooms
        self._saved_list = saved_list
        self._notes = notes
        self._today = today
        self._router = router
        self._effects = effects
        self._tab = tab
        self._device = device

    def handle(self, action: PageAction) -> None:
        match action:
            case CheckOffline():
                from game.pages.offline_check import OfflineCheck

                self._router.dialog = OfflineCheck(self._effects, self._tab, self._device)
            case _:
                self._saved_list.handle(action)
                self._notes.handle(action)

    def draw(self) -> Frame:
        entries = self._games.in_progress()
        page = div(id="lobby", class_="page lobby")[
            header(class_="masthead")[h1[TITLE], p[TAGLINE]],
            self._latest_room(),
            self._tab.has_update
            and p(id="update-offer", class_="offer", role="status")[
                "A new version is ready. Your games will be kept.",
                control("update", "update", "primary")["Update"],
            ],
            self._notes.draw(),
            bool(entries)
            and section(id="in-progress", class_="in-progress")[
                h2(class_="unseen")["Games in progress"],
                self._saved_list.draw(entries[:MOST_SAVES_SHOWN]),
                len(entries) > MOST_SAVES_SHOWN
                and control("all-saves", "go saves", "door")[f"All {len(entries)} games"],
            ],
            div(id="tiles", class_="tiles")[(_tile(game) for game in all_games())],
            self._today(),
            nav(class_="doors", aria_label="More")[
                control("open-friends", "go friends", "door")[icon("people"), "Play with friends"],
                control("open-puzzles", "go puzzles", "door")[icon("calendar"), "Puzzle archive"],
                control("open-teachers", "go teachers", "door")[icon("board"), "For teachers"],
                control("open-saves", "go saves", "door")[icon("scores"), "Your games"],
            ],
            footer(class_="small-print")[
                p[
                    "No account, no tracking.",
                    self._notes.is_saving and " Games are saved on this device.",
                ],
                control("open-plane", "check-offline")["Ready for the plane"],
                a(href="credits.html")["Credits"],
            ],
        ]
        return Frame("lobby", TITLE, page)

    def _latest_room(self) -> Element | None:
        """Unless its game is listed, which leads there too."""
        now, listed = self._tab.wall_time, {each.id for each in self._games.in_progress()}
        for room_id, room in list(self._rooms.latest_first().items())[:1]:
            if (
                room.code
                and room.match not in listed
                and now - room.saved < SECONDS_A_ROOM_IS_SHOWN
            ):
                line = ul(class_="saved-list")[li[way_back(room_id, room, now)]]
                return section(id="latest-room", class_="in-progress")[line]
        return None


def showcase(game: Game) -> Element:
    middle = (len(game.showcase) - 1) / 2
    return div(class_="showcase", data_game=game.id, aria_hidden="true")[
        (
            span(style=f"--place:{place - middle}")[card(*faces.split())]
            for place, faces in enumerate(game.showcase)
        )
    ]


def _tile(game: Game) -> Element:
    quick = f"start-quick {game.id}"
    return article(id=f"tile-{game.id}", class_="tile")[
        showcase(game),
        div(class_="tile-text")[
            h2[game.title],
            p[game.pitch],
            ul(class_="facts")[
                li[f"Ages {game.ages}"],
                li[f"{game.player_range} players"],
                li[f"{game.minutes} min"],
            ],
            div(class_="tile-buttons")[
                control(f"quick-{game.id}", quick, "primary", title=game.quick_pitch)["Quick game"]
            ],
            div(class_="tile-links")[
                control(f"setup-{game.id}", f"go setup={game.id}")["Set up"],
                # The loader opens these rules, so that they can be read before Python arrives.
                button(id=f"read-{game.id}", type="button", data_dialog=f"rules-{game.id}")[
                    "Learn"
                ],
            ],
            button(id=f"poster-{game.id}", type="button", class_="primary poster-only")["Play"],
        ],
    ]
