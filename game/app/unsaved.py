"""When the browser won't save, room is made, or else the page says so until it will."""

from htpy import Node, div, p, strong

from game.app.device import Device
from game.app.router import Router
from game.app.storage.kept import Kept
from game.app.storage.store import Store, Trouble
from game.widgets.controls import control

_CAUSES = {Trouble.FULL: "Storage is full.", Trouble.BLOCKED: "Storage is blocked here."}


def take_refusal(kept: Kept, keys: tuple[str, ...], trouble: Trouble) -> None:
    kept.store.unsaved |= {key: trouble for key in keys if key in kept.store.texts}
    if trouble is Trouble.FULL and kept.games.pack():
        kept.store.try_again()


def true_notice(router: Router, store: Store) -> str:
    if not (store.unsaved and router.notice and router.notice == router.notice_says_saved):
        return router.notice
    return f"{_cause(store)} That is open on this page, but won’t be kept when it closes."


def saving_note(kept: Kept, device: Device) -> str:
    if (store := kept.store).unsaved:
        return f"{_cause(store)} What isn’t saved is lost when this page closes, so download it."
    if device.frame:
        return "Saved for now, but a frame’s storage may not last. A new tab keeps the game."
    if kept.is_nearly_full:
        return "Every move is saved, but storage is nearly full. Make room under “Your games”."
    return "Every move is saved, so you can leave and come back."


def unsaved_mark(store: Store) -> Node:
    """A strip with room of its own, so that it covers nothing."""
    if not store.unsaved:
        return None
    return div(id="unsaved", class_="unsaved")[
        p(role="alert")[strong["Not saved."], " ", _cause(store)],
        control("download-unsaved", "download-unsaved", label="Download what is not saved")[
            "Download"
        ],
    ]


def _cause(store: Store) -> str:
    return _CAUSES[next(iter(store.unsaved.values()))]
