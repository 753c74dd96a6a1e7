"""What a page should say of storage: records that can't be opened, and room running out."""

from htpy import Element, Node, div, li, p, section, span, ul

from game.app.actions import PageAction
from game.app.effects import Download, Effects
from game.app.router import Router
from game.app.storage.kept import Kept
from game.app.storage.records import Damaged
from game.app.storage.store import PREFIX
from game.pages.confirm import Confirm
from game.widgets.controls import control, icon_control

MOST_SHOWN = 5


class DownloadRecord(PageAction, verb="download-record"):
    key: str


class AskDeleteRecord(PageAction, verb="ask-delete-record"):
    key: str


class StorageNotes:
    def __init__(self, kept: Kept, router: Router, effects: Effects) -> None:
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
        damaged = self._kept.damaged()
        if not (damaged or self._kept.is_nearly_full):
            return None
        return section(id="storage-notes", class_="storage-notes", aria_label="Storage")[
            self._kept.is_nearly_full
            and p(id="nearly-full", class_="offer", role="status")[
                "Storage is nearly full. Export everything, and then delete some games.",
                offers_way_to_tidy and control("make-room", "go saves", "primary")["Your games"],
            ],
            bool(damaged) and ul(class_="saved-list")[map(_line, damaged[:MOST_SHOWN])],
            len(damaged) > MOST_SHOWN and p[f"{len(damaged) - MOST_SHOWN:,} more can’t be opened."],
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
