"""What passes between the screens and the browser: actions in, frames and effects out."""

from typing import NamedTuple

from htpy import Node

from game.widgets.scene import Animation


class Action(NamedTuple):
    text: str
    """A verb and its words, as a control's `data-action` has them."""
    now: float
    """Seconds since 1970, from a clock that doesn't jump."""
    control: str = ""
    """The id of the control that was tapped, if one was."""
    value: str = ""
    """What a field holds, or what a key of storage now does."""
    data: bytes = b""
    """A file that was fetched or chosen."""

    @property
    def verb(self) -> str:
        return self.text.partition(" ")[0]

    @property
    def rest(self) -> str:
        return self.text.partition(" ")[2]


class Device(NamedTuple):
    """Where the page is running."""

    address: str = "http://localhost/"
    """The site's folder."""
    frame: str = ""
    """The frame's place in someone else's page, or "" at the top."""
    utc_offset: float = 0.0
    is_apple_tablet_or_phone: bool = False


class Frame(NamedTuple):
    screen: str
    title: str
    content: Node
    wake_time: float | None = None
    """When to send a `tick`."""
    keep_awake: bool = False


class Store(NamedTuple):
    key: str
    text: str


class Forget(NamedTuple):
    key: str


class Navigate(NamedTuple):
    link: str
    """What follows the # in the address bar."""
    replace: bool


class Announce(NamedTuple):
    """Something for a screen reader to say."""

    text: str


class Fetch(NamedTuple):
    """Answered by the action `fetched NAME`."""

    name: str


class Download(NamedTuple):
    name: str
    text: str


class Copy(NamedTuple):
    text: str


class OpenTab(NamedTuple):
    address: str


class FullScreen(NamedTuple):
    """Enters it, or leaves it."""


class Sound(NamedTuple):
    name: str
    """One of browser/sounds.py's, or dots and dashes."""


class Speak(NamedTuple):
    word: str


class Print(NamedTuple):
    """Opens the browser's own dialog."""


class Offline(NamedTuple):
    command: str
    """`check` and `keep` are answered by the action `offline STATE`. `update` reloads."""


Effect = (
    Store
    | Forget
    | Navigate
    | Announce
    | Fetch
    | Animation
    | Download
    | Copy
    | OpenTab
    | FullScreen
    | Sound
    | Speak
    | Print
    | Offline
)
