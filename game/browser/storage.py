"""localStorage, which may be blocked or full, or changed by another tab."""

from pyodide.ffi import JsException
from pyscript import window

from game.app.storage.store import PREFIX


class Storage:
    def __init__(self) -> None:
        self.seen: dict[str, str] = {}
        """What this tab last read or wrote."""
        try:
            local = window.localStorage
            keys = [local.key(index) for index in range(local.length)]
            self.seen = {key: local.getItem(key) for key in keys if key.startswith(PREFIX)}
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

    def write(self, key: str, text: str) -> str:
        """What to tell the player if it failed, or ""."""
        try:
            window.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            if getattr(error, "name", "") == "QuotaExceededError":
                return (
                    "Storage is full, so this isn’t being saved. You can play on, "
                    "and make room under “Your games”."
                )
            return "This browser blocks storage here, so this game won’t be kept. You can play on."
        self.seen[key] = window.localStorage.getItem(key)
        return ""

    def remove(self, key: str) -> None:
        self.seen.pop(key, None)
        try:
            window.localStorage.removeItem(key)
        except (JsException, AttributeError):
            return
