"""The list of a teacher's reports."""

from collections.abc import Mapping

from htpy import Element, bdi, li, span, ul

from game.app.storage.reports import Report
from game.classroom.reports.grid import date_of
from game.core.english import count
from game.widgets.controls import control


def report_links(reports: Mapping[str, Report]) -> Element:
    return ul(id="reports", class_="report-links")[(_link(*each) for each in reports.items())]


def _link(report_id: str, slips: Report) -> Element:
    lesson = slips[0].lesson
    return li[
        control(f"report-{report_id}", f"go report={report_id}")[
            bdi[lesson.title or lesson.activity],
            span[f"{lesson.activity} · {date_of(slips[0])} · {count(len(slips), 'result')}"],
        ]
    ]
