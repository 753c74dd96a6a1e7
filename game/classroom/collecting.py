"""Pupils' result codes, typed or pasted in any form, as a class table."""

from htpy import bdi, div, h2, li, p, section, ul

from game.app.actions import PageAction
from game.app.effects import Download, Effects
from game.app.screen import Frame, Screen
from game.app.storage.class_record import ClassField, ClassRecords
from game.classroom.codes import find_codes
from game.classroom.spreadsheets import csv_text
from game.classroom.summary import ExportCsv, Rows, paper_buttons, results_grid
from game.core.english import count
from game.widgets.forms import page_head, text_area

TITLE = "Collect results"
MOST_DOUBTS_SHOWN = 20
_HOW = "Type or paste the codes, in any order. A name beside a code goes into the table."


class TypeCodes(PageAction, verb="codes"):
    value: str


class Collecting(Screen):
    def __init__(self, class_record: ClassRecords, effects: Effects) -> None:
        self._class_record = class_record
        self._effects = effects

    def handle(self, action: PageAction) -> None:
        match action:
            case TypeCodes(text):
                self._class_record.change(ClassField.CODES, text)
            case ExportCsv():
                self._effects.append(Download("card-parlor-results.csv", csv_text(self._read()[0])))

    def _read(self) -> tuple[Rows, list[str]]:
        found, doubtful = find_codes(self._class_record.read().codes)
        # Equal codes stay: with one deal for all, two pupils can well have the same result.
        ordered = sorted(found, key=lambda each: (each[2].number or 99, each[1].casefold()))
        rows = [
            (
                name or "–",
                result.number or "",
                result.score,
                result.words,
                "Yes" if result.won else "No",
            )
            for _, name, result in ordered
        ]
        return [("Pupil", "Number", "Score", "Words", "Won"), *rows], doubtful

    def draw(self) -> Frame:
        rows, doubtful = self._read()
        more_doubts = len(doubtful) - MOST_DOUBTS_SHOWN
        page = div(id="collecting", class_="page columns")[
            page_head(TITLE, "go teachers", "Back to the teachers’ page"),
            section(class_="paper screen-only")[
                text_area(
                    "codes",
                    self._class_record.read().codes,
                    "Codes",
                    placeholder=_HOW,
                    rows=10,
                ),
                bool(doubtful)
                and div(id="doubtful", class_="invitation")[
                    p["These may be miscopied:"],
                    ul(translate="no")[
                        (li[bdi[text[:80]]] for text in doubtful[:MOST_DOUBTS_SHOWN])
                    ],
                    more_doubts > 0 and p[f"And {more_doubts:,} more."],
                ],
                p(class_="help")[
                    "Codes are on trust. They catch a slip of the pen, but not a pupil who "
                    "borrows a code or plays twice."
                ],
            ],
            section(class_="paper")[
                h2(aria_live="polite")[count(len(rows) - 1, "result")],
                len(rows) > 1 and [results_grid(rows), paper_buttons()],
            ],
        ]
        return Frame("collect", TITLE, page)
