"""A list of saved games, each to go on with, download or delete."""

from collections.abc import Iterable

from game.app.actions import PageAction
from game.app.device import Tab
from game.app.effects import Download, Effects
from game.app.router import Router
from game.app.storage.games import GameSummary, SavedGames
from game.app.storage.glances import Glance
from game.core.english import count
from game.core.levels import levels_at
from game.core.phrases import listing
from game.pages.confirm import Confirm
from game.widgets.controls import control, icon_control
from game.widgets.html import Element, div, li, span, ul
from game.widgets.verbatim import verbatim


class AskDelete(PageAction, verb="ask-delete"):
    match_id: str


class DownloadGame(PageAction, verb="download"):
    match_id: str


class SavedList:
    def __init__(self, games: SavedGames, router: Router, effects: Effects, tab: Tab) -> None:
        self._games = games
        self._router = router
        self._effects = effects
        self._tab = tab

    def handle(self, action: PageAction) -> None:
        games, router = self._games, self._router
        match action:
            case AskDelete(match_id) if match_id in games:
                router.dialog = Confirm(router, "Delete this game?", lambda: games.delete(match_id))
            case DownloadGame(match_id) if match_id in games:
                link = games.summary(match_id).link
                name = f"{link.game.id if link else 'damaged'}-{match_id}.json"
                self._effects.append(Download(name, games.file_of(match_id)))

    def draw(self, games: Iterable[Glance], downloads: bool = False) -> Element:
        entries = [self._games.summary(each.id) for each in games]
        return ul(class_="saved-list")[
            (_line(each, self._tab.wall_time, downloads) for each in entries)
        ]


def _line(entry: GameSummary, now: float, downloads: bool) -> Element:
    if entry.link:
        when = ago(now - entry.saved) if entry.saved else ""
        title, levels = entry.link.game.title, levels_at(entry.link.players)
        progress = "Finished" if entry.finished else entry.progress
        summary = control(f"resume-{entry.id}", f"go {entry.link}", "saved")[
            span(class_="saved-title")[title if entry.finished else f"Continue {title}"],
            span[" · ".join(filter(None, (progress, levels, when)))],
            verbatim[listing(entry.names)],
        ]
    else:
        summary = div(class_="saved")[
            span(class_="saved-title")["A game that can’t be opened"], span[entry.progress]
        ]
    return li[
        summary,
        (downloads or not entry.link)
        and icon_control(
            f"download-{entry.id}", f"download {entry.id}", "download", "Download game"
        ),
        icon_control(f"delete-{entry.id}", f"ask-delete {entry.id}", "bin", "Delete game"),
    ]


def ago(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{count(int(seconds // length), unit)} ago"
    return "just now"
