"""A link that holds lists, or all of a teacher's set-up, with no server behind it."""

from collections.abc import Mapping

from htpy import Element, Node, a, div, p

from game.app.actions import PageAction
from game.app.device import Device
from game.app.links import LONGEST_LINK, LONGEST_PACKED
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.backups import read_backup, write_backup
from game.app.storage.class_record import ClassField
from game.app.storage.kept import Kept
from game.app.storage.merging import Merge
from game.core.errors import BadSave
from game.core.packing import pack, unpack
from game.pages.addresses import PublicAddress
from game.pages.importing import conclude
from game.pages.sharing import copy_row
from game.widgets.controls import control
from game.widgets.dialogs import sheet


def restore(kept: Kept, router: Router, packed: str) -> None:
    if not (backup := read_backup((unpack(packed, LONGEST_PACKED) or "").encode())):
        raise BadSave("This link is damaged, or was cut short, so nothing was restored.")
    merge = Merge(kept, backup)
    if len(backup) == len(merge.list_ids) == 1:  # A colleague's list, which is there to be used.
        kept.class_record.change(ClassField.LIST, *merge.list_ids.values())
    conclude(merge, router, "link")


def where_lists_are_kept(device: Device) -> Element:
    if device.frame:
        warning = "In a frame on another site, storage may not outlast this visit."
    else:
        warning = (
            "Safari erases them after seven days without a visit, on a Mac too, "
            "and an installed app starts empty."
        )
    urgent = device.is_safari or bool(device.frame)
    return div(id="keeping", class_=["stack-of-fields", urgent and "invitation"])[
        p(class_=not urgent and "help")[f"Your lists are kept only in this browser. {warning}"],
        control("backup", "export")["Download a backup"],
    ]


class KeepLink(Screen):
    def __init__(
        self, address: PublicAddress, title: str, records: Mapping[str, str], is_private: bool
    ) -> None:
        self._address = address
        self._title = title
        self._is_private = is_private
        text = write_backup(records)
        self._fits, self._packed = len(text) <= LONGEST_PACKED, pack(text)

    def handle(self, action: PageAction) -> None:
        self._address.handle(action)

    def draw(self) -> Frame:
        address = f"{self._address.folder}#teachers&restore={self._packed}"
        body: Node = [
            self._address.form(),
            copy_row("link", address, "Link"),
            self._is_private
            and [
                p[
                    "Drag ",
                    a(href=address)["My Card Parlor class"],
                    " to your bookmarks bar, or mail it to yourself.",
                ],
                p(class_="help")[
                    "It restores your lists, teams and settings as they are now, so make a new one "
                    "after a change. It holds the class’s names: keep it to yourself."
                ],
            ],
        ]
        if len(address) > LONGEST_LINK or not self._fits:
            body = p["This is too much for a link. Use “Export everything” under “Your games”."]
        return Frame("", "", sheet("keep", self._title, body, close="close"))
