"""Pasting or opening a class's roll, seeing what it changes, and keeping it."""

from collections.abc import Sequence
from functools import partial

from game.app.actions import PageAction
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.classroom.editors import list_preview as preview
from game.classroom.editors.list_source import ListSource, SourceAction
from game.classroom.enrolling import Changes, changes_to, enrol
from game.classroom.reader.cells import tidy
from game.classroom.reader.rolls import read_roll, roll_text
from game.classroom.records.book import teachers_book
from game.classroom.records.choices import Choice
from game.classroom.records.classes import Status
from game.classroom.reports.corrections import erase_pupil
from game.core.errors import ParlorError
from game.core.messages import msg
from game.core.phrases import commas
from game.pages.confirm import confirm
from game.widgets.controls import control
from game.widgets.forms import text_area, text_field
from game.widgets.html import Node, details, div, p, strong, summary
from game.widgets.verbatim import sentence
from game.words.lists.entries import ListEntry

LONGEST_TITLE, MOST_NAMED = 40, 60
_NAME = msg("The class’s name")
_PASTE = msg(
    "Paste the names here: one a line, or cells from a spreadsheet or your school’s export."
)
_FILES = msg("Text, CSV, Excel or Word. Only names are kept: no address, date or other column.")


class TypeClassName(PageAction, verb="class-name"):
    value: str


class TypeRoll(PageAction, verb="roll"):
    value: str


class KeepClass(PageAction, verb="keep-class"):
    pass


class DeleteClass(PageAction, verb="delete-class"):
    pass


class ErasePupil(PageAction, verb="erase-pupil"):
    id: str


