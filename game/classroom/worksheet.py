"""A list on paper: look, cover, write and check, or its clues alone as a quiz."""

from game.app.actions import PageAction
from game.app.screen import Frame, Screen
from game.classroom.practice.exercise import Exercise
from game.core.english import count
from game.widgets.controls import choices, control
from game.widgets.forms import page_head
from game.widgets.html import bdi, div, h2, p, section, table, tbody, td, th, thead, tr
from game.widgets.verbatim import verbatim
from game.words.lists.entries import ListEntry
from game.words.lists.giveaways import safe_clue

MOST_ROWS = 120
KINDS = {"copy": "Look, cover, write", "quiz": "Clues alone"}


class ChooseSheet(PageAction, verb="worksheet"):
    kind: str


class Worksheet(Screen):
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self._entries = [ListEntry(*each) for each in exercise.clues.items()][:MOST_ROWS]
        self._clues = [safe_clue(each, exercise.language) for each in self._entries]
        self._kind = "copy"

    def handle(self, action: PageAction) -> None:
        if isinstance(action, ChooseSheet) and action.kind in KINDS:
            self._kind = action.kind

    def draw(self) -> Frame:
        if self._kind == "quiz":
            head = ["Clue", "The word"]
            rows = [tr[th(scope="row")[bdi[clue]], td] for clue in self._clues if clue]
        else:
            head = ["Look", "Cover and write", "Check, and again"]
            rows = [
                tr[th(scope="row")[verbatim[word], bdi(class_="help")[clue]], td, td]
                for word, clue in self._entries
            ]
        left_out = len(self._exercise.clues) - len(rows)
        why = "a clue or room" if self._kind == "quiz" else "room"
        page = div(id="worksheet-page", class_="page worksheet")[
            page_head("Worksheet", "go teachers", "Back to the teachers’ page"),
            section(class_="paper")[
                div(class_="report-head screen-only")[
                    any(self._clues) and choices("sheet", "worksheet", KINDS, self._kind, "Sheet"),
                    control("print", "print", "primary")["Print"],
                ],
                left_out > 0
                and p(class_="help screen-only")[
                    f"{count(left_out, 'word')} left out for lack of {why}."
                ],
                div(class_="report-head")[h2[bdi[self._exercise.title]], p["Name: ", "_" * 22]],
                table(class_="figures")[
                    thead[tr[(th(scope="col")[each] for each in head)]], tbody[rows]
                ],
            ],
        ]
        return Frame("worksheet", "Worksheet", page)
