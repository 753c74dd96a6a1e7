"""The list of a teacher's reports."""

from collections.abc import Mapping

from game.classroom.records.assignments import Assignment
from game.classroom.records.book import Book
from game.classroom.reports.grid import Grid, hour_of
from game.core.messages import msg
from game.pages.saved_list import dotted
from game.widgets.controls import control
from game.widgets.html import Element, li, span, ul
from game.widgets.verbatim import verbatim


def reports_for(book: Book, class_id: str) -> dict[str, Assignment]:
    """The latest first. Those that have no class are listed under every class."""
    others = book.classes.named().keys() - {class_id}
    return {
        id: each
        for id, each in book.assignments.latest_first().items()
        if each.class_id not in others and (id in book.games or not each.is_projected)
    }


def report_links(book: Book, assignments: Mapping[str, Assignment]) -> Element:
    links = (_link(book, *each) for each in assignments.items())
    return ul(id="reports", class_="report-links")[links]


def _link(book: Book, id: str, assignment: Assignment) -> Element:
    grid = Grid(assignment, book.attempts.of(id), book.classes.of(assignment.class_id))
    classes, page = book.classes.named(), "summary" if assignment.is_projected else "report"
    about = dotted(
        assignment.task.activity_name,
        f"{grid.date} {hour_of(grid.time)}",
        not assignment.is_projected and _results(grid),
        bool(classes) and assignment.class_id not in classes and msg("no class"),
    )
    return li[control(f"report-{id}", f"go {page}={id}")[verbatim[assignment.title], span[about]]]


def _results(grid: Grid) -> str:
    if not grid.rows:
        return msg("no results yet")
    return dotted(
        msg("{pupils:# pupil|# pupils}", pupils=grid.pupils),
        bool(grid.missing) and msg("{pupils} missing", pupils=len(grid.missing)),
        bool(grid.unclear) and msg("{names:# name|# names} to check", names=len(grid.unclear)),
    )
