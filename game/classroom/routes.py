"""The classroom's screens. Their code has been fetched by the time that these are called."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from game.app.archives import code_of
from game.app.downloads import CLASSROOM
from game.app.links import Link
from game.app.screen import Screen
from game.app.services import Services
from game.catalog import all_games
from game.core.errors import BadSave, ParlorError
from game.pages.routes import Fields, Pages, public_address, redirect
from game.pages.storage_notes import StorageNotes
from game.teaching.offer import ClassOffer

if TYPE_CHECKING:
    from game.classroom.records.book import Book
    from game.classroom.reports.handing_in import HandIn
    from game.classroom.reports.screen import ReportScreen
    from game.pages.importing import Importer
    from game.table.extras import Extras


def classroom_code(page: str) -> list[str]:
    """Pages that try a list on each game get their rules first, so that no typing is cut into."""
    games = all_games() if page in ("teachers", "edit-list", "edit-class", "pupils") else []
    return [CLASSROOM, *(code_of(game) for game in games if game.offer(ClassOffer))]


@lru_cache(maxsize=1)
def book_of(s: Services) -> "Book":
    from game.classroom.records.book import Book

    return Book(s.kept, s.tab)


def teachers_book(s: Services) -> "Book":
    """With any records of an older form converted. A pupil's pages need none of those."""
    from game.classroom.records.upgrade import upgrade

    upgrade(book := book_of(s), book)
    return book


def importer(s: Services) -> "Importer":
    from game.app.storage.merging import Merge
    from game.pages.importing import Importer

    def merge(backup: Mapping[str, str], is_one_file: bool) -> Merge:
        if all(map(s.kept.knows, backup)):
            return Merge(s.kept, backup, is_one_file)
        from game.classroom.records.merging import merge_books

        return Merge(s.kept, backup, is_one_file, partial(merge_books, teachers_book(s)))

    return Importer(merge, s.router)


def _notes(s: Services) -> StorageNotes:
    return StorageNotes(s.kept, s.router, s.effects, book_of(s).damaged)


def _teachers(s: Services, fields: Fields) -> Screen:
    from game.classroom.assigning import note_projector_games
    from game.classroom.keeping import Keeping
    from game.classroom.teachers import TeachersPage

    book = teachers_book(s)
    if "restore" in fields:
        s.router.show_address("teachers")
        try:
            importer(s).restore(fields["restore"])
        except ParlorError as error:
            s.router.notice = str(error)
    note_projector_games(book, s.device.utc_offset)
    keeping = Keeping(book, s.kept, importer(s), public_address(s), s.router, s.device)
    return TeachersPage(book, keeping, _notes(s), s.new_games, s.router, s.effects)


def _edit_list(s: Services, fields: Fields) -> Screen:
    from game.classroom.list_editor import ListEditor

    book, list_id = book_of(s), fields["edit-list"]
    return ListEditor(book.lists, book.choices, s.downloads, s.router, s.drafts, list_id)


def _edit_class(s: Services, fields: Fields) -> Screen:
    from game.classroom.class_editor import ClassEditor

    book, class_id = teachers_book(s), fields["edit-class"]
    return ClassEditor(book, s.downloads, s.router, s.drafts, class_id)


def _set_work(s: Services, fields: Fields) -> Screen | None:
    """The same work for the same class is one assignment for a week, however often it is asked."""
    from game.classroom.assigning import already_set, set_game, set_practice
    from game.classroom.class_plan import ClassPlan
    from game.classroom.practice.exercise import OPTIONS, Exercise, read_options

    book, seed = teachers_book(s), s.new_games.new_seed()
    book.assignments.catch_up()
    plan = ClassPlan(book)
    if fields["pupils"] == "practice":
        # A live class that was blocked brings its own list.
        work = Exercise(read_options(fields, OPTIONS)[0]) if "list" in fields else plan.exercise
        id = already_set(book, plan.class_id, work.link())
        id = id or set_practice(book, plan.class_id, work, seed)
    else:
        id = already_set(book, plan.class_id, str(link := plan.pupils_link()))
        id = id or set_game(book, plan.class_id, link, seed)
    return redirect(s, f"hand-out={id}")


def _hand_out(s: Services, fields: Fields) -> Screen:
    from game.classroom.handing_out import HandingOut

    book, address = teachers_book(s), public_address(s)
    return HandingOut(
        book, fields["hand-out"], s.new_games, address, s.downloads, s.router, s.effects
    )


def _worksheet(s: Services, fields: Fields) -> Screen:
    from game.classroom.class_plan import ClassPlan
    from game.classroom.worksheet import Worksheet

    return Worksheet(ClassPlan(book_of(s)).exercise)


def _space(s: Services, fields: Fields) -> Screen:
    from game.classroom.space import SpacePage

    return SpacePage(teachers_book(s), s.kept, s.router, s.effects)


def _practice(s: Services, fields: Fields) -> Screen:
    from game.classroom.practice.exercise import OPTIONS, Exercise, read_options
    from game.classroom.practice.screen import PracticeScreen

    options, complaint = read_options(fields, OPTIONS)
    s.router.notice = complaint or s.router.notice
    return PracticeScreen(
        Exercise(options),
        book_of(s).learners,
        s.kept.settings,
        _hand_in(s),
        s.new_games,
        s.effects,
        s.tab,
    )


def _hand_in(s: Services) -> "HandIn":
    from game.classroom.reports.handing_in import HandIn

    return HandIn(public_address(s), s.downloads)


def class_extras(s: Services, link: Link) -> "Extras":
    from game.classroom.at_table import ClassExtras
    from game.classroom.reports.game_slips import GameSlip

    if not link.role.ends_with_code:
        return ClassExtras(link, None)
    signatures, offset = book_of(s).signatures, s.device.utc_offset
    return ClassExtras(link, GameSlip(link.match, s.kept.games, signatures, _hand_in(s), offset))


def _slip(s: Services, fields: Fields) -> Screen:
    from game.classroom.reports.filing import file_slips, what_became_of
    from game.classroom.reports.slips import read_slip

    if isinstance(slip := read_slip(fields["slip"]), str):
        raise BadSave(slip)
    book = teachers_book(s)
    (filed,) = file_slips(book, [slip])
    s.router.report_saved(what_became_of(book, slip, filed))
    if not book.store.unsaved:  # Or else a reload can try the slip again.
        s.router.show_address(f"report={filed.assignment_id}")
    return report_screen(s, filed.assignment_id)


def report_screen(s: Services, assignment_id: str) -> "ReportScreen":
    from game.classroom.reports.screen import ReportScreen

    return ReportScreen(book_of(s), assignment_id, _notes(s), s.router, s.effects)


def _report(s: Services, fields: Fields) -> Screen:
    teachers_book(s)
    return report_screen(s, fields["report"])


def _collect(s: Services, fields: Fields) -> Screen:
    from game.classroom.reports.collecting import Collecting

    return Collecting(teachers_book(s), partial(report_screen, s), s.drafts, s.router, s.effects)


def _summary(s: Services, fields: Fields) -> Screen:
    from game.classroom.summary import Summary

    return Summary(s.kept.games, s.effects, fields["summary"])


CLASS_PAGES: Pages = {
    "teachers": _teachers,
    "edit-list": _edit_list,
    "edit-class": _edit_class,
    "pupils": _set_work,
    "hand-out": _hand_out,
    "space": _space,
    "worksheet": _worksheet,
    "practice": _practice,
    "slip": _slip,
    "report": _report,
    "collect": _collect,
    "summary": _summary,
}
