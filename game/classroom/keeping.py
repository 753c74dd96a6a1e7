"""Keeping a teacher's records safe: backup files, a link to bookmark, and clearing the machine."""

from game.app.actions import PageAction
from game.app.links import LONGEST_LINK, LONGEST_PACKED, write_link
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.app.storage.backups import write_backup
from game.classroom.records.book import Book
from game.classroom.records.marks import SECONDS_A_DAY
from game.core.messages import msg, sentences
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
from game.widgets.verbatim import sentence

SECONDS_BETWEEN_BACKUPS = 6.5 * SECONDS_A_DAY
"""A week, at whatever hour."""


class Bookmark(PageAction, verb="bookmark"):
    pass


class Wipe(PageAction, verb="wipe"):
    pass


class Keeping:
    def __init__(self, s: Services) -> None:
        self._s = s
        self._book = Book(s.kept)

    def handle(self, action: PageAction) -> None:
        s, book = self._s, self._book
        match action:
            case Bookmark():
                keys = [book.choices.key, s.kept.settings.key, *book.lists.readable_keys()]
                keys += book.classes.readable_keys()
                s.router.dialog = KeepLink(s, msg("Your link to bookmark"), keys, is_private=True)
            case Wipe():
                question = msg("Delete every game, list, class, report and setting here?")
                s.router.dialog = Confirm(s.router, question, book.store.wipe)
            case _:
                Importer(s).handle(action)

    def share_list(self, list_id: str) -> None:
        keys = [self._book.lists.PREFIX + list_id]
        self._s.router.dialog = KeepLink(self._s, msg("Share this list"), keys, is_private=False)

    @property
    def _last_backup(self) -> int:
        """0 for none. A date in the future was a wrong clock's, and proves nothing."""
        time = self._s.kept.last_backup.read()
        return time if time <= self._book.now + SECONDS_A_DAY else 0

    def reminder(self) -> Node:
        last, book = self._last_backup, self._book
        if book.attempts.last_written() <= last or book.now - last <= SECONDS_BETWEEN_BACKUPS:
            return None
        return p(id="backup-due", class_="offer", role="status")[
            sentences(
                msg("You have results since your last backup.")
                if last
                else msg("No backup has been made here."),
                msg("A browser can lose your reports."),
            ),
            control("backup-now", "export", "primary")[msg("Download a backup")],
        ]

    def draw(self) -> Element:
        last, device = self._last_backup, self._s.device
        warning = sentences(
            msg("Your lists, classes and reports are kept only in this browser."),
            msg("In a frame on another site, storage may not outlast this visit.")
            if device.frame
            else msg(
                "Safari erases them after seven days without a visit, on a Mac too, "
                "and some school computers at log-out."
            ),
            msg("A backup file holds them all."),
        )
        return section(id="keeping", class_="paper")[
            h2[msg("On this machine")],
            p(class_="invitation" if device.is_safari or device.frame else "help")[warning],
            p(id="last-backup")[
                msg("The last backup was downloaded {when}.", when=ago(self._book.now - last))
                if last
                else msg("No backup has been downloaded here.")
            ],
            div(class_="menu")[
                control("backup", "export")[msg("Download a backup")],
                file_button("import", "import", msg("Restore a backup"), ".json,application/json"),
                control("bookmark", "bookmark")[msg("Link to bookmark (no reports)")],
                control("open-space", "go space")[msg("Make room")],
                control("wipe", "wipe")[msg("Clear this machine")],
            ],
        ]


class KeepLink(Screen):
    def __init__(self, s: Services, title: str, keys: list[str], is_private: bool) -> None:
        self._address = PublicAddress(s)
        self._title = title
        self._is_private = is_private
        text = write_backup(s.kept.store.texts_at(sorted(keys)))
        self._fits = len(text) <= LONGEST_PACKED
        self._link = write_link({"restore": pack(text)}, page="teachers")

    def handle(self, action: PageAction) -> None:
        self._address.handle(action)

    def draw(self) -> Frame:
        address = f"{self._address.folder}#{self._link}"
        body: Node = [
            self._address.form(),
            copy_row("link", address, msg("Link")),
            self._is_private and _advice(address),
        ]
        if len(address) > LONGEST_LINK or not self._fits:
            body = p[msg("This is too much for a link. Use “Download a backup”.")]
        return Frame("", "", sheet("keep", self._title, body, close="close"))


def _advice(address: str) -> Node:
    link = a(href=address)[msg("My Card Parlor class")]
    restores = msg(
        "It restores your lists, classes, teams and settings as they are now, so make "
        "a new one after a change. It holds pupils’ names: keep it to yourself."
    )
    leaves_out = msg(
        "{no_reports} the links that you have set, and saved games. "
        "Only a backup file keeps those.",
        no_reports=strong[msg("It leaves out every report and result,")],
    )
    return [
        p[sentence(msg("Drag {link} to your bookmarks bar, or mail it to yourself.", link=link))],
        p(class_="help")[restores],
        p(class_="invitation")[sentence(leaves_out)],
        control("backup-instead", "export", "primary")[msg("Download a backup")],
    ]
