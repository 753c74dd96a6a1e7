"""The page's relay module, which seals and carries messages, as the screens know it."""

import json
from enum import StrEnum
from typing import NamedTuple

from game.app.actions import PageAction
from game.app.effects import Effects, OpenPage, Relay

HOST = "host"


class RelayState(StrEnum):
    CONNECTING = "connecting"
    CONNECTED = "connected"
    UNREACHABLE = "unreachable"
    UPDATING = "updating"
    BAD_CODE = "bad-code"
    NO_RELAY = "no-relay"
    NO_KEY = "no-key"
    REPLACED = "replaced"
    OTHER_RELEASE = "other-release"


DEAD_ENDS = {
    RelayState.BAD_CODE: "That isn’t a room’s code. Check it with your host, or ask for the link.",
    RelayState.NO_RELAY: "This site doesn’t have the relay that the room is on. "
    "Check the code, or open the host’s own link.",
    RelayState.NO_KEY: "This browser has lost the room’s key, so its link has stopped working.",
    RelayState.REPLACED: "This room is open in another tab, so it was closed here.",
    RelayState.OTHER_RELEASE: "The host has another version of Card Parlor. Ask them to go to "
    "the lobby, press Update, and go back to the room. You’ll get in then.",
}
UNREACHABLE = (
    "The relay can’t be reached. Check your connection. Some school and office networks block it, "
    "so try another, such as mobile data. This page keeps trying."
)


class RelaysListed(PageAction, verb="relay-list"):
    text: str


class Hosting(PageAction, verb="relay-hosting"):
    code: str


class Joining(PageAction, verb="relay-joining"):
    code: str


class StateChanged(PageAction, verb="relay-state"):
    state: RelayState


class Met(PageAction, verb="relay-session"):
    """Keys have been agreed with a device."""

    peer: str


class Heard(PageAction, verb="relay-message"):
    peer: str
    text: str


class Broker(NamedTuple):
    id: str
    name: str
    is_public: bool


class Connection:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self.state = RelayState.CONNECTING
        self.code = ""
        self.brokers: list[Broker] | None = None
        self.addresses: list[str] = []
        """The site's folder as others on its server's network reach it."""

    def command(self, verb: str, *words: str) -> None:
        self._effects.append(Relay(verb, words))

    def send(self, peer: str, text: str) -> None:
        if self.is_up:
            self.command("send", peer, text)

    def host_on_own_relay(self) -> None:
        """If the site has one. A public relay waits for the host's consent."""
        if own := [each for each in self.brokers or () if not each.is_public]:
            self.command("host", own[0].id)

    def go_to_the_pad(self) -> None:
        self._effects.append(OpenPage(f"join.html#{self.code}"))

    def note(self, action: PageAction) -> None:
        match action:
            case StateChanged(state):
                self.state = state
            case Hosting(code) | Joining(code):
                self.code = code
            case RelaysListed(text):
                listed = json.loads(text)
                self.brokers = [Broker(r["id"], r["name"], r["public"]) for r in listed["relays"]]
                self.addresses = listed["addresses"]

    @property
    def is_up(self) -> bool:
        return self.state is RelayState.CONNECTED

    @property
    def dead_end(self) -> str:
        """Why waiting won't help, if it won't."""
        return DEAD_ENDS.get(self.state, "")
