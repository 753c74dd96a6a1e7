"""What the page can learn of where it runs, and ask of the browser around it."""

import asyncio
from collections.abc import Awaitable, Iterable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.app import effects as m
from game.app.device import Device, OfferedLanguage
from game.app.downloads import CODE
from game.browser import archives
from game.browser.storage import forget_room_keys
from game.browser.voices import language_of, voice_for
from game.core.codec import from_json
from game.core.messages import msg
from game.words.lists.answer_forms import answer_forms

SECONDS_TO_KEEP_A_DOWNLOAD = 60
FILE_TYPES = {"csv": "text/csv", "html": "text/html"}
COPIED = msg("Copied.")
ONLY_COPIED = msg("Copied, but not sent yet. Paste it into a message, and send that.")


def describe(draft: str) -> Device:
    folder = window.URL.new(".", window.location.href).href
    offset = -60.0 * window.Date.new().getTimezoneOffset()
    is_safari = str(getattr(window.navigator, "vendor", "")).startswith("Apple")
    offered = from_json(tuple[OfferedLanguage, ...], window.parlor.languagesOffered)
    language = window.navigator.language
    return Device(folder, window.parlor.frame, offset, is_safari, draft, language, offered)


def perform(effect: m.Effect) -> str:  # noqa: C901
    """What to tell the player, if anything."""
    match effect:
        case m.Navigate(link, replace):
            navigate(link, replace)
        case m.Download(name, text):
            download(name, text)
        case m.Offline(command):
            window.parlor.offline(command)
        case m.Relay(verb, words):
            window.parlor.relay(verb, *words)
        case m.Camera(is_on):
            window.parlor.camera(is_on)
        case m.ForgetRoomKeys():
            forget_room_keys()
        case m.OpenPage(address):
            window.location.replace(address)
        case m.Print():
            window.print()
        case m.Recite(passages):
            _say([(text, voice_for(text, voices(), language)) for text, language in passages])
        case m.Speak():
            return speak(effect)
        case m.Copy(text):
            return copy(text)
        case m.OpenTab(address):
            return open_tab(address)
        case m.FullScreen():
            return toggle_full_screen()
    return ""


def navigate(link: str, replace: bool) -> None:
    """The state marks an entry as ours, which tells Back from a link that was typed in."""
    address = f"#{link}" if link else window.location.pathname + window.location.search
    if not link and document.documentElement.hasAttribute("data-link"):
        address = "./"
    change = window.history.replaceState if replace else window.history.pushState
    change("parlor", "", address)
    window.parlor.followLanguage()
    window.parlor.dressPage()


async def fetch(name: str) -> bytes:
    """No bytes if it failed."""
    try:
        data: bytes = (await window.parlor.download(_path_of(name))).to_bytes()
    except JsException:
        data = b""
    return _installed(name, data)


def fetched_early(name: str) -> bytes:
    """No bytes unless the loader has it already, which spares the page a frame of waiting."""
    buffer = window.parlor.takeDownloaded(_path_of(name))
    return _installed(name, buffer.to_bytes()) if buffer is not None else b""


def _path_of(name: str) -> str:
    return f"{window.parlor.app if name.startswith(CODE) else window.parlor.words}{name}.bin"


def _installed(name: str, data: bytes) -> bytes:
    if name.startswith(CODE) and not (data and archives.add(name, data)):
        # This page may be older than the server's release, which has only its own code.
        window.parlor.updateAndReload()
        return b""
    return data


def download(name: str, text: str) -> None:
    kind = FILE_TYPES.get(name.rpartition(".")[2], "application/octet-stream")
    _save(name, window.Blob.new(to_js([text]), type=kind))


async def picture(wanted: m.Picture) -> str:
    try:
        png = await window.parlor.picture(str(wanted.html), wanted.brand)
        if wanted.name:
            _save(wanted.name, png)
        else:
            await window.parlor.printPicture(png, str(wanted.printed_below))
    except JsException:
        return msg("The picture couldn’t be made. Check the connection, and try again.")
    return ""


def _save(name: str, blob: Any) -> None:
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(blob)
    link.download = name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, SECONDS_TO_KEEP_A_DOWNLOAD * 1000, link.href)


def share(effect: m.Share) -> Awaitable[str]:
    """Browsers share and copy only during the tap itself, so that much is done at once."""
    whole = f"{effect.text}\n{effect.address}".strip()
    if hasattr(window.navigator, "share"):
        text = {"text": effect.text} if effect.text else {}
        sheet = window.navigator.share(title=str(effect.title), url=effect.address, **text)
        return _shared(sheet, whole)
    return asyncio.sleep(0, copy(whole, ONLY_COPIED))


async def _shared(sheet: Awaitable[None], text: str) -> str:
    try:
        await sheet
    except JsException as error:
        if error.name == "InvalidStateError":  # The sheet is open already.
            return ""
        return msg("It wasn’t sent.") if error.name == "AbortError" else copy(text, ONLY_COPIED)
    return msg("Passed to the app that you chose. Check there that it was sent.")


def copy(text: str, done: str = COPIED) -> str:
    """The old way, since the new one needs https and a frame's permission."""
    active, area = document.activeElement, document.createElement("textarea")
    area.value, area.className, area.readOnly = text, "unseen", True
    document.body.append(area)
    area.select()
    copied = document.execCommand("copy")
    area.remove()
    active.focus()
    return (
        done if copied else msg("This browser won’t copy from here. Select the text and copy it.")
    )


def voices() -> Iterable[Any]:
    return window.speechSynthesis.getVoices() if hasattr(window, "speechSynthesis") else ()


def speak(wanted: m.Speak) -> str:
    if (voice := voice_for(wanted.word, voices(), wanted.language)) is None:
        return msg("This device has no voice of its own for that language.")
    parts = [(answer_forms(wanted.word)[0].lower(), voice)]
    if wanted.sentence:
        reader = voice_for(wanted.sentence, voices(), wanted.sentence_language)
        parts += [(wanted.sentence, reader), *parts] if reader else parts
    _say(parts)
    return ""


def _say(parts: list[tuple[str, Any]]) -> None:
    window.speechSynthesis.cancel()
    for text, voice in parts:
        if voice is None:
            continue
        speech = window.SpeechSynthesisUtterance.new(text)
        # Android goes by the language, and ignores the voice.
        speech.voice, speech.lang = voice, language_of(voice)
        speech.rate = 0.85
        window.speechSynthesis.speak(speech)


def open_tab(address: str) -> str:
    opened = window.open(window.parlor.withAskedLanguage(address), "_blank")
    return "" if opened else msg("This page doesn’t let the game open a new tab.")


def toggle_full_screen() -> str:
    if getattr(document, "fullscreenElement", None):
        document.exitFullscreen()
    elif getattr(document, "fullscreenEnabled", False):
        document.documentElement.requestFullscreen()
    else:
        return msg("Full screen isn’t allowed here. Open the game in a new tab instead.")
    return ""
