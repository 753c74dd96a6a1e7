"""Lays out a live class for the board at the front of the room."""

import math

from game.app.device import Tab
from game.app.screen import Frame
from game.classroom.live import boards
from game.classroom.live.gathering import Door, arrivals, spaced, word_cards
from game.classroom.live.live_class import LiveClass
from game.classroom.live.race import Race
from game.classroom.live.showing import Showing
from game.classroom.live.together import LivePractice
from game.classroom.records.live_classes import Phase, Stage
from game.live.screens.connection import Connection
from game.widgets.controls import control, flag, icon_control
from game.widgets.html import (
    Element,
    Node,
    a,
    bdi,
    div,
    footer,
    h1,
    h2,
    header,
    p,
    section,
    span,
    strong,
)
from game.words.lists.languages import language_of

PUPILS, WORDS, GRID = "pupils", "words", "grid"


class Projector:
    def __init__(
        self, live: LiveClass, door: Door, connection: Connection, showing: Showing, tab: Tab
    ) -> None:
        self.panel = ""
        """What the teacher has put up in place of the board."""
        self._live = live
        self._door = door
        self._connection = connection
        self._showing = showing
        self._tab = tab

    @property
    def voice(self) -> str | None:
        """The language in which this device says a race's words, if it does."""
        language = self._live.work.exercise.language
        return (
            language if self._is_spoken and language.partition("-")[0] in self._tab.voices else None
        )

    @property
    def _is_spoken(self) -> bool:
        work = self._live.work
        is_race = isinstance(self._live.activity, Race)
        return is_race and bool(work.exercise.clues) and work.options["prompt"] == "sound"

    def draw(self) -> Frame:
        work, room = self._live.work, self._live.register.room
        is_gathering = room.stage is Stage.GATHERING
        if self._live.waits_for_storage:
            board, buttons = _unsaved()
        else:
            board, buttons = self._gathering() if is_gathering else self._lesson()
        page = div(id="live-class", class_="live-class")[
            self._bar(),
            self._trouble(),
            div(id="board", class_="class-board")[self._panel() or board],
            footer(class_="class-buttons")[buttons],
        ]
        title = f"{work.activity}: {work.title}"
        return Frame("room" if is_gathering else "class", title, page, keep_awake=True)

    def _bar(self) -> Element:
        live, room = self._live, self._live.register.room
        race = live.activity if live.is_playing and isinstance(live.activity, Race) else None
        is_timed = live.is_playing and not (race and race.flip.phase is Phase.SHOWING)
        left = live.activity.seconds_left(None) if is_timed else None
        return header(class_="drill-bar")[
            icon_control("leave", "go teachers", "back", "Back to the teachers’ page"),
            div[h1[bdi[live.work.title]], span[race.place if race else live.work.activity]],
            room.stage is Stage.PLAYING
            and span(class_="late-code")["Code ", strong(translate="no")[spaced(room.code)]],
            left is not None and strong(id="time-left", class_="time-left")[_clock(left)],
        ]

    def _trouble(self) -> Node:
        live, text = self._live, ""
        if live.register.pupils and not self._connection.is_up:
            text = "No connection to the relay. The lesson waits, and no answer is lost."
        elif self._connection.is_behind and live.is_playing and self.panel != PUPILS:
            text = "Latecomers can’t join until you update, under “Pupils”."
        elif self._is_spoken and not self.voice:
            name = language_of(live.work.exercise.language).name
            text = f"This computer has no {name} voice, so pupils get the clue and the cards."
        elif live.register.room.is_paused:
            text = "Paused"
        return text and p(id="trouble", class_="offer", role="status")[text]

    def _panel(self) -> Node:
        if self.panel == PUPILS:
            return self._joining()
        if self.panel == GRID:
            return boards.who_is_stuck(self._live, self._showing)
        return self.panel == WORDS and word_cards(self._live.work)

    def _joining(self) -> Element:
        work = self._live.work
        return div(class_="joining")[
            section(class_="paper way-in")[self._door.draw(work)],
            arrivals(work, self._live.register),
        ]

    def _gathering(self) -> tuple[Node, Node]:
        has_list = bool(self._live.work.exercise.clues)
        is_up = self._connection.is_up
        start = control(
            "start-class",
            "start-class",
            "primary",
            data_start=True,
            focus=is_up,
            disabled=not is_up,
        )["Start" if is_up else "Waiting for a relay"]
        return self._joining(), [has_list and self._opener(WORDS)["Show the words"], start]

    def _lesson(self) -> tuple[Node, Node]:
        live, activity = self._live, self._live.activity
        is_done = not live.is_playing
        finish = control(
            "finish-class", "finish-class", "primary" if is_done else "door", data_finish=True
        )
        if is_done:
            return boards.ending(live), finish["Finish"]
        if isinstance(activity, Race):
            board, own = boards.race_board(activity, self._showing, self.voice)
        else:
            assert isinstance(activity, LivePractice)
            board, own = boards.practice_board(activity), self._opener(GRID)["Who needs help"]
        is_paused = live.register.room.is_paused
        pause = control("pause-class", "pause-class", "door", key="p")
        doubted = sum(each.is_doubted for each in live.register.pupils.values())
        pupils = self._opener(PUPILS)["Pupils", doubted > 0 and f" ({doubted} to check)"]
        return board, [finish["Finish"], pupils, pause["Go on" if is_paused else "Pause"], own]

    def _opener(self, panel: str) -> Element:
        is_open = flag(self.panel == panel)
        return control(f"show-{panel}", f"class-panel {panel}", "door", aria_pressed=is_open)


def _unsaved() -> tuple[Node, Node]:
    board = section(id="class-unsaved", class_="paper ruling", role="alert")[
        h2["Paused: this browser can’t save the answers"],
        p[
            "Make room in another tab, and the class goes on by itself. Or go on without saving, "
            "keep this page open, and press “Download” at the end."
        ],
    ]
    return board, [
        control("finish-class", "finish-class", "door", data_finish=True)["Finish"],
        a(class_="button door", href="./#space", target="_blank")["Make room"],
        control("go-on-unsaved", "go-on-unsaved", "primary")["Go on without saving"],
    ]


def _clock(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes else str(rest)
