"""What a page should say of storage: records that can't be opened, and room running out."""

from game.app.actions import PageAction
from game.app.archives import NotFetched
from game.app.effects import Download
from game.app.services import Services
from game.app.storage.kinds import Damaged
from game.app.storage.results import GAMES
from game.app.storage.store import PREFIX
from game.core.messages import msg, sentences
from game.pages.confirm import Confirm
from game.widgets.controls import control, icon_control
from game.widgets.html import Element, Node, div, li, p, section, span, ul

MOST_SHOWN = 5


class DownloadRecord(PageAction, verb="download-record"):
    key: str


class AskDeleteRecord(PageAction, verb="ask-delete-record"):
    key: str


class StorageNotes:
    def __init__(self, s: Services, every_kind: bool = False) -> None:
        """Unless it is of `every_kind`, it reads only the records that every page has."""
        self._s = s
        self._every_kind = every_kind

    def handle(self, action: PageAction) -> None:
        store, router = self._s.kept.store, self._s.router
        match action:
            case DownloadRecord(key) if key in store.texts:
                self._s.effects.append(Download(f"damaged-{_name(key)}.json", store.texts[key]))
            case AskDeleteRecord(key) if key in store.texts:
                question = msg("Delete what can’t be opened?")
                router.dialog = Confirm(router, question, lambda: store.forget(key))

    def draw(self, offers_way_to_tidy: bool = True) -> Node:
        damaged = [each for kind in self._s.kept.kinds(self._every_kind) for each in kind.damaged()]
        is_short, more = self._s.kept.is_nearly_full, len(damaged) - MOST_SHOWN
        if not (damaged or is_short):
            return None
        return section(id="storage-notes", class_="storage-notes", aria_label=msg("Storage"))[
            is_short and self._shortage(offers_way_to_tidy),
            bool(damaged) and ul(class_="saved-list")[map(_line, damaged[:MOST_SHOWN])],
            more > 0 and p[msg("{number} more can’t be opened.", number=more)],
        ]

    def _shortage(self, offers_way_to_tidy: bool) -> Element:
        kept = self._s.kept
        try:
            kinds = kept.kinds_for(kept.store.texts)
        except NotFetched as missing:
            if not self._s.downloads.problem([missing.archive]):
                raise
            kinds = kept.kinds()  # The lobby must open without it.
        share, percent = kept.usage(kinds)[0]
        text: str = msg(
            "Storage is nearly full, and {percent}% of it is {things}.",
            percent=percent,
            things=share.noun,
        )
        way: Node = control("make-room", "go space", "primary")[msg("Make room")]
        if share is GAMES:
            text = sentences(text, msg("Export everything, and then delete some."))
            way = (
                offers_way_to_tidy
                and control("make-room", "go saves", "primary")[msg("Your games")]
            )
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
