"""An assignment's report, to read, correct, print and export, and to set more practice from."""

from game.app.actions import PageAction
from game.app.effects import Download, Effects
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.classroom.lists import all_lists
from game.classroom.records.book import Book
from game.classroom.records.choices import Choice
from game.classroom.records.classes import NO_CLASS
from game.classroom.records.lists import WordList
from game.classroom.reports import paper, whose
from game.classroom.reports.corrections import Corrections, move_report
from game.classroom.reports.grid import NO_NAME, Grid, grid_of
from game.classroom.reports.slips import BETWEEN_ENDS
from game.classroom.spreadsheets import csv_text
from game.classroom.summary import ExportCsv, paper_buttons
from game.core.english import count
from game.core.errors import BadSave
from game.pages.confirm import Confirm
from game.pages.storage_notes import StorageNotes
from game.widgets.controls import control
from game.widgets.forms import menu, page_head
from game.widgets.html import Node, details, div, p, section, summary
from game.widgets.verbatim import verbatim
from game.words.lists.entries import LONGEST_WORD, ListEntry
from game.words.lists.options import as_option

LETTERS_OF_A_NOTE = 4
"""A column is never narrower than “tries”, which is set smaller."""
MOST_LETTERS_ACROSS = 200
"""On paper. With more, the words are turned on their sides so that none is broken."""


class PractiseHardest(PageAction, verb="practise-hardest"):
    pass


class DeleteReport(PageAction, verb="delete-report"):
    pass


class MoveReport(PageAction, verb="report-class"):
    value: str


class PutBack(PageAction, verb="put-back"):
    id: str


