"""localStorage, which may be blocked or full, or changed by another tab."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.app.storage.store import PREFIX, Trouble

DRAFT_KEY = "parlor:draft"
ROOM_KEY_PREFIX = "parlor-key:"


class Storage:
    def __init__(self) -> None:
        self.seen: dict[str, str] = {}
        """What this tab last read or wrote."""
        try:
            # In one call, since a call for each of thousands of keys would hold up the start.
            entries = window.Object.entries(window.localStorage).to_py()
            self.seen = {key: text for key, text in entries if key.startswith(PREFIX)}
        except (JsException, AttributeError):
            return

    def changed_elsewhere(self, key: str) -> bool:
        """Asked before each write, because a sleeping tab misses the storage event."""
        try:
            text = window.localStorage.getItem(key) or ""
        except (JsException, AttributeError):
            return False
        changed, self.seen[key] = text != self.seen.get(key, ""), text
        return changed

    def write(self, key: str, text: str) -> Trouble | None:
        try:
            window.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            is_full = getattr(error, "name", "") == "QuotaExceededError"
            return Trouble.FULL if is_full else Trouble.BLOCKED
        self.seen[key] = window.localStorage.getItem(key)
        return None

    def remove(self, key: str) -> None:
        self.seen.pop(key, None)
        try:
            window.localStorage.removeItem(key)
        except (JsException, AttributeError):
            return


def forget_room_keys() -> None:
    with suppress(JsException, AttributeError):
        for key in window.Object.keys(window.localStorage):
            if key.startswith(ROOM_KEY_PREFIX):
                window.localStorage.removeItem(key)


def read_draft() -> str:
    try:
        return str(window.sessionStorage.getItem(DRAFT_KEY) or "")
    except (JsException, AttributeError):
        return ""


def keep_draft(text: str) -> None:
    """The old one goes first: if the new one doesn't fit, none is better than a stale one."""
    with suppress(JsException, AttributeError):
        window.sessionStorage.removeItem(DRAFT_KEY)
        if text:
            window.sessionStorage.setItem(DRAFT_KEY, text)
