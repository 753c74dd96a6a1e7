"""How people get to a room: its link, QR code and code, and the choice of a relay."""

from game.app.services import Services
from game.core.messages import msg, sentences
from game.core.phrases import listing
from game.live.screens.connection import Connection, RelayState
from game.pages.addresses import is_only_here, reach_warning
from game.pages.sharing import copy_row, qr_picture
from game.widgets import qr
from game.widgets.controls import control
from game.widgets.html import Element, Node, code, div, p, progress, strong
from game.widgets.verbatim import sentence

SERVE = code(translate="no")["parlor serve --host 0.0.0.0"]  # not a message
_MAKE_RUN = code(translate="no")["make run HOST=0.0.0.0"]  # not a message


class Invitation:
    """A table's and a class's are laid out from the same parts."""

    def __init__(self, s: Services, connection: Connection, page: str) -> None:
        """`page` is the link's part between the site's folder and the code."""
        self.connection = connection
        self._s = s
        self._page = page
        s.downloads.request([qr.LIBRARY])

    @property
    def folder(self) -> str:
        here, others = self._s.device.address, self.connection.listed.addresses
        return others[0] if others and is_only_here(here) else here

    def placeholder(self) -> Node:
        """What takes its place while it would be no use. No code is shown until a relay answers."""
        connection = self.connection
        if connection.has_been_up:
            return connection.is_behind and _update_offer()
        if connection.needs_consent:
            return _consent(connection)
        doing = msg("Checking the connection…")
        if connection.state is RelayState.UPDATING:
            doing = msg("Updating Card Parlor first…")
        return [p[doing], progress(aria_label=msg("Connecting"))]

    def code(self, style: str) -> Element:
        return strong(id="code", class_=style, translate="no")[spaced(self.connection.code)]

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
        return f"{self.folder}{self._page}{self.connection.code}"


def to_a_table(invitation: Invitation) -> Node:
    advice = invitation.connection.out_of_reach
    trouble = advice and p(id="unreachable", class_="invitation", role="alert")[advice]
    if placeholder := invitation.placeholder():
        return trouble if trouble and not invitation.connection.has_been_up else placeholder
    by_code = msg(
        "Or they can choose “Play with friends” on this site, and type{code}",
        code=invitation.code("room-code"),
    )
    return [
        trouble,
        invitation.link(msg("Friends must be on the same Wi-Fi.")),
        div(class_="ways-in")[invitation.qr_code(), p(class_="help")[sentence(by_code)]],
    ]


def spaced(room_code: str) -> str:
    return f"{room_code[:5]} {room_code[5:]}"


def _consent(connection: Connection) -> Element:
    offer = msg(
        "This site has no relay of its own to pass messages between devices. "
        "You can use a public one, which a stranger runs for free."
    )
    terms = msg(
        "It sees each player’s internet address, and when and how much they send. "
        "It can’t read names, cards or words. It may be slow, or down. We try {relays}.",
        relays=listing(each.name for each in connection.listed.relays),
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
