"""Slips and result codes, pasted in any form: the slips go into reports, the codes into a table."""

from collections.abc import Callable
from functools import lru_cache

from htpy import Element, Node, bdi, div, h2, li, p, section, ul

from game.app.actions import PageAction
from game.app.effects import Download, Effects
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.class_record import ClassField, ClassRecords
from game.app.storage.reports import Reports
from game.classroom.reports.listing import report_links
from game.classroom.reports.pairing import Item, read_codes
from game.classroom.reports.screen import ReportScreen
from game.classroom.reports.slips import find_slips
from game.classroom.spreadsheets import csv_text
from game.classroom.summary import ExportCsv, Rows, paper_buttons, results_grid
from game.classroom.teams import roll_of
from game.core.english import count
from game.pages.confirm import Confirm
from game.widgets.controls import control
from game.widgets.forms import page_head, text_area
from game.widgets.verbatim import verbatim

TITLE = "Collect results"
MOST_DOUBTS_SHOWN = 20
UNCLEAR = "?"
_HOW = "Paste pupils’ slips here, among any other text. Or type their codes, each with a name."


class TypeCodes(PageAction, verb="codes"):
    value: str


class ClearCodes(PageAction, verb="clear-codes"):
    pass


class SayWhose(PageAction, verb="whose-code"):
    code: int
    candidate: int


class ExportCodes(PageAction, verb="codes-csv"):
    pass


class Collecting(Screen):
    def __init__(
        self,
        class_record: ClassRecords,
        reports: Reports,
        open_report: Callable[[str], ReportScreen],
        router: Router,
        effects: Effects,
    ) -> None:
        self._class_record = class_record
        self._reports = reports
        self._open_report = open_report
        self._router = router
        self._effects = effects

    def handle(self, action: PageAction) -> None:
        record, report = self._class_record, self._latest_report()
        match action:
            case TypeCodes(text):
                before = set(find_slips(record.read().codes).slips)
                record.change(ClassField.CODES, text)
                self._reports.file(slip for slip in find_slips(text).slips if slip not in before)
            case ClearCodes() if self._codes()[0]:
                self._router.dialog = Confirm(
                    self._router, "Clear these codes?", self._clear, "Clear"
                )
            case ClearCodes():
                self._clear()
            case SayWhose(number, choice) if 0 <= number < len(codes := self._codes()[0]):
                for name in codes[number].candidates[choice : choice + 1]:
                    record.name_code(_doubt(codes[number]), name)
            case ExportCodes() | ExportCsv() if isinstance(action, ExportCodes) or not report:
                self._effects.append(Download("card-parlor-results.csv", csv_text(self._rows())))
            case _ if report:
                report.handle(action)

    def _clear(self) -> None:
        self._class_record.update({ClassField.CODES.value: "", ClassField.WHOSE.value: ""})

    def _report_ids(self) -> list[str]:
        slips = find_slips(self._class_record.read().codes).slips
        ids = (self._reports.holding(slip) for slip in reversed(slips))
        return [id for id in dict.fromkeys(ids) if id]

    def _latest_report(self) -> ReportScreen | None:
        return next(map(self._open_report, self._report_ids()), None)

    def _codes(self) -> tuple[list[Item], list[str]]:
        record = self._class_record.read()
        return _read(find_slips(record.codes).rest, record.roll)

    def _name_of(self, code: Item) -> str:
        answers = self._class_record.read().whose
        return answers.get(_doubt(code), UNCLEAR) if code.candidates else code.name

    def _rows(self) -> Rows:
        # Equal codes stay: with one deal for all, two pupils can well have the same result.
        found = [(self._name_of(code), code.result) for code in self._codes()[0] if code.result]
        found.sort(key=lambda each: (each[1].number or 99, each[0].casefold()))
        rows = [
            (name or "–", r.number or "", r.score, r.words, "Yes" if r.won else "No")
            for name, r in found
        ]
        return [("Pupil", "Number", "Score", "Words", "Won"), *rows]

    def draw(self) -> Frame:
        text, rows, report = self._class_record.read().codes, self._rows(), self._latest_report()
        kept, ids = self._reports.readable(), self._report_ids()
        others = {id: kept[id] for id in ids[1:]}
        page = div(id="collecting", class_=["page", "report" if report else "columns"])[
            page_head(TITLE, "go teachers", "Back to the teachers’ page"),
            section(class_="paper screen-only")[
                text_area(
                    "codes", text, "Slips and codes", placeholder=_HOW, rows=4 if report else 10
                ),
                self._questions(),
                self._doubts(text, bool(report)),
                bool(others)
                and [p["Some went into other lessons’ reports:"], report_links(others)],
                bool(text) and control("clear-codes", "clear-codes")["Clear the box"],
                p(class_="help")[
                    "Slips and codes are on trust. They catch a slip of the pen, but not a pupil "
                    "who borrows one."
                ],
            ],
            section(class_="paper")[report.content()] if report else None,
            (len(rows) > 1 or not report) and _codes_table(rows, beside_a_report=bool(report)),
        ]
        return Frame("collect", TITLE, page)

    def _questions(self) -> Node:
        asked = [
            div(class_="tile-buttons whose")[
                p["Whose is ", verbatim[code.text], "?"],
                (
                    control(f"whose-{n}-{at}", f"whose-code {n} {at}")[
                        verbatim[name] if name else "No name"
                    ]
                    for at, name in enumerate(code.candidates)
                ),
            ]
            for n, code in enumerate(self._codes()[0])
            if code.result and code.candidates and self._name_of(code) == UNCLEAR
        ]
        return bool(asked) and div(id="unclear", class_="invitation")[asked[:MOST_DOUBTS_SHOWN]]

    def _doubts(self, text: str, has_slips: bool) -> Node:
        codes, spare = self._codes()
        doubts = [f"{line}…: {why}" for line, why in find_slips(text).problems]
        doubts += [f"{c.name} {c.text}".strip() for c in codes if not c.result]
        # Slips come in mails and forms, whose other lines are no cause for doubt.
        doubts += [] if has_slips else [line[:80] for line in spare]
        more = len(doubts) - MOST_DOUBTS_SHOWN
        return (
            bool(doubts)
            and div(id="doubtful", class_="invitation")[
                p["These may be miscopied:"],
                ul(translate="no")[(li[bdi[each]] for each in doubts[:MOST_DOUBTS_SHOWN])],
                more > 0 and p[f"And {more:,} more."],
            ]
        )


@lru_cache(maxsize=1)
def _read(text: str, roll: str) -> tuple[list[Item], list[str]]:
    return read_codes(text, roll_of(roll))


def _doubt(code: Item) -> str:
    return "\t".join((code.text, *code.candidates))


def _codes_table(rows: Rows, beside_a_report: bool) -> Element:
    export = control("codes-csv", "codes-csv", "screen-only")["Export the codes as CSV"]
    return section(class_="paper")[
        h2(aria_live="polite")[count(len(rows) - 1, "result")],
        len(rows) > 1 and [results_grid(rows), export if beside_a_report else paper_buttons()],
    ]
