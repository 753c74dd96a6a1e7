"""localStorage, which may be blocked or full, or changed by another tab."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.app.storage.store import PREFIX, Shelf, Trouble

DRAFT_KEY = "parlor:draft"
ROOM_KEY_PREFIX = "parlor-key:"


class LocalStorage(Shelf):
    def __init__(self) -> None:
        super().__init__({})

    @cached_property
    def _storage(self) -> Any:
        """Merely asking for it raises where it is blocked."""
        return window.localStorage

    def entries(self) -> Mapping[str, str]:
        with suppress(JsException, AttributeError):
            entries = json.loads(window.parlor.storedAsJson().to_bytes())
            return {key: text for key, text in entries.items() if key.startswith(PREFIX)}
        return {}

    def names(self) -> Collection[str]:
        with suppress(JsException, AttributeError):
            return list(window.Object.keys(self._storage).to_py())
        return ()

    def get(self, key: str) -> str:
        with suppress(JsException, AttributeError):
            return str(self._storage.getItem(key) or "")
        return ""

    def put(self, key: str, text: str) -> Trouble | None:
        try:
            self._storage.setItem(key, text)
        except (JsException, AttributeError) as error:
            is_full = getattr(error, "name", "") == "QuotaExceededError"
            return Trouble.FULL if is_full else Trouble.BLOCKED
        return None

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            self._storage.removeItem(key)


def forget_room_keys() -> None:
    with suppress(JsException, AttributeError):
        for key in window.Object.keys(window.localStorage):
            if key.startswith(ROOM_KEY_PREFIX):
                window.localStorage.removeItem(key)


def _draft_key() -> str:
    """A preview shares the tab's storage with the page that it is in, but not its draft."""
    return f"{DRAFT_KEY}:frame" if window.parlor.frame else DRAFT_KEY


def read_draft() -> str:
    try:
        return str(window.sessionStorage.getItem(_draft_key()) or "")
    except (JsException, AttributeError):
        return ""


def keep_draft(text: str) -> None:
    """The old one goes first: if the new one doesn't fit, none is better than a stale one."""
    with suppress(JsException, AttributeError):
        window.sessionStorage.removeItem(_draft_key())
        if text:
            window.sessionStorage.setItem(_draft_key(), text)
