"""What a page should say of storage: records that can't be opened, and room running out."""

from game.app.archives import NotFetched
from game.app.commands import Command
from game.app.effects import Download
from game.app.services import Services
from game.app.storage.kinds import Damaged
from game.app.storage.results import GAMES
from game.app.storage.store import PREFIX
from game.core.messages import msg, sentences
from game.pages.confirm import confirm
from game.widgets.controls import control, icon_control
from game.widgets.html import Element, Node, div, li, p, section, span, ul

MOST_SHOWN = 5


class DownloadRecord(Command, verb="download-record"):
    key: str

    def run(self, s: Services) -> None:
        if text := s.kept.store.texts.get(self.key):
            s.effects.append(Download(f"damaged-{_name(self.key)}.json", text))


class AskDeleteRecord(Command, verb="ask-delete-record"):
    key: str

    def run(self, s: Services) -> None:
        store = s.kept.store
        if self.key in store.texts:
            confirm(s.router, msg("Delete what can’t be opened?"), lambda: store.forget(self.key))


def storage_notes(s: Services, every_kind: bool = False, links_to_games: bool = True) -> Node:
    """Unless it is of `every_kind`, it reads only the records that every page has."""
    damaged = [each for kind in s.kept.kinds(every_kind) for each in kind.damaged()]
    is_short, more = s.kept.is_nearly_full, len(damaged) - MOST_SHOWN
    if not (damaged or is_short):
        return None
    return section(id="storage-notes", class_="storage-notes", aria_label=msg("Storage"))[
        is_short and _shortage(s, links_to_games),
        bool(damaged) and ul(class_="saved-list")[map(_line, damaged[:MOST_SHOWN])],
        more > 0 and p[msg("{number} more can’t be opened.", number=more)],
    ]


def _shortage(s: Services, links_to_games: bool) -> Element:
    try:
        kinds = s.kept.kinds_for(s.kept.store.texts)
    except NotFetched as missing:
        if not s.downloads.problem([missing.archive]):
            raise
        kinds = s.kept.kinds()  # The lobby must open without it.
    share, percent = s.kept.usage(kinds)[0]
    text: str = msg(
        "Storage is nearly full, and {percent}% of it is {things}.",
        percent=percent,
        things=share.noun,
    )
    way: Node = control("make-room", "go space", "primary")[msg("Make room")]
    if share is GAMES:
        text = sentences(text, msg("Export everything, and then delete some."))
        way = links_to_games and control("make-room", "go saves", "primary")[msg("Your games")]
    return p(id="nearly-full", class_="offer", role="status")[text, way]


def _line(damaged: Damaged) -> Element:
    key, name = damaged.key, _name(damaged.key)
    return li[
        div(class_="saved")[
            span(class_="saved-title")[msg("{record} can’t be opened", record=damaged.noun)],
            span[sentences(damaged.why, msg("It has been left as it is."))],
        ],
        icon_control(f"download-{name}", f"download-record {key}", "download", msg("Download")),
        icon_control(f"delete-{name}", f"ask-delete-record {key}", "bin", msg("Delete")),
    ]


def _name(key: str) -> str:
    return key.removeprefix(PREFIX).replace(":", "-")
