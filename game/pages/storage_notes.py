"""What a page should say of storage: records that can't be opened, and room running out."""

from collections.abc import Callable

from game.app.actions import PageAction
from game.app.effects import Download, Effects
from game.app.router import Router
from game.app.storage.kept import Kept
from game.app.storage.records import Damaged
from game.app.storage.store import PREFIX
from game.app.storage.usage import GAMES, usage
from game.pages.confirm import Confirm
from game.widgets.controls import control, icon_control
from game.widgets.html import Element, Node, div, li, p, section, span, ul

MOST_SHOWN = 5


class DownloadRecord(PageAction, verb="download-record"):
    key: str


class AskDeleteRecord(PageAction, verb="ask-delete-record"):
    key: str


class StorageNotes:
    def __init__(
        self,
        kept: Kept,
        router: Router,
        effects: Effects,
        others: Callable[[], list[Damaged]] = list,
    ) -> None:
        """`others` are among a feature's own records."""
        self._others = others
        self._kept = kept
        self._router = router
        self._effects = effects

    def handle(self, action: PageAction) -> None:
        store, router = self._kept.store, self._router
        match action:
            case DownloadRecord(key) if key in store.texts:
                self._effects.append(Download(f"damaged-{_name(key)}.json", store.texts[key]))
            case AskDeleteRecord(key) if key in store.texts:
                question = "Delete what can’t be opened?"
                router.dialog = Confirm(router, question, lambda: store.forget(key))

    @property
    def is_saving(self) -> bool:
        return not self._kept.store.unsaved

    def draw(self, offers_way_to_tidy: bool = True) -> Node:
        damaged, is_short = [*self._kept.damaged(), *self._others()], self._kept.is_nearly_full
        if not (damaged or is_short):
            return None
        return section(id="storage-notes", class_="storage-notes", aria_label="Storage")[
            is_short and self._shortage(offers_way_to_tidy),
            bool(damaged) and ul(class_="saved-list")[map(_line, damaged[:MOST_SHOWN])],
            len(damaged) > MOST_SHOWN and p[f"{len(damaged) - MOST_SHOWN:,} more can’t be opened."],
        ]

    def _shortage(self, offers_way_to_tidy: bool) -> Element:
        name, share = usage(self._kept.store)[0]
        advice = " Export everything, and then delete some." if name == GAMES else ""
        way = ("go saves", "Your games") if name == GAMES else ("go space", "Make room")
        return p(id="nearly-full", class_="offer", role="status")[
            f"Storage is nearly full, and {share}% of it is {name}.{advice}",
            (offers_way_to_tidy or name != GAMES)
            and control("make-room", way[0], "primary")[way[1]],
        ]


def _line(damaged: Damaged) -> Element:
    key, name = damaged.key, _name(damaged.key)
    return li[
        div(class_="saved")[
            span(class_="saved-title")[f"{damaged.noun} can’t be opened"],
            span[f"{damaged.why} It has been left as it is."],
        ],
        icon_control(f"download-{name}", f"download-record {key}", "download", "Download"),
        icon_control(f"delete-{name}", f"ask-delete-record {key}", "bin", "Delete"),
    ]


def _name(key: str) -> str:
    return key.removeprefix(PREFIX).replace(":", "-")
