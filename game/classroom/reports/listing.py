"""The list of a teacher's reports."""

from collections.abc import Mapping

from game.classroom.records.assignments import PROJECTOR, Assignment
from game.classroom.records.book import Book
from game.classroom.reports.grid import Grid, hour_of
from game.core.english import count
from game.widgets.controls import control
from game.widgets.html import Element, bdi, li, span, ul


def reports_for(book: Book, class_id: str) -> dict[str, Assignment]:
    """The latest first. Those that have no class are listed under every class."""
    others = book.classes.named().keys() - {class_id}
    return {
        id: each
        for id, each in book.assignments.latest_first().items()
        if each.class_id not in others and (each.lesson.activity != PROJECTOR or id in book.games)
    }


def report_links(book: Book, assignments: Mapping[str, Assignment]) -> Element:
    links = (_link(book, *each) for each in assignments.items())
    return ul(id="reports", class_="report-links")[links]


def _link(book: Book, id: str, assignment: Assignment) -> Element:
    is_game = assignment.lesson.activity == PROJECTOR
    grid = Grid(assignment, book.attempts.of(id), book.classes.of(assignment.class_id))
    about = [assignment.lesson.activity, f"{grid.date} {hour_of(grid.time)}"]
    if not is_game:
        about += _standing(grid)
    if (classes := book.classes.named()) and assignment.class_id not in classes:
        about.append("no class")
    return li[
        control(f"report-{id}", f"go {'summary' if is_game else 'report'}={id}")[
            bdi[assignment.title], span[" · ".join(about)]
        ]
    ]


def _standing(grid: Grid) -> list[str]:
    if not grid.rows:
        return ["no results yet"]
    said = [count(grid.pupils, "pupil")]
    if grid.missing:
        said.append(f"{len(grid.missing)} missing")
    if grid.unclear:
        said.append(f"{count(len(grid.unclear), 'name')} to check")
    return said
