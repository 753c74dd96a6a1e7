"""How friends get to a room: its link, QR code and code, and the choice of a relay."""

from htpy import Element, Node, code, div, p, progress, strong

from game.app.device import Device
from game.app.downloads import Downloads
from game.core.game import Game
from game.live.screens.connection import UNREACHABLE, Connection, RelayState
from game.pages.addresses import is_only_here, reach_warning
from game.pages.sharing import copy_row, qr_picture
from game.widgets import qr
from game.widgets.controls import control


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
        trouble = (
            connection.state is RelayState.UNREACHABLE
            and p(id="unreachable", class_="invitation", role="alert")[UNREACHABLE]
        )
        if not connection.code:
            return trouble or relay_choice(connection) or progress(aria_label="Opening the room")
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


def relay_choice(connection: Connection) -> Node:
    brokers = connection.brokers
    if brokers is None or not all(each.is_public for each in brokers):
        return None
    return div(id="consent", class_="stack-of-fields")[
        p[
            "This site has no relay of its own to pass messages between devices. "
            "You can use a public one, which a stranger runs for free."
        ],
        p(class_="help")[
            "It sees each player’s internet address, and when and how much they send. "
            "It can’t read names, cards or words. It may be slow, or down."
        ],
        (control(f"relay-{b.id}", f"choose-relay {b.id}")[f"Use {b.name}"] for b in brokers),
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
