"""The classroom's screens. Their code has been fetched by the time that these are called."""

from functools import partial
from typing import TYPE_CHECKING

from game.app.archives import code_of
from game.app.downloads import CLASSROOM
from game.app.links import Link
from game.app.screen import Screen
from game.app.services import Services
from game.catalog import all_games
from game.core.errors import BadSave, ParlorError
from game.routes.parts import Fields, Pages, public_address, storage_notes
from game.teaching.offer import ClassOffer

if TYPE_CHECKING:
    from game.classroom.reports.handing_in import HandIn
    from game.classroom.reports.screen import ReportScreen
    from game.table.extras import Extras


def classroom_code(page: str) -> list[str]:
    """Pages that try a list on each game get their rules first, so that no typing is cut into."""
    games = all_games() if page in ("teachers", "edit-list", "pupils") else []
    return [CLASSROOM, *(code_of(game) for game in games if game.offer(ClassOffer))]


def _teachers(s: Services, fields: Fields) -> Screen:
    from game.classroom.keeping import restore
    from game.classroom.teachers import TeachersPage

    if "restore" in fields:
        s.router.show_address("teachers")
        try:
            restore(s.kept, s.router, fields["restore"])
        except ParlorError as error:
            s.router.notice = str(error)
    return TeachersPage(
        s.kept, storage_notes(s), s.new_games, public_address(s), s.router, s.effects, s.device
    )


def _edit_list(s: Services, fields: Fields) -> Screen:
    from game.classroom.list_editor import ListEditor

    kept, list_id = s.kept, fields["edit-list"]
    return ListEditor(
        kept.lists, kept.class_record, s.downloads, s.router, s.drafts, s.device, list_id
    )


def _pupils(s: Services, fields: Fields) -> Screen:
    from game.classroom.class_plan import ClassPlan
    from game.classroom.practice.assignment import OPTIONS, Assignment, read_options
    from game.classroom.pupils import PracticeLink, PupilsLink

    record = s.kept.class_record
    plan, address = ClassPlan(record.read(), s.kept.lists), public_address(s)
    if fields["pupils"] == "practice":
        # A live class that was blocked brings its own list.
        own = Assignment(read_options(fields, OPTIONS)[0]) if "list" in fields else None
        return PracticeLink(
            own or plan.assignment, record, s.new_games, address, s.downloads, s.router
        )
    return PupilsLink(plan, record, s.new_games, address, s.downloads, s.router, s.effects)


def _worksheet(s: Services, fields: Fields) -> Screen:
    from game.classroom.class_plan import ClassPlan
    from game.classroom.worksheet import Worksheet

    return Worksheet(ClassPlan(s.kept.class_record.read(), s.kept.lists).assignment)


def _practice(s: Services, fields: Fields) -> Screen:
    from game.classroom.practice.assignment import OPTIONS, Assignment, read_options
    from game.classroom.practice.screen import PracticeScreen

    options, complaint = read_options(fields, OPTIONS)
    s.router.notice = complaint or s.router.notice
    return PracticeScreen(
        Assignment(options),
        s.kept.pupils,
        s.kept.settings,
        _hand_in(s),
        s.new_games,
        s.effects,
        s.tab,
        s.device,
    )


def _hand_in(s: Services) -> "HandIn":
    from game.classroom.reports.handing_in import HandIn

    return HandIn(public_address(s), s.downloads)


def class_extras(s: Services, link: Link) -> "Extras":
    from game.classroom.at_table import ClassExtras
    from game.classroom.reports.game_slips import GameSlip

    if not link.role.ends_with_code:
        return ClassExtras(link, None)
    kept, offset = s.kept, s.device.utc_offset
    return ClassExtras(link, GameSlip(link.match, kept.games, kept.signatures, _hand_in(s), offset))


def _slip(s: Services, fields: Fields) -> Screen:
    from game.classroom.reports.slips import read_slip

    if isinstance(slip := read_slip(fields["slip"]), str):
        raise BadSave(slip)
    is_new, whose = s.kept.reports.file([slip]), slip.name or "A pupil with no name"
    s.router.report_saved(f"{whose} is {'now' if is_new else 'already'} in this report.")
    report_id = s.kept.reports.holding(slip)
    s.router.show_address(f"report={report_id}")
    return report_screen(s, report_id)


def report_screen(s: Services, report_id: str) -> "ReportScreen":
    from game.classroom.reports.screen import ReportScreen

    return ReportScreen(s.kept, report_id, s.router, s.effects)


def _collect(s: Services, fields: Fields) -> Screen:
    from game.classroom.reports.collecting import Collecting

    open_report = partial(report_screen, s)
    return Collecting(s.kept.class_record, s.kept.reports, open_report, s.router, s.effects)


def _summary(s: Services, fields: Fields) -> Screen:
    from game.classroom.summary import Summary

    return Summary(s.kept.games, s.effects, fields["summary"])


CLASS_PAGES: Pages = {
    "teachers": _teachers,
    "edit-list": _edit_list,
    "pupils": _pupils,
    "worksheet": _worksheet,
    "practice": _practice,
    "slip": _slip,
    "report": lambda s, fields: report_screen(s, fields["report"]),
    "collect": _collect,
    "summary": _summary,
}
