"""The page's relay module, which seals and carries messages, as the screens know it."""

from enum import StrEnum

from game.app.actions import News, PageAction
from game.app.effects import Effects, OpenPage, Relay
from game.app.links import write_link
from game.app.services import Services
from game.core.messages import msg, sentences
from game.live.wire import Purpose
from game.widgets.controls import control
from game.widgets.html import Element

HOST = "host"


class RelayState(StrEnum):
    CONNECTING = "connecting"
    CONNECTED = "connected"
    UNREACHABLE = "unreachable"
    NEEDS_PERMISSION = "needs-permission"
    UPDATING = "updating"
    BAD_CODE = "bad-code"
    NO_RELAY = "no-relay"
    NO_KEY = "no-key"
    REPLACED = "replaced"
    OTHER_RELEASE = "other-release"


DEAD_ENDS = {
    RelayState.BAD_CODE: msg(
        "That isn’t a room’s code. Check it with your host, or ask for the link."
    ),
    RelayState.NO_RELAY: msg(
        "This site doesn’t have the relay that the room is on. "
        "Check the code, or open the host’s own link."
    ),
    RelayState.NO_KEY: msg(
        "This browser has lost the room’s key, so its link has stopped working."
    ),
    RelayState.REPLACED: msg("This room is open in another tab, so it was closed here."),
    RelayState.OTHER_RELEASE: msg(
        "The host has another version of Card Parlor. Ask them to go to "
        "the lobby, press Update, and go back to the room. You’ll get in then."
    ),
}
WHAT_TO_ALLOW = msg(
    "If it is on your own network, choose Allow when the browser asks, "
    "or press the icon left of the address and allow “Local network”."
)
OUT_OF_REACH = {
    RelayState.UNREACHABLE: msg(
        "The relay can’t be reached. Check your connection. Some school and "
        "office networks block it, so try another, such as mobile data. This page keeps trying."
    ),
    RelayState.NEEDS_PERMISSION: sentences(
        msg("The relay can’t be reached."),
        WHAT_TO_ALLOW,
        msg("If it is elsewhere, this network may block it. This page keeps trying."),
    ),
}


class Hosting(News, verb="relay-hosting"):
    code: str


class Joining(News, verb="relay-joining"):
    code: str


class StateChanged(News, verb="relay-state"):
    state: RelayState


class Met(News, verb="relay-session"):
    """Keys have been agreed with a device."""

    peer: str


class Heard(News, verb="relay-message"):
    """All that arrived together, so that a crowd can be answered at once."""

    lines: str

    @property
    def messages(self) -> list[tuple[str, str]]:
        """Each one's peer and text."""
        return [line.partition(" ")[::2] for line in self.lines.split("\n")]


def go_to_room(s: Services, purpose: Purpose, code: str) -> None:
    """For a guest who has brought its code to the page for another kind."""
    if purpose is Purpose.CLASS:
        s.effects.append(OpenPage(f"join.html#{code}"))
    else:
        page = "join" if purpose is Purpose.TABLE else "hand-in"
        s.router.go(f"{page}={code}", replace=True)


class Connection:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self.state = RelayState.CONNECTING
        self.code = ""

    def command(self, verb: str, *words: str) -> None:
        self._effects.append(Relay(verb, words))

    def send(self, peer: str, text: str) -> None:
        if self.is_up:
            self.command("send", peer, text)

    def note(self, action: PageAction) -> None:
        match action:
            case StateChanged(state):
                self.state = state
            case Hosting(code) | Joining(code):
                self.code = code

    @property
    def out_of_reach(self) -> str:
        """What to try, if the relay doesn't answer."""
        return OUT_OF_REACH.get(self.state, "")

    @property
    def is_up(self) -> bool:
        return self.state is RelayState.CONNECTED

    @property
    def dead_end(self) -> str:
        """Why waiting won't help, if it won't."""
        return DEAD_ENDS.get(self.state, "")

    def way_on(self, page: str, code: str) -> Element:
        """From a dead end, for a guest who brought that code to that page."""
        if self.state in (RelayState.BAD_CODE, RelayState.NO_RELAY):
            retype = f"go {write_link({'friends': code}) or 'friends'}"
            return control("retype", retype, "primary")[msg("Check the code")]
        return control("rejoin", f"go {write_link({page: code})}", "primary")[msg("Try again")]
