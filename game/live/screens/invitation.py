"""How friends get to a room: its link, QR code and code, and the choice of a relay."""

from game.app.device import Device
from game.app.downloads import Downloads
from game.core.game import Game
from game.core.phrases import listing
from game.live.screens.connection import Connection, RelayState
from game.pages.addresses import is_only_here, reach_warning
from game.pages.sharing import copy_row, qr_picture
from game.widgets import qr
from game.widgets.controls import control
from game.widgets.html import Element, Node, code, div, p, progress, strong


class Invitation:
    def __init__(
        self, game: Game, connection: Connection, downloads: Downloads, device: Device
    ) -> None:
        self._game = game
        self._connection = connection
        self._downloads = downloads
        self._device = device
        downloads.request([qr.LIBRARY])

    def draw(self) -> Node:
        connection, folder = self._connection, folder_for_others(self._connection, self._device)
        advice = connection.out_of_reach
        trouble = advice and p(id="unreachable", class_="invitation", role="alert")[advice]
        if not (connection.code and connection.has_been_up):
            return trouble or before_the_code(connection)
        if offer := update_offer(connection):
            return offer
        address = f"{folder}{self._game.id}.html#join={connection.code}"
        return [
            trouble,
            copy_row("invite", address, "Invitation", data_invite=True),
            reach_note(folder, "Friends"),
            div(class_="ways-in")[
                qr_picture(self._downloads, address),
                p(class_="help")[
                    "Or they can choose “Play with friends” on this site, and type",
                    strong(id="code", class_="room-code", translate="no")[
                        f"{connection.code[:5]} {connection.code[5:]}"
                    ],
                ],
            ],
        ]


def folder_for_others(connection: Connection, device: Device) -> str:
    here, others = device.address, connection.addresses
    return others[0] if others and is_only_here(here) else here


def before_the_code(connection: Connection) -> Node:
    """A code names its relay, so none is shown until one has answered."""
    if not connection.needs_consent:
        is_updating = connection.state is RelayState.UPDATING
        doing = "Updating Card Parlor first…" if is_updating else "Checking the connection…"
        return [p[doing], progress(aria_label="Connecting")]
    owners = listing([each.name for each in connection.brokers or ()])
    return div(id="consent", class_="stack-of-fields")[
        p[
            "This site has no relay of its own to pass messages between devices. "
            "You can use a public one, which a stranger runs for free."
        ],
        p(class_="help")[
            "It sees each player’s internet address, and when and how much they send. "
            f"It can’t read names, cards or words. It may be slow, or down. We try {owners}."
        ],
        control("use-public-relay", "use-public-relay", "primary")["Use a public relay"],
    ]


def update_offer(connection: Connection) -> Element | None:
    if not connection.is_behind:
        return None
    return div(id="behind-the-site", class_="invitation stack-of-fields", role="alert")[
        p[
            "There is a newer Card Parlor, and nobody else can join until you update. "
            "Close its other tabs first. The code stays the same."
        ],
        control("update-room", "update-room", "primary")["Update now"],
    ]


def reach_note(folder: str, who: str) -> Element | None:
    if not (warning := reach_warning(folder)):
        return None
    advice: Node = f" {who} must be on the same Wi-Fi."
    if is_only_here(folder):
        advice = [
            " For phones on your Wi-Fi, start the site with ",
            code["make run HOST=0.0.0.0"],
            " or ",
            code["parlor serve --host 0.0.0.0"],
            ".",
        ]
    return p(id="address-warning", class_=["help", is_only_here(folder) and "invitation"])[
        warning, advice
    ]
