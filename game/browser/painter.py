"""Puts a frame on the page with one morph, and moves cards from where they were."""

import json

from pyscript import document, window

from game.app.archives import STYLE_SHEETS
from game.app.screen import TITLE, Frame
from game.browser.importer import FILES
from game.browser.keyboard import Focus
from game.core.messages import msg, sentences
from game.widgets.scene import Animation


class Painter:
    def __init__(self) -> None:
        self._html = ""
        self._page = ""
        self._rewrite = ""
        self._animations: list[Animation] = []
        self._announcements: list[str] = []
        self._focus = Focus()
        self._empty_styles = {
            f"/game/{path}": document.createElement("style") for path in STYLE_SHEETS.values()
        }
        document.head.append(*self._empty_styles.values())

    def animate(self, animation: Animation) -> None:
        self._animations.append(animation)

    def announce(self, text: str) -> None:
        self._announcements.append(text)

    def paint(self, frame: Frame) -> None:
        animations, self._animations = self._animations, []
        if self._announcements:
            # A new element each time, or the same words twice would be spoken once.
            line = document.createElement("p")
            line.textContent = str(sentences(*self._announcements))
            document.getElementById("announcer").replaceChildren(line)
            self._announcements = []
        html = str(frame.content)
        if html == self._html:
            return
        self._html = html
        for path in [each for each in self._empty_styles if each in FILES]:
            self._empty_styles.pop(path).textContent = FILES[path].decode()
        fly = window.parlor.planFlights(json.dumps([each._asdict() for each in animations]))
        self._focus.before_frame()
        window.parlor.morph(document.getElementById("main"), html)
        self._rewrite_field()
        if frame.title != self._page:
            self._page = frame.title
            titled = msg("{page} · Card Parlor", page=frame.title)
            document.title = str(msg("Card Parlor") if frame.title == TITLE else titled)
            window.scrollTo(0, 0)
        self._focus.after_frame()
        window.parlor.checkOverflow()
        fly()

    def _rewrite_field(self) -> None:
        """The morph leaves a focused field alone, so that typing is never lost to a late frame."""
        field = document.querySelector("[data-rewrite]")
        rewrite = field.getAttribute("data-rewrite") if field else ""
        if field and rewrite != self._rewrite:
            field.value = field.getAttribute("data-text")
        self._rewrite = rewrite
