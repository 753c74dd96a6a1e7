"""Puts a frame on the page with one morph, and moves cards from where they were."""

from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from game.app.screen import TITLE, Frame
from game.browser.keyboard import Focus
from game.widgets.scene import Animation

ANIMATION_MILLISECONDS = 380


class Painter:
    def __init__(self) -> None:
        self._html = ""
        self._page = ""
        self._rewrite = ""
        self._animations: list[Animation] = []
        self._announcements: list[str] = []
        self._focus = Focus()
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")

    def animate(self, animation: Animation) -> None:
        self._animations.append(animation)

    def announce(self, text: str) -> None:
        self._announcements.append(text)

    def paint(self, frame: Frame) -> None:
        animations, self._animations = [] if self._calm.matches else self._animations, []
        if self._announcements:
            # A new element each time, or the same words twice would be spoken once.
            line = document.createElement("p")
            line.textContent = " ".join(self._announcements)
            document.getElementById("announcer").replaceChildren(line)
            self._announcements = []
        html = str(frame.content)
        if html == self._html:
            return
        self._html = html
        sources = [_box(animation.source) for animation in animations]
        self._focus.before_frame()
        window.parlor.morph(document.getElementById("main"), html)
        self._rewrite_field()
        if frame.title != self._page:
            self._page = frame.title
            document.title = TITLE if frame.title == TITLE else f"{frame.title} · {TITLE}"
            window.scrollTo(0, 0)
        self._focus.after_frame()
        # Every box is read before anything moves, or each would be laid out afresh.
        routes = [
            (animation, source or _box(animation.source), _box(animation.target))
            for animation, source in zip(animations, sources, strict=True)
        ]
        for route in routes:
            _animate(*route)

    def _rewrite_field(self) -> None:
        """The morph leaves a focused field alone, so that typing is never lost to a late frame."""
        field = document.querySelector("[data-rewrite]")
        rewrite = field.getAttribute("data-rewrite") if field else ""
        if field and rewrite != self._rewrite:
            field.value = field.getAttribute("data-text")
        self._rewrite = rewrite


def _box(element_id: str) -> Any:
    element = document.getElementById(element_id)
    return element.getBoundingClientRect() if element else None


def _animate(animation: Animation, source: Any, target: Any) -> None:
    if not (source and target and target.height):
        return
    right = source.x + source.width / 2 - target.x - target.width / 2
    down = source.y + source.height / 2 - target.y - target.height / 2
    scale = source.height / target.height
    if abs(right) + abs(down) < 1:
        return
    start = {"transform": f"translate({right}px, {down}px) scale({scale})", "zIndex": 9}
    timing = {
        "duration": ANIMATION_MILLISECONDS,
        "delay": animation.delay * 1000,
        "easing": "cubic-bezier(.2, .8, .3, 1)",
        "fill": "backwards",
    }
    keyframes = [start, {"transform": "none", "zIndex": 9}]
    document.getElementById(animation.target).animate(to_js(keyframes), to_js(timing))
