"""A list of saved games, each to go on with, download or delete."""

from collections.abc import Iterable

from game.app.actions import PageAction
from game.app.effects import Download
from game.app.services import Services
from game.app.storage.games import GameSummary
from game.app.storage.glances import Glance
from game.core.levels import levels_at
from game.core.messages import msg
from game.core.names import as_name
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
    def __init__(self, s: Services) -> None:
        self._s = s

    def handle(self, action: PageAction) -> None:
        games, router = self._s.kept.games, self._s.router
        match action:
            case AskDelete(match_id) if match_id in games:
                router.dialog = Confirm(
                    router, msg("Delete this game?"), lambda: games.delete(match_id)
                )
            case DownloadGame(match_id) if match_id in games:
                link = games.summary(match_id).link
                name = f"{link.game.id if link else 'damaged'}-{match_id}.json"
                self._s.effects.append(Download(name, games.file_of(match_id)))

    def draw(self, games: Iterable[Glance], downloads: bool = False) -> Element:
        entries, now = [self._s.kept.games.summary(e.id) for e in games], self._s.tab.wall_time
        return ul(class_="saved-list")[(_line(each, now, downloads) for each in entries)]


def _line(entry: GameSummary, now: float, downloads: bool) -> Element:
    if entry.link:
        when = ago(now - entry.saved) if entry.saved else ""
        title, levels = entry.link.game.title, levels_at(entry.link.players)
        progress = msg("Finished") if entry.finished else entry.progress
        summary = control(f"resume-{entry.id}", f"go {entry.link}", "saved")[
            span(class_="saved-title")[
                title if entry.finished else msg("Continue {game}", game=title)
            ],
            span[dotted(progress, levels, when)],
            verbatim[listing(map(as_name, entry.names))],
        ]
    else:
        summary = div(class_="saved")[
            span(class_="saved-title")[msg("A game that can’t be opened")], span[entry.progress]
        ]
    return li[
        summary,
        (downloads or not entry.link)
        and icon_control(
            f"download-{entry.id}", f"download {entry.id}", "download", msg("Download game")
        ),
        icon_control(f"delete-{entry.id}", f"ask-delete {entry.id}", "bin", msg("Delete game")),
    ]


def dotted(*parts: str | bool) -> str:
    """Side by side, leaving out those that are empty or false."""
    return msg("{parts: · }", parts=tuple(filter(None, parts)))


def ago(seconds: float) -> str:
    if seconds >= 86_400:
        return msg("{days:# day|# days} ago", days=int(seconds // 86_400))
    if seconds >= 3600:
        return msg("{hours:# hour|# hours} ago", hours=int(seconds // 3600))
    if seconds >= 60:
        return msg("{minutes:# minute|# minutes} ago", minutes=int(seconds // 60))
    return msg("just now")
