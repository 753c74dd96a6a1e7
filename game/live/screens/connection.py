"""The page's relay module, which seals and carries messages, as the screens know it."""

from enum import StrEnum
from typing import NamedTuple

from game.app.actions import PageAction
from game.app.effects import Effects, Relay
from game.core.codec import from_json
from game.core.messages import msg, sentences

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


class UsePublicRelay(PageAction, verb="use-public-relay"):
    pass


class UpdateRoom(PageAction, verb="update-room"):
    pass


class FellBehind(PageAction, verb="relay-behind"):
    """The site has a newer release than this host's page, so newcomers can't join."""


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
    public: bool


class BrokerList(NamedTuple):
    relays: tuple[Broker, ...] = ()
    addresses: tuple[str, ...] = ()
    """The site's folder as others on its server's network reach it."""


class Connection:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self.state = RelayState.CONNECTING
        self.code = ""
        self.listed = BrokerList()
        self.has_been_up = False
        self.is_behind = False
        self._has_asked_to_host = False
        self._untried: list[Broker] = []
        """The public relays to fall back on, once the host has agreed to them."""

    def command(self, verb: str, *words: str) -> None:
        self._has_asked_to_host |= verb in ("host", "rehost")
        self._effects.append(Relay(verb, words))

    def send(self, peer: str, text: str) -> None:
        if self.is_up:
            self.command("send", peer, text)

    def open_room(self, code: str) -> None:
        """As its host. A room with no code yet gets one once the relays have been listed."""
        self.code = code
        self.command("list")
        if code:
            self.command("rehost", code)

    def _host_on_own_relay(self) -> None:
        """If the site has one. A public relay waits for the host's consent."""
        own = [each for each in self.listed.relays if not each.public]
        if own and not self._has_asked_to_host:
            self.command("host", own[0].id)

    def give_way(self) -> None:
        """To another tab, which has opened the same room."""
        self.command("close")
        self.state = RelayState.REPLACED

    def note(self, action: PageAction) -> None:
        match action:
            case UsePublicRelay() if self.needs_consent:
                self._untried = list(self.listed.relays)
                self._try_next_relay()
            case StateChanged(RelayState.UNREACHABLE) if self._untried and not self.has_been_up:
                self._try_next_relay()
            case StateChanged(state):
                self.state = state
                self.has_been_up |= self.is_up
            case FellBehind():
                self.is_behind = True
            case UpdateRoom():
                self.command("rehost", self.code)  # Which updates first.
            case Hosting(code) | Joining(code):
                self.code, self.is_behind = code, False
            case RelaysListed(text):
                self.listed = from_json(BrokerList, text)
                self._host_on_own_relay()

    def _try_next_relay(self) -> None:
        self.command("host", self._untried.pop(0).id)

    @property
    def needs_consent(self) -> bool:
        has_only_public = {each.public for each in self.listed.relays} == {True}
        return has_only_public and not self._has_asked_to_host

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
