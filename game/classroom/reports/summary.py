"""After a game on the projector: each team's score and words, to print or export."""

from collections.abc import Sequence

from game.app.actions import PageAction
from game.app.effects import Download
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.classroom.figures import entries_grid
from game.classroom.reports.spreadsheets import csv_text
from game.classroom.reports.tally import list_progress, words_by_seat
from game.core.errors import BadSave
from game.core.messages import msg
from game.teaching.offer import table_list
from game.widgets.controls import control
from game.widgets.forms import page_head
from game.widgets.html import Element, div, h2, p, section
from game.widgets.verbatim import name_text, sentence, verbatim

Rows = Sequence[Sequence[str | int]]
UNUSED = msg("List words that nobody used")


def results_grid(rows: Rows) -> Element:
    """The first row is the headings."""
    return entries_grid(rows[0], rows[1:], "results")


def paper_buttons() -> Element:
    return div(class_="tile-buttons screen-only")[
        control("print", "print")[msg("Print")],
        control("csv", "csv", "primary", data_export=True)[msg("Export as CSV")],
    ]


class ExportCsv(PageAction, verb="csv"):
    pass


class Summary(Screen):
    def __init__(self, s: Services, match_id: str) -> None:
        games, self._effects = s.kept.games, s.effects
        if match_id not in games:
            raise BadSave(msg("That game isn’t saved on this device."))
        match, teams = games.open(match_id), games.summary(match_id).setup.teams
        title, entries, _ = table_list(match.options)
        words = words_by_seat(match.game, len(match.seats), match.events())
        self._title = (
            msg("{game} · {list}", game=match.game.title, list=title) if title else match.game.title
        )
        self._unused = [entry.word for entry, played in list_progress(entries, words) if not played]
        self._has_list = bool(entries)
        self._rows: Rows = [
            (msg("Team"), msg("Pupils"), msg("Score"), msg("Words played")),
            *(
                (name_text(name), teams.get(name, ""), score, ", ".join(played))
                for name, score, played in zip(match.names, match.scores, words, strict=True)
            ),
        ]

    def handle(self, action: PageAction) -> None:
        if isinstance(action, ExportCsv):
            unused = [(), (UNUSED,), *((word,) for word in self._unused)] if self._unused else []
            text = csv_text([*self._rows, *unused])
            self._effects.append(Download("card-parlor-summary.csv", text))

    def draw(self) -> Frame:
        page = div(id="summary", class_="page")[
            page_head(msg("Summary"), "go teachers", msg("Back to the teachers’ page")),
            section(class_="paper")[
                h2[sentence(self._title)],
                results_grid(self._rows),
                self._has_list
                and [
                    h2[UNUSED],
                    p[verbatim[", ".join(self._unused)] if self._unused else msg("None!")],
                ],
                paper_buttons(),
            ],
        ]
        return Frame("summary", msg("Summary"), page)
