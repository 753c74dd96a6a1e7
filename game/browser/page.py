"""Joins the screens to the page: actions go to `update`, and its effects and frames come out."""

import asyncio
import gc
import os
import time
import traceback
from collections.abc import Awaitable, Coroutine
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from game.app import effects as m
from game.app.actions import Input, WallClock
from game.app.archives import NotFetched
from game.browser import device
from game.browser.listeners import Listeners
from game.browser.painter import Painter
from game.browser.sounds import Sounds
from game.browser.storage import LocalStorage, keep_draft, read_draft
from game.browser.voices import languages_spoken
from game.browser.wake_lock import WakeLock
from game.core.codec import from_json
from game.core.messages import Language, msg, sentences, use_language
from game.routes import new_app
from game.widgets.scene import Animation

SECONDS_OF_THOUGHT = 0.008
"""A bot thinks this long before the page gets a turn."""
SECONDS_OF_UNSEEN_THOUGHT = 0.5
"""A hidden page gets a timer only once a second, and guests may be waiting for its bots."""


def now() -> float:
    return float(window.performance.timeOrigin + window.performance.now()) / 1000


def wall_clock() -> WallClock:
    return WallClock(time.time(), time.localtime().tm_gmtoff)


class Page:
    def __init__(self) -> None:
        if (messages := window.parlor.messages) is not False:
            use_language(from_json(Language, messages.to_bytes()))
        self._app = new_app(
            LocalStorage(), int.from_bytes(os.urandom(8)), device.describe(read_draft())
        )
        self._painter = Painter()
        self._wake_lock = WakeLock()
        self._sounds = Sounds()
        self._sound = ""
        self._timer = None
        self._frame_requested = False
        self._arrived: dict[str, bytes] = {}
        self._has_to_list_voices = False
        self._broken = False
        self._ready = False
        self._tasks: set[asyncio.Future[None]] = set()
        # One proxy each for the life of the page, since every new one would leak.
        self._on_timer = create_proxy(self._tick)
        self._on_voices = create_proxy(lambda _: self._list_voices())
        self._on_sound = create_proxy(self._play_sound)
        self._on_frame = create_proxy(lambda _: self._paint())

    def start(self) -> None:
        Listeners(self).attach()
        window.history.replaceState("parlor", "")
        self.send(f"visibility {window.document.visibilityState}")
        self.send(f"arrive {window.location.hash}")
        if early_tap := window.parlor.earlyTap:
            self.send(early_tap)
        self._paint()

    def send(self, text: str, control: str = "", value: str = "", data: bytes = b"") -> None:
        self._update(text, control, value, data)
        if control:
            self._paint()  # At once, in the time that would be spent waiting for the frame.
        elif self._ready and window.document.hidden:
            self._paint()  # It would get no frame, and so set no timer.
        elif not self._frame_requested:
            self._frame_requested = True
            window.requestAnimationFrame(self._on_frame)

    def later(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def give_up(self) -> None:
        """A fault of ours."""
        self._broken = True
        window.console.error(traceback.format_exc())
        saved = not self._app.has_unsaved and msg("Your game is saved.")
        window.parlor.fail(str(sentences(msg("Something went wrong on our side."), saved)))

    def _update(self, text: str, control: str = "", value: str = "", data: bytes = b"") -> None:
        if self._broken:
            return
        try:
            for effect in self._app.update(Input(text, now(), control, value, data, wall_clock())):
                self._perform(effect)
            self._answer_effects()
        except Exception:
            self.give_up()

    def _answer_effects(self) -> None:
        """Only after them all, so that they are done in their order."""
        while self._arrived:
            name, data = self._arrived.popitem()
            self.send(f"fetched {name}", data=data)
        if self._has_to_list_voices:
            self._list_voices()

    def _tick(self) -> None:
        until = now() + (
            SECONDS_OF_UNSEEN_THOUGHT if window.document.hidden else SECONDS_OF_THOUGHT
        )
        self._update("tick")
        while self._app.is_thinking and not self._broken:
            if now() > until:
                self._timer = window.setTimeout(self._on_timer, 0)
                return
            self._update("tick")
        self._paint()

    def _perform(self, effect: m.Effect) -> None:
        match effect:
            case m.KeepDraft(text):
                keep_draft(text)
            case m.Fetch(name):
                self._request(name)
            case m.ListVoices():
                self._has_to_list_voices = True
            case m.Announce(text):
                self._painter.announce(text)
            case m.Sound(name):
                self._sound = name
            case m.Share():
                self.later(self._notify(device.share(effect)))
            case m.Picture():
                self.later(self._notify(device.picture(effect)))
            case Animation():
                self._painter.animate(effect)
            case _ if notice := device.perform(effect):
                self.send(f"notify {notice}")

    async def _notify(self, outcome: Awaitable[str]) -> None:
        if notice := await outcome:
            self.send(f"notify {notice}")

    def _list_voices(self) -> None:
        self._has_to_list_voices = False
        if hasattr(window, "speechSynthesis"):
            window.speechSynthesis.onvoiceschanged = self._on_voices
        self.send(" ".join(["voices", *languages_spoken(device.voices())]))

    def _play_sound(self) -> None:
        name, self._sound = self._sound, ""
        if name:
            self._sounds.play(name)

    def _request(self, name: str) -> None:
        if data := device.fetched_early(name):
            self._arrived[name] = data
        else:
            self.later(self._fetch(name))

    async def _fetch(self, name: str) -> None:
        self.send(f"fetched {name}", data=await device.fetch(name))
        if not self._ready:
            self._paint()  # No frame comes to a tab that was opened in the background.

    def _paint(self) -> None:
        self._frame_requested = False
        if self._broken:
            return
        try:
            frame = self._app.render()
            self._painter.paint(frame)
        except NotFetched as missing:
            self.send(f"await {missing.archive}")
            return
        except Exception:
            self.give_up()
            return
        if not self._ready and frame.screen != "loading":
            self._ready = True
            window.parlor.ready()
            gc.freeze()  # The code lives for ever, so collections needn't walk it.
            gc.enable()
        if self._sound:
            window.setTimeout(self._on_sound, self._sounds.milliseconds_to_wait)
        self._wake_lock.hold(frame.keep_awake)
        window.clearTimeout(self._timer)
        if frame.wake_time is not None:
            wait = max(0.0, frame.wake_time - now())
            self._timer = window.setTimeout(self._on_timer, wait * 1000 + 1)
