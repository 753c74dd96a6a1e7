"""A few delegated listeners, which turn the page's events into actions.

static/js/presses.js has already dropped slips of the finger, and keys that compose a character.
"""

from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from game.app.storage.store import PREFIX
from game.browser import keyboard
from game.browser.dragging import Dragging
from game.core.messages import msg

LARGEST_FILE_READ = 13_000_000
"""More than any screen takes, so that each can name its own limit."""


class Receiver(Protocol):
    def send(self, text: str, control: str = "", value: str = "", data: bytes = b"") -> None: ...

    def later(self, work: Coroutine[Any, Any, None]) -> None: ...

    def give_up(self) -> None: ...


class Listeners:
    def __init__(self, page: Receiver) -> None:
        self._page = page
        self._send = page.send
        self._dragging = Dragging(lambda what, where: page.send(f"tap drop {what} {where}"))

    def attach(self) -> None:
        send, on = self._send, self._on
        on(document, "click", self._on_click)
        on(document, "input", self._on_input)
        on(document, "keydown", self._on_key)
        on(document, "pointerdown", self._on_pointer)
        on(document, "visibilitychange", lambda _: send(f"visibility {document.visibilityState}"))
        on(
            window,
            "popstate",
            lambda e: send(f"{'back' if e.state else 'arrive'} {window.location.hash}"),
        )
        on(window, "storage", self._on_storage)
        on(window, "parlor:action", lambda event: send(event.detail))

    def _on(self, target: Any, kind: str, handler: Callable[[Any], None]) -> None:
        def guarded(event: Any) -> None:
            try:
                handler(event)
            except Exception:
                self._page.give_up()

        target.addEventListener(kind, create_proxy(guarded))

    def _on_pointer(self, event: Any) -> None:
        keyboard.on_pointer(event)
        self._dragging.press(event)
        # Each finger has its own pointerdown, but several at once make no clicks.
        if not event.button and (buzzer := event.target.closest("[data-buzz]")):
            self._press(buzzer)

    def _on_key(self, event: Any) -> None:
        entered = getattr(event, "key", "") == "Enter"
        if entered and (action := event.target.getAttribute("data-enter")):
            event.preventDefault()  # Or it would go on to press whatever has the focus next.
            self._send(action, event.target.id)
        else:
            keyboard.on_key(event)

    def _on_click(self, event: Any) -> None:
        if self._dragging.moved and event.detail:
            return
        control = event.target.closest("[data-action]")
        if not control:
            return
        field_id = control.getAttribute("data-buzz")
        # A phone opens its keyboard only during the tap itself.
        if field_id and (field := document.getElementById(field_id)):
            field.focus()
        if not (field_id and event.detail):
            self._press(control)

    def _press(self, control: Any) -> None:
        if action := control.getAttribute("data-action"):
            self._send(action, control.id)

    def _on_input(self, event: Any) -> None:
        if action := event.target.getAttribute("data-field"):
            self._send(action, value=event.target.value)
        elif (action := event.target.getAttribute("data-file")) and event.target.files.length:
            self._page.later(self._read_file(action, event.target))

    async def _read_file(self, action: str, field: Any) -> None:
        file = field.files.item(0)
        try:
            data = (await file.slice(0, LARGEST_FILE_READ).arrayBuffer()).to_bytes()
        except JsException:
            self._send(f"notify {msg('That file could not be read.')}")
        else:
            self._send(action, field.id, file.name, data)
        field.value = ""  # So that the same file can be chosen again.

    def _on_storage(self, event: Any) -> None:
        if not event.key or event.key.startswith(PREFIX):
            self._send(f"stored {event.key or ''}")
        elif not event.newValue:
            self._send(f"stored {PREFIX}")  # None of ours, but it has made room.