class ReportScreen(Screen):
    def __init__(
        self, book: Book, assignment_id: str, notes: StorageNotes, router: Router, effects: Effects
    ) -> None:
        self._book = book
        self._id = assignment_id
        self._notes = notes
        self._router = router
        self._effects = effects
        if not book.assignments.get(assignment_id):
            raise BadSave("That report isn’t kept on this device.")

    def handle(self, action: PageAction) -> None:
        book = self._book
        self._notes.handle(action)
        if not (grid := grid_of(book, self._id)):
            return
        match action:
            case ExportCsv():
                name = " ".join(filter(None, (grid.school_class.name, grid.title, grid.date)))
                self._effects.append(Download(f"{name}.csv", csv_text(grid.table())))
            case PractiseHardest() if words := _to_practise(grid):
                self._set_the_hardest(grid, words)
            case DeleteReport():
                self._router.dialog = Confirm(self._router, "Delete this report?", self._delete)
            case MoveReport(class_id) if class_id in (NO_CLASS, *book.classes.named()):
                move_report(book, self._id, class_id, book.roll_ids(class_id))
            case PutBack(id) if attempt := grid.removed.get(id):
                book.attempts.correct(self._id, id, attempt.correction.pupil)
            case _:
                self._correct(action, grid)

    def _correct(self, action: PageAction, grid: Grid) -> None:
        corrections = Corrections(self._book, self._id, grid)
        match action:
            case whose.EditRow(id) if row := grid.row(id):
                editor = whose.RowEditor(row, grid, corrections, self.handle, self._router)
                self._router.dialog = editor
            case whose.GiveRow(pupil, id) if (row := grid.row(id)) and (
                pupil in grid.school_class.pupils
            ):
                corrections.give(row, pupil)
            case whose.JoinTwin(id) if (row := grid.row(id)) and row.twin:
                corrections.join_twin(row)
            case whose.SetApart(id) if (row := grid.row(id)) and row.is_unclear:
                corrections.set_apart(row)
            case whose.RemoveRow(id) if row := grid.row(id):
                self._book.attempts.correct(self._id, id, row.attempt.correction.pupil, True)

    def _delete(self) -> None:
        self._book.delete_report(self._id)
        self._router.go("teachers", replace=True)

    def _set_the_hardest(self, grid: Grid, words: list[str]) -> None:
        """A slip holds no clues, so they come from the link, or else from a list that is here."""
        book, lists = self._book, self._book.lists
        holders = [e for e in all_lists(lists).values() if {*words} <= dict(e.entries).keys()]
        source = max(holders, key=lambda each: each.title == grid.title, default=None)
        clues = dict(grid.assignment.entries or (source.entries if source else ()))
        text = as_option(tuple(ListEntry(word, clues.get(word, "")) for word in words))
        title = f"Hardest: {grid.title}"[:LONGEST_WORD]
        capitals = grid.assignment.link_fields.get("capitals", source.capitals if source else "")
        hardest = WordList(title, text, grid.lesson.language, capitals)
        known = next((id for id, each in lists.all().items() if each == hardest), "")
        book.choices.change(Choice.LIST, known or lists.keep("", hardest))
        if grid.assignment.class_id != NO_CLASS:
            book.choices.change(Choice.CLASS, grid.assignment.class_id)
        self._router.go("pupils=practice")

    def content(self) -> Node:
        if not (grid := grid_of(self._book, self._id)):
            return p["This report has been deleted."]
        classes = {id: each.name for id, each in self._book.classes.named().items()}
        is_placed = grid.assignment.class_id in classes
        class_menu = menu(
            "report-class",
            classes | {NO_CLASS: "None of my classes" if is_placed else "Choose a class"},
            grid.assignment.class_id if is_placed else NO_CLASS,
            "The class that this was for",
        )
        return [
            div(class_="report-head")[paper.heading(grid), paper_buttons()],
            bool(classes)
            and not is_placed
            and div(id="which-class", class_="invitation whose screen-only")[
                p["Which class was this for?"], class_menu
            ],
            whose.questions(grid),
            paper.findings(grid),
            bool(grid.rows) and _results(grid),
            _removed(grid),
            div(class_="tile-buttons screen-only")[
                grid.assignment.has_link
                and control("show-link", f"go hand-out={self._id}")["Show its link"],
                control("more-slips", "go collect")["Paste slips"],
                is_placed and class_menu,
                control("delete-report", "delete-report")["Delete"],
            ],
        ]

    def draw(self, below: Node = None, cover: Node = None) -> Frame:
        content = cover or self.content()  # First, since damage is found by reading.
        page = div(id="report", class_="page report")[
            page_head("Report", "go teachers", "Back to the teachers’ page"),
            self._notes.draw(),
            section(class_="paper")[content],
            below,
        ]
        return Frame("report", "Report", page)


def _results(grid: Grid) -> Node:
    hard = len(_to_practise(grid))
    letters = sum(max(len(word), LETTERS_OF_A_NOTE) + 1 for word in grid.words) or 1
    is_crowded = letters > MOST_LETTERS_ACROSS
    which = {1: "hardest", 2: "two hardest", 3: "three hardest", 4: "four hardest"}
    practise = f"Practise the {which.get(hard, 'five hardest')}"
    return [
        hard > 0
        and control("practise-hardest", "practise-hardest", "primary screen-only")[practise],
        div(class_=["sheet-of-marks", is_crowded and "crowded"], style=f"--letters:{letters}")[
            paper.pupils_by_words(grid)
        ],
    ]


def _removed(grid: Grid) -> Node:
    buttons = [
        control(f"put-back-{n}", f"put-back {id}")[verbatim[f"Put back {each.name or NO_NAME}"]]
        for n, (id, each) in enumerate(grid.removed.items())
    ]
    return (
        bool(buttons)
        and details(id="removed", class_="screen-only")[
            summary[count(len(buttons), "removed row")], div(class_="known")[buttons]
        ]
    )


def _to_practise(grid: Grid) -> list[str]:
    words = [each.word for each in grid.hardest if each.word[1:-1] != BETWEEN_ENDS]
    return words[: paper.MOST_HARD]
