"""A lesson's report, to read, correct, print and export, and to set more practice from."""

from htpy import Element, Node, div, p, section

from game.app.actions import PageAction
from game.app.effects import Download, Effects
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.class_record import ClassField
from game.app.storage.kept import Kept
from game.app.storage.lists import WordList
from game.classroom.lists import all_lists
from game.classroom.reports import paper
from game.classroom.reports.grid import NO_NAME, Grid
from game.classroom.reports.slips import BETWEEN_ENDS
from game.classroom.spreadsheets import csv_text
from game.classroom.summary import ExportCsv, paper_buttons
from game.classroom.teams import roll_of
from game.core.errors import BadSave
from game.core.seats import LONGEST_NAME, tidy_name
from game.pages.confirm import Confirm
from game.teaching.results import Slip
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.forms import page_head, text_field
from game.widgets.verbatim import verbatim
from game.words.class_lists.entries import LONGEST_WORD, ListEntry
from game.words.class_lists.options import as_option

MOST_NAMES_OFFERED = 40
MOST_LETTERS_ACROSS = 200
"""On paper. With more, the words are turned on their sides so that none is broken."""


class PractiseHardest(PageAction, verb="practise-hardest"):
    pass


class DeleteReport(PageAction, verb="delete-report"):
    pass


class EditSlip(PageAction, verb="edit-slip"):
    id: str


class TypeSlipName(PageAction, verb="slip-name"):
    value: str


class RenameSlip(PageAction, verb="rename-slip"):
    name: str


class RemoveSlip(PageAction, verb="remove-slip"):
    pass


class ReportScreen(Screen):
    def __init__(self, kept: Kept, report_id: str, router: Router, effects: Effects) -> None:
        self._kept = kept
        self._id = report_id
        self._router = router
        self._effects = effects
        if not self._slips:
            raise BadSave("That report isn’t kept on this device.")

    @property
    def _slips(self) -> tuple[Slip, ...]:
        return self._kept.reports.readable().get(self._id, ())

    @property
    def _grid(self) -> Grid:
        return Grid(self._slips, roll_of(self._kept.class_record.read().roll))

    def handle(self, action: PageAction) -> None:
        if not self._slips:
            return
        match action:
            case ExportCsv():
                grid = self._grid
                name = f"{grid.title} {grid.date}.csv"
                self._effects.append(Download(name, csv_text(grid.table())))
            case PractiseHardest() if words := _to_practise(self._grid):
                self._set_the_hardest(self._grid, words)
            case DeleteReport():
                self._router.dialog = Confirm(self._router, "Delete this report?", self._delete)
            case EditSlip(id) if slip := next((s for s in self._slips if s.id == id), None):
                self._router.dialog = _SlipEditor(slip, self._grid.missing, self)

    def replace(self, old: Slip, new: Slip | None) -> None:
        slips = [each for each in self._slips if each.id != old.id]
        self._kept.reports.keep(self._id, [*slips, new] if new else slips)
        self._router.dialog = None

    def _delete(self) -> None:
        self._kept.reports.keep(self._id, ())
        self._router.go("teachers", replace=True)

    def _set_the_hardest(self, grid: Grid, words: list[str]) -> None:
        """A slip holds no clues, so they come from the teacher's list, if it is here."""
        lists = self._kept.lists
        holders = [e for e in all_lists(lists).values() if {*words} <= dict(e.entries).keys()]
        source = max(holders, key=lambda each: each.title == grid.title, default=None)
        clues = dict(source.entries) if source else {}
        text = as_option(tuple(ListEntry(word, clues.get(word, "")) for word in words))
        hardest = WordList(f"Hardest: {grid.title}"[:LONGEST_WORD], text, grid.lesson.language)
        known = next((id for id, each in lists.all().items() if each == hardest), "")
        self._kept.class_record.change(ClassField.LIST, known or lists.keep("", hardest))
        self._router.go("pupils=practice")

    def content(self) -> Node:
        if not self._slips:
            return p["This report has been deleted."]
        grid = self._grid
        hard = len(_to_practise(grid))
        letters = sum(len(word) + 1 for word in grid.words) or 1
        is_crowded = letters > MOST_LETTERS_ACROSS
        which = {1: "hardest", 2: "two hardest", 3: "three hardest", 4: "four hardest"}
        practise = f"Practise the {which.get(hard, 'five hardest')}"
        return [
            div(class_="report-head")[paper.heading(grid), paper_buttons()],
            paper.findings(grid),
            hard > 0
            and control("practise-hardest", "practise-hardest", "primary screen-only")[practise],
            div(class_=["sheet-of-marks", is_crowded and "crowded"], style=f"--letters:{letters}")[
                paper.pupils_by_words(grid)
            ],
            div(class_="tile-buttons screen-only")[
                control("more-slips", "go collect")["Paste more slips"],
                control("delete-report", "delete-report")["Delete"],
            ],
        ]

    def draw(self, below: Node = None) -> Frame:
        page = div(id="report", class_="page report")[
            page_head("Report", "go teachers", "Back to the teachers’ page"),
            section(class_="paper")[self.content()],
            below,
        ]
        return Frame("report", "Report", page)


def _to_practise(grid: Grid) -> list[str]:
    words = [each.word for each in grid.hardest if each.word[1:-1] != BETWEEN_ENDS]
    return words[: paper.MOST_HARD]


class _SlipEditor(Screen):
    def __init__(self, slip: Slip, missing: list[str], report: ReportScreen) -> None:
        self._slip = slip
        self._missing = missing
        self._report = report
        self._typed = slip.name
        self._is_removing = False

    def handle(self, action: PageAction) -> None:
        match action:
            case TypeSlipName(text):
                self._typed = text
            case RenameSlip(tapped):
                name = tidy_name(tapped or self._typed) or self._slip.name
                self._report.replace(self._slip, self._slip._replace(name=name))
            case RemoveSlip() if not self._is_removing:
                self._is_removing = True
            case RemoveSlip():
                self._report.replace(self._slip, None)

    def draw(self) -> Frame:
        names: list[Element] = [
            control(f"is-{n}", f"rename-slip {name}")[verbatim[name]]
            for n, name in enumerate(self._missing[:MOST_NAMES_OFFERED])
        ]
        body = [
            text_field("slip-name", self._typed, "Name", LONGEST_NAME, data_enter="rename-slip"),
            bool(names)
            and [p["Or is it one of those who are missing?"], div(class_="known")[names]],
            self._is_removing and p(role="alert")["Its answers will be deleted from this report."],
        ]
        buttons = [
            control("remove-slip", "remove-slip", "catch")[
                "Yes, remove" if self._is_removing else "Remove this row"
            ],
            control("rename-slip", "rename-slip", "primary", focus=True)["Keep the name"],
        ]
        title = self._slip.name or NO_NAME
        return Frame("", "", sheet("slip-editor", title, body, buttons, "close"))
