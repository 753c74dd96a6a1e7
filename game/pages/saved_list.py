"""A list of saved games, each to go on with, download or delete."""

from collections.abc import Iterable

from game.app.commands import Command
from game.app.services import Services
from game.app.storage.game_record import Glance
from game.app.storage.games import GameSummary
from game.core.levels import levels_at
from game.core.messages import msg
from game.core.names import as_name
from game.core.phrases import listing
from game.pages.confirm import confirm
from game.widgets.controls import control, icon_control
from game.widgets.html import Element, div, li, span, ul
from game.widgets.verbatim import verbatim


class AskDelete(Command, verb="ask-delete"):
    match_id: str

    def run(self, s: Services) -> None:
        if self.match_id in s.kept.games:
            confirm(s.router, msg("Delete this game?"), lambda: s.kept.games.delete(self.match_id))


class DownloadGame(Command, verb="download"):
    match_id: str

    def run(self, s: Services) -> None:
        if self.match_id in s.kept.games:
            s.effects.append(s.kept.games.file_of(self.match_id))


def saved_list(s: Services, games: Iterable[Glance], downloads: bool = False) -> Element:
    entries = (s.kept.games.summary(each.id) for each in games)
    return ul(class_="saved-list")[(_line(each, s.tab.wall_time, downloads) for each in entries)]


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