class ClassEditor(Screen):
    def __init__(self, s: Services, class_id: str) -> None:
        self._s = s
        self._book = book = teachers_book(s.kept)
        self._id = class_id if class_id in book.classes.named() else ""
        held, draft = book.classes.of(self._id), s.drafts.read()
        self._name = draft.get("name", held.name)
        self._seen = draft["seen"].split() if "seen" in draft else list(held.roll)
        text = draft.get("roll", roll_text([ListEntry(*each[:2]) for each in held.roll.values()]))
        self._source = ListSource(
            text, s.downloads, read_roll, lambda read: roll_text(read.whole.entries)
        )

    def handle(self, action: PageAction) -> None:
        router, pupils = self._s.router, self._book.classes.of(self._id).pupils
        match action:
            case KeepClass():
                self._keep()
            case DeleteClass() if self._id:
                confirm(router, msg("Delete this class and its reports?"), self._delete)
            case ErasePupil(id) if id in pupils:
                question = msg(
                    "Erase {name} and their answers from this class’s reports?",
                    name=pupils[id].name,
                )
                erase = partial(erase_pupil, self._book, self._id, id)
                confirm(router, question, erase, msg("Erase"))
            case TypeClassName(text):
                self._name = text
                self._keep_draft()
            case TypeRoll(text):
                self._source.type(text)
                self._keep_draft()
            case _ if isinstance(action, SourceAction):
                self._source.handle(action)
                self._keep_draft()

    def _keep_draft(self) -> None:
        name = self._name or (self._default_name if self._source.file_name else "")
        self._s.drafts.keep({"name": name, "roll": self._source.text, "seen": " ".join(self._seen)})

    @property
    def _default_name(self) -> str:
        reading, others = self._source.whole, len(self._book.classes.named().keys() - {self._id})
        numbered = msg("Class {number}", number=others + 1) if others else msg("My class")
        return (reading.title if reading else "") or str(numbered)

    @property
    def _changes(self) -> Changes:
        entries = self._source.whole.entries if self._source.whole else ()
        return changes_to(self._book.classes.of(self._id), entries, self._seen)

    def _keep(self) -> None:
        book, name = self._book, (tidy(self._name) or self._default_name)[:LONGEST_TITLE]
        if self._source.problem or not (self._source.whole or tidy(self._name)):
            raise ParlorError(self._source.problem or msg("There are no names to keep yet."))
        book.classes.catch_up()
        if any(each.name == name and id != self._id for id, each in book.classes.named().items()):
            raise ParlorError(
                msg("You have a class called “{name}”. Give this one another name.", name=name)
            )
        class_id = self._id or book.classes.new_class_id()
        enrol(book, class_id, name, self._changes)
        book.choices.change(Choice.CLASS, class_id)
        self._s.router.go("teachers", replace=True)

    def _delete(self) -> None:
        book = self._book
        for id, each in book.assignments.all().items():
            if each.class_id == self._id:
                book.delete_report(id)
        book.classes.delete(self._id)
        self._s.router.go("teachers", replace=True)

    def draw(self) -> Frame:
        title = msg("Edit the class") if self._id else msg("A new class")
        unnamed = msg("Its name: {name}", name=self._default_name)
        fields = [
            text_field("class-name", self._name, _NAME, LONGEST_TITLE, placeholder=unnamed),
            text_area("roll", self._source.text, msg("The names"), placeholder=_PASTE, rows=10),
            preview.file_and_keep("keep-class", msg("Keep this class"), _FILES),
            self._id and self._more(),
        ]
        page = preview.editor_page("class-editor", title, fields, self._preview())
        return Frame("roll", title, page)

    def _more(self) -> Node:
        others = self._book.classes.of(self._id).having(Status.LEFT, Status.GUEST)
        erasers = [
            control(f"erase-{n}", f"erase-pupil {id}")[
                sentence(msg("Erase {name}", name=each.name))
            ]
            for n, (id, each) in enumerate(others.items())
        ]
        return details(id="class-more")[
            summary[msg("Erase a pupil, or delete the class")],
            div(class_="stack-of-fields")[
                p(class_="help")[
                    msg(
                        "A pupil who is taken off the roll stays in earlier reports, and is listed "
                        "here until you erase them."
                    )
                ],
                bool(erasers) and div(class_="known")[erasers],
                control("delete-class", "delete-class", "catch")[msg("Delete this class")],
            ],
        ]

    def _preview(self) -> Node:
        source, reading = self._source, self._source.whole
        if not reading:
            return preview.preview_head(source, "", msg("The names that are read will show here."))
        is_split = any(family for _, family in reading.entries)
        size = msg("{pupils:# pupil|# pupils}", pupils=len(reading.entries))
        headings = (msg("Given name"), msg("Family name")) if is_split else ()
        return [
            preview.preview_head(source, size),
            preview.column_pickers(reading, msg("Given names"), msg("Family names")),
            self._id and self._differences(),
            preview.left_out_note(reading.left_out),
            preview.entries_table(reading.entries, headings),
        ]

    def _differences(self) -> Node:
        held, (staying, joining, leaving) = self._book.classes.of(self._id), self._changes
        renamed = [
            msg("{old} → {new}", old=held.pupils[id].name, new=each.name)
            for id, each in staying.items()
            if each.name != held.pupils[id].name
        ]
        back = [each for id, each in staying.items() if id not in held.roll]
        lines = [
            _line(msg("Joining:"), [each.name for each in (*joining, *back)]),
            _line(msg("Leaving:"), [each.name for each in leaving.values()]),
            _line(msg("Renamed:"), renamed),
        ]
        advice = (
            msg("If this is another class, go back and press “Add a class”.")
            if len(leaving) > len(staying)
            else msg(
                "To correct a spelling and keep the pupil’s results, tap their name under “Teams”."
            )
        )
        note = div(id="roll-changes", class_="invitation stack-of-fields")
        return any(lines) and note[lines, bool(joining and leaving) and p[advice]]


def _line(title: str, names: Sequence[str]) -> Node:
    shown, more = commas(names[:MOST_NAMED]), len(names) - MOST_NAMED
    if more > 0:
        shown = msg("{names} and {count} more", names=shown, count=more)
    return bool(names) and p[strong[title, " "], sentence(shown)]
