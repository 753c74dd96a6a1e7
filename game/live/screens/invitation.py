"""How people get to a room: the choice of a relay, and the link, QR code and code."""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.actions import PageAction
from game.app.services import Services
from game.core.codec import from_json
from game.core.messages import msg, sentences
from game.core.phrases import listing
from game.live.screens.connection import Connection, Hosting, RelayState, StateChanged
from game.pages.addresses import is_only_here, reach_warning
from game.pages.sharing import copy_row, qr_picture
from game.widgets import qr
from game.widgets.controls import control
from game.widgets.html import Element, Node, code, div, p, progress, strong
from game.widgets.verbatim import sentence

SERVE = code(translate="no")["parlor serve --host 0.0.0.0"]  # not a message
_MAKE_RUN = code(translate="no")["make run HOST=0.0.0.0"]  # not a message


class UsePublicRelay(PageAction, verb="use-public-relay"):
    pass


class UpdateRoom(PageAction, verb="update-room"):
    pass


class FellBehind(PageAction, verb="relay-behind"):
    """The site has a newer release than this host's page, so newcomers can't join."""


class RelaysListed(PageAction, verb="relay-list"):
    text: str


class Broker(NamedTuple):
    id: str
    name: str
    public: bool


class BrokerList(NamedTuple):
    relays: tuple[Broker, ...] = ()
    addresses: tuple[str, ...] = ()
    """The site's folder as others on its server's network reach it."""


class HostConnection(Connection):
    """A table's invitation and a class's are laid out from the parts that it draws."""

    def __init__(self, s: Services, page: str) -> None:
        """`page` is the link's part between the site's folder and the code."""
        super().__init__(s.effects)
        self.has_been_up = self.is_behind = self._has_asked_to_host = False
        self._s = s
        self._page = page
        self._listed = BrokerList()
        self._untried: list[Broker] = []
        """The public relays to fall back on, once the host has agreed to them."""
        s.downloads.request([qr.LIBRARY])

    def open_room(self, code: str) -> None:
        """A room with no code yet gets one once the relays have been listed."""
        self.code, self._has_asked_to_host = code, bool(code)
        self.command("list")
        if code:
            self.command("rehost", code)

    def give_way(self) -> None:
        """To another tab, which has opened the same room."""
        self.command("close")
        self.state = RelayState.REPLACED

    def note(self, action: PageAction) -> None:
        match action:
            case RelaysListed(text):
                self._listed = from_json(BrokerList, text)
                own = [each for each in self._listed.relays if not each.public]
                if own and not self._has_asked_to_host:
                    self._host_on(own[0])
            case UsePublicRelay() if self._needs_consent:
                first, *self._untried = self._listed.relays
                self._host_on(first)
            case StateChanged(RelayState.UNREACHABLE) if self._untried and not self.has_been_up:
                self._host_on(self._untried.pop(0))
                return
            case FellBehind():
                self.is_behind = True
            case UpdateRoom():
                self.command("rehost", self.code)  # Which updates first.
            case Hosting():
                self.is_behind = False
        super().note(action)
        self.has_been_up |= self.is_up

    def _host_on(self, relay: Broker) -> None:
        self._has_asked_to_host = True
        self.command("host", relay.id)

    @property
    def _needs_consent(self) -> bool:
        has_only_public = {each.public for each in self._listed.relays} == {True}
        return has_only_public and not self._has_asked_to_host

    @property
    def folder(self) -> str:
        here, others = self._s.device.address, self._listed.addresses
        return others[0] if others and is_only_here(here) else here

    def placeholder(self) -> Node:
        """What takes its place while it would be no use. No code is shown until a relay answers."""
        if self.has_been_up:
            return self.is_behind and _update_offer()
        if self._needs_consent:
            return _consent(self._listed.relays)
        doing = msg("Checking the connection…")
        if self.state is RelayState.UPDATING:
            doing = msg("Updating Card Parlor first…")
        return [p[doing], progress(aria_label=msg("Connecting"))]

    def big_code(self, style: str) -> Element:
        return strong(id="code", class_=style, translate="no")[spaced(self.code)]

    def qr_code(self) -> Node:
        return qr_picture(self._s.downloads, self._address)

    def link(self, same_wifi: str) -> Node:
        """With a warning if not everyone can open it."""
        row = copy_row("invite", self._address, msg("Invitation"), data_invite=True)
        if not (warning := reach_warning(self.folder)):
            return row
        is_lone, advice = is_only_here(self.folder), same_wifi
        if is_lone:
            advice = msg(
                "For phones on your Wi-Fi, start the site with {make} or {serve}.",
                make=_MAKE_RUN,
                serve=SERVE,
            )
        note = p(id="address-warning", class_=["help", is_lone and "invitation"])
        return [row, note[sentence(sentences(warning, advice))]]

    @property
    def _address(self) -> str:
        return f"{self.folder}{self._page}{self.code}"


def to_a_table(connection: HostConnection) -> Node:
    advice = connection.out_of_reach
    trouble = advice and p(id="unreachable", class_="invitation", role="alert")[advice]
    if placeholder := connection.placeholder():
        return trouble if trouble and not connection.has_been_up else placeholder
    by_code = msg(
        "Or they can choose “Play with friends” on this site, and type{code}",
        code=connection.big_code("room-code"),
    )
    return [
        trouble,
        connection.link(msg("Friends must be on the same Wi-Fi.")),
        div(class_="ways-in")[connection.qr_code(), p(class_="help")[sentence(by_code)]],
    ]


def spaced(room_code: str) -> str:
    return f"{room_code[:5]} {room_code[5:]}"


def _consent(relays: Iterable[Broker]) -> Element:
    offer = msg(
        "This site has no relay of its own to pass messages between devices. "
        "You can use a public one, which a stranger runs for free."
    )
    terms = msg(
        "It sees each player’s internet address, and when and how much they send. "
        "It can’t read names, cards or words. It may be slow, or down. We try {relays}.",
        relays=listing(each.name for each in relays),
    )
    return div(id="consent", class_="stack-of-fields")[
        p[offer],
        p(class_="help")[sentence(terms)],
        control("use-public-relay", "use-public-relay", "primary")[msg("Use a public relay")],
    ]


def _update_offer() -> Element:
    why = msg(
        "There is a newer Card Parlor, and nobody else can join until you update. "
        "Close its other tabs first. The code stays the same."
    )
    return div(id="behind-the-site", class_="invitation stack-of-fields", role="alert")[
        p[why], control("update-room", "update-room", "primary")[msg("Update now")]
    ]
