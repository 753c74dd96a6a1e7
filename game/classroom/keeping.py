"""Keeping a teacher's records safe: backup files, a link to bookmark, and clearing the machine."""

from collections.abc import Mapping

from game.app.actions import PageAction
from game.app.device import Device
from game.app.links import LONGEST_LINK, LONGEST_PACKED
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.backups import write_backup
from game.app.storage.kept import Kept
from game.classroom.records.book import Book
from game.classroom.records.marks import SECONDS_A_DAY
from game.core.packing import pack
from game.pages.addresses import PublicAddress
from game.pages.confirm import Confirm
from game.pages.importing import Importer
from game.pages.saved_list import ago
from game.pages.sharing import copy_row
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.forms import file_button
from game.widgets.html import Element, Node, a, div, h2, p, section, strong

SECONDS_BETWEEN_BACKUPS = 6.5 * SECONDS_A_DAY
"""A week, at whatever hour."""


class Bookmark(PageAction, verb="bookmark"):
    pass


class Wipe(PageAction, verb="wipe"):
    pass


class Keeping:
    def __init__(
        self,
        book: Book,
        kept: Kept,
        importer: Importer,
        address: PublicAddress,
        router: Router,
        device: Device,
    ) -> None:
        self._book = book
        self._kept = kept
        self._importer = importer
        self._address = address
        self._router = router
        self._device = device

    def handle(self, action: PageAction) -> None:
        book, router = self._book, self._router
        match action:
            case Bookmark():
                keys = [book.choices.key, self._kept.settings.key, *book.lists.readable_keys()]
                keys += book.classes.readable_keys()
                router.dialog = KeepLink(
                    self._address, "Your link to bookmark", self._texts(keys), True
                )
            case Wipe():
                question = "Delete every game, list, class, report and setting here?"
                router.dialog = Confirm(router, question, book.store.wipe)
            case _:
                self._importer.handle(action)

    def share_list(self, list_id: str) -> None:
        texts = self._texts([self._book.lists.PREFIX + list_id])
        self._router.dialog = KeepLink(self._address, "Share this list", texts, False)

    def _texts(self, keys: list[str]) -> dict[str, str]:
        texts = self._book.store.texts
        return {key: texts[key] for key in sorted(keys) if key in texts}

    @property
    def _last_backup(self) -> int:
        """0 for none. A date in the future was a wrong clock's, and proves nothing."""
        time = self._kept.last_backup.read()
        return time if time <= self._book.now + SECONDS_A_DAY else 0

    def reminder(self) -> Node:
        last, book = self._last_backup, self._book
        is_due = book.attempts.last_written() > last and book.now - last > SECONDS_BETWEEN_BACKUPS
        news = (
            "You have results since your last backup." if last else "No backup has been made here."
        )
        return (
            is_due
            and p(id="backup-due", class_="offer", role="status")[
                f"{news} A browser can lose your reports.",
                control("backup-now", "export", "primary")["Download a backup"],
            ]
        )

    def draw(self) -> Element:
        last, device = self._last_backup, self._device
        when = f"was downloaded {ago(self._book.now - last)}" if last else ""
        warning = (
            "In a frame on another site, storage may not outlast this visit."
            if device.frame
            else "Safari erases them after seven days without a visit, on a Mac too, "
            "and some school computers at log-out."
        )
        is_urgent = device.is_safari or bool(device.frame)
        return section(id="keeping", class_="paper")[
            h2["On this machine"],
            p(class_="invitation" if is_urgent else "help")[
                f"Your lists, classes and reports are kept only in this browser. {warning} ",
                "A backup file holds them all.",
            ],
            p(id="last-backup")[
                f"The last backup {when}." if last else "No backup has been downloaded here."
            ],
            div(class_="menu")[
                control("backup", "export")["Download a backup"],
                file_button("import", "import", "Restore a backup", ".json,application/json"),
                control("bookmark", "bookmark")["Link to bookmark (no reports)"],
                control("open-space", "go space")["Make room"],
                control("wipe", "wipe")["Clear this machine"],
            ],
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
                    "It restores your lists, classes, teams and settings as they are now, so make "
                    "a new one after a change. It holds pupils’ names: keep it to yourself."
                ],
                p(class_="invitation")[
                    strong["It leaves out every report and result, "],
                    "the links that you have set, and saved games. Only a backup file keeps those.",
                ],
                control("backup-instead", "export", "primary")["Download a backup"],
            ],
        ]
        if len(address) > LONGEST_LINK or not self._fits:
            body = p["This is too much for a link. Use “Download a backup”."]
        return Frame("", "", sheet("keep", self._title, body, close="close"))
