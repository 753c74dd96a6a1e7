"""The link and the large QR code that put Practice or a game on pupils' devices."""

from htpy import Element, Node, div, p, section

from game.app.actions import PageAction
from game.app.downloads import Downloads
from game.app.effects import Download, Effects
from game.app.links import LONGEST_LINK
from game.app.new_games import NewGames
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.class_record import ClassField, ClassRecords
from game.app.storage.game_record import TableSetup, write_game
from game.classroom.class_plan import PRACTICE, ClassPlan
from game.classroom.practice.assignment import Assignment
from game.pages.addresses import PublicAddress
from game.pages.sharing import copy_row, qr_picture
from game.widgets import qr
from game.widgets.controls import control
from game.widgets.forms import page_head


class NewDeal(PageAction, verb="new-deal"):
    pass


class NewLesson(PageAction, verb="new-lesson"):
    pass


class DownloadAsFile(PageAction, verb="as-file"):
    pass


class PupilsLink(Screen):
    def __init__(
        self,
        plan: ClassPlan,
        class_record: ClassRecords,
        new_games: NewGames,
        address: PublicAddress,
        downloads: Downloads,
        router: Router,
        effects: Effects,
    ) -> None:
        self._class_record = class_record
        self._new_games = new_games
        self._address = address
        self._downloads = downloads
        self._router = router
        self._effects = effects
        self._link, self._match = plan.pupils_link(), plan.pupils_match()
        downloads.request([qr.LIBRARY])

    def handle(self, action: PageAction) -> None:
        match action:
            case NewDeal():
                self._class_record.change(ClassField.SEED, str(self._new_games.new_seed()))
                self._router.go("pupils", replace=True)
            case DownloadAsFile():
                text = write_game(self._match, TableSetup(self._link.role, self._link.hints), 0)
                self._effects.append(Download("card-parlor-class-game.json", text))
            case _:
                self._address.handle(action)

    def draw(self) -> Frame:
        title, address = self._link.game.title, self._address.of(self._link)
        notes = [
            p["Everyone starts with the same deal. The link holds the list, but no names."],
            len(address) > qr.LONGEST_QR_TEXT
            and [
                control("as-file", "as-file")["Download it as a file"],
                p(class_="help")["Pupils open the file under “Your games”, with “Import a file”."],
            ],
            _buttons(control("new-deal", "new-deal")["New deal"]),
        ]
        return _hand_out(f"Scan to play {title}", address, self._address, self._downloads, notes)


class PracticeLink(Screen):
    def __init__(
        self,
        assignment: Assignment,
        class_record: ClassRecords,
        new_games: NewGames,
        address: PublicAddress,
        downloads: Downloads,
        router: Router,
    ) -> None:
        self._assignment = assignment
        self._class_record = class_record
        self._new_games = new_games
        self._address = address
        self._downloads = downloads
        self._router = router
        downloads.request([qr.LIBRARY])

    def handle(self, action: PageAction) -> None:
        if isinstance(action, NewLesson):
            lesson = f"{self._new_games.new_seed():x}"
            self._class_record.choose_option(PRACTICE, "lesson", lesson)
            self._assignment = Assignment({**self._assignment.options, "lesson": lesson})
            self._router.notice = "This is a new link. Its slips go into a report of their own."
        self._address.handle(action)

    def draw(self) -> Frame:
        link, title = self._assignment.link(), f"Scan to practise {self._assignment.title}"
        notes = [
            p["The link holds the list, but no names. Each pupil ends with a slip to send you."],
            _buttons(control("try-it", f"go {link}")["Try it yourself"]),
            p(class_="help")["For a second class, or a retest in the same week:"],
            control("new-lesson", "new-lesson")["Make a link with its own report"],
        ]
        address = f"{self._address.folder}#{link}"
        return _hand_out(title, address, self._address, self._downloads, notes)


def _buttons(first: Element) -> Element:
    collect = control("collect", "go collect", "primary")["Collect results"]
    return div(class_="tile-buttons")[first, collect]


def _hand_out(
    title: str, address: str, site: PublicAddress, downloads: Downloads, notes: Node
) -> Frame:
    fits = len(address) <= LONGEST_LINK
    page = div(id="pupils", class_="page hand-out")[
        page_head(title, "go teachers", "Back"),
        div(class_="paper qr-paper")[
            qr_picture(downloads, address) if fits else p["This list is too long for a link."]
        ],
        section(class_="paper")[
            site.form(), fits and copy_row("link", address, "Link for pupils"), notes
        ],
    ]
    return Frame("pupils", title, page, keep_awake=True)
