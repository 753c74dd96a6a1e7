"""A teacher's reports. Each is the slips of one lesson, within one week."""

from collections.abc import Iterable

from game.app.storage.records import Fields, Records, shaped_field, wrong_kind
from game.teaching.results import Slip

DAYS_A_LESSON = 7
"""Homework comes in over days, but the same link a week later is another lesson."""

Report = tuple[Slip, ...]


class Reports(Records[Report]):
    PREFIX = "parlor:report:"
    NOUN = "A lesson’s report"

    def parse(self, fields: Fields) -> Report:
        if not (slips := shaped_field(fields, "slips", tuple[Slip, ...])):
            raise wrong_kind("slips")
        return slips

    def latest_first(self) -> dict[str, Report]:
        return dict(sorted(self.readable().items(), key=lambda item: -item[1][0].time))

    def holding(self, slip: Slip) -> str:
        """The id of the report that has that go, if one has."""
        return _holding(self.readable(), slip)

    def file(self, slips: Iterable[Slip]) -> int:
        """Returns how many told anything new."""
        reports, changed, news = self.readable(), set(), 0
        for slip in sorted(slips, key=lambda each: each.time):
            report_id = _holding(reports, slip) or _of_that_week(reports, slip)
            report_id = report_id or self._store.new_id(self.PREFIX)
            if (report := _with(reports.get(report_id, ()), slip)) != reports.get(report_id):
                reports[report_id], news = report, news + 1
                changed.add(report_id)
        for report_id in changed:
            self.keep(report_id, reports[report_id])
        return news

    def keep(self, report_id: str, slips: Iterable[Slip]) -> None:
        """With no slips, it is deleted."""
        if ordered := sorted(slips, key=lambda slip: slip.time):
            self._change(self.PREFIX + report_id, {"slips": ordered})
        else:
            self._store.forget(self.PREFIX + report_id)


def _holding(reports: dict[str, Report], slip: Slip) -> str:
    alike = (item for item in reports.items() if item[1][0].lesson.id == slip.lesson.id)
    return next((id for id, slips in alike if any(each.id == slip.id for each in slips)), "")


def _of_that_week(reports: dict[str, Report], slip: Slip) -> str:
    for report_id, slips in reports.items():
        days = [slip.day, *(each.day for each in slips)]
        if slips[0].lesson.id == slip.lesson.id and max(days) - min(days) < DAYS_A_LESSON:
            return report_id
    return ""


def _with(report: Report, slip: Slip) -> Report:
    old = next((each for each in report if each.id == slip.id), None)
    if old is None:
        return (*report, slip)
    further = max(old, slip, key=lambda each: (sum(mark.tries for mark in each.marks), each.score))
    # The teacher may have corrected the name.
    return tuple(further._replace(name=old.name or slip.name) if e is old else e for e in report)
