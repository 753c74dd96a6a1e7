"""A link that holds lists, or all of a teacher's set-up, with no server behind it."""

from collections.abc import Sequence

from htpy import Node, a, p

from game.app.actions import PageAction
from game.app.links import LONGEST_LINK, LONGEST_PACKED, pack, unpack
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage import class_record, lists, settings
from game.app.storage.backups import add_all, read_backup, write_backup
from game.app.storage.class_record import ClassField, ClassRecords, read_class_record
from game.app.storage.records import change, fields_of
from game.app.storage.store import Store
from game.core.errors import BadSave
from game.pages.addresses import PublicAddress
from game.pages.confirm import Confirm
from game.pages.sharing import copy_row
from game.widgets.dialogs import sheet


def restore(store: Store, router: Router, packed: str) -> None:
    """Lists are added. Teams and settings take the link's values, unless a class would be lost."""
    if not (backup := read_backup((unpack(packed, LONGEST_PACKED) or "").encode())):
        raise BadSave("This link is damaged, or was cut short, so nothing was restored.")
    record, before = ClassRecords(store), set(store.ids(lists.PREFIX))
    router.notice = add_all(store, {k: v for k, v in backup.items() if k.startswith(lists.PREFIX)})
    theirs = backup.get(class_record.KEY)
    if theirs is None and len(new := set(store.ids(lists.PREFIX)) - before) == 1:
        record.change(ClassField.LIST, new.pop())

    def take_settings() -> None:
        for key in {class_record.KEY, settings.KEY} & backup.keys():
            change(store, key, fields_of(backup[key]))
            router.notice = "Your lists, teams and settings are restored."

    if theirs and record.read().roll not in ("", read_class_record(theirs).roll):
        router.notice = ""
        router.dialog = Confirm(
            router, "Replace the class here with the link’s?", take_settings, "Replace"
        )
    else:
        take_settings()


class KeepLink(Screen):
    def __init__(
        self, store: Store, address: PublicAddress, title: str, keys: Sequence[str]
    ) -> None:
        self._address = address
        self._title = title
        self._is_private = class_record.KEY in keys
        self._packed = pack(
            write_backup({key: store.texts[key] for key in keys if key in store.texts})
        )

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
        if len(address) > LONGEST_LINK:
            body = p["This is too much for a link. Use “Export everything” under “Your games”."]
        return Frame("", "", sheet("keep", self._title, body, close="close"))
