"""The teacher's screen, which runs a live class for as long as it is open."""

from game.app import actions as a
from game.app.effects import ListVoices
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.classroom.live import actions as c
from game.classroom.live.boards import group_tabs, report_cover
from game.classroom.live.filing import Filing
from game.classroom.live.projector import GRID, Projector
from game.classroom.live.race import ClassRace
from game.classroom.live.register import Register
from game.classroom.live.together import LivePractice
from game.classroom.live.work import RACE, Work
from game.classroom.records.live_classes import Stage
from game.classroom.reports.screen import ReportScreen, reports_file
from game.classroom.reports.summary import ExportCsv
from game.core.messages import msg
from game.live.screens import connection as relay
from game.live.screens.invitation import HostConnection
from game.live.screens.room_screen import dead_end
from game.widgets.controls import control
from game.widgets.html import Markup, Node, div

SECONDS_BETWEEN_TICKS = 0.5
SECONDS_BETWEEN_DRAWINGS, SECONDS_BETWEEN_GRIDS = 0.25, 3.0
"""Sixty pads send thirty messages a second, most of which change nothing on the board."""
SECONDS_OF_LULL, LONGEST_WAIT_FOR_A_LULL = 0.05, 0.5
"""A drawing waits for a lull, since it would hold up the rest of a burst."""


class ClassScreen(Screen):
    keeps_time = True

    def __init__(self, s: Services, room_id: str, work: Work) -> None:
        self._s = s
        self._connection = connection = HostConnection(s, "join.html#")
        register, words = Register(s, room_id, connection.send), s.downloads.words
        is_race = work.kind == RACE
        self.live = ClassRace(work, register, words) if is_race else LivePractice(work, register)
        self._filing = Filing(self.live)
        self._projector = Projector(s, self._filing, connection)
        self._report: ReportScreen | None = None
        self._group_shown: int | None = None
        """Whose report, once it has been uncovered."""
        self._was_covered = False
        self._heard_at = 0.0
        self._frame: Frame | None = None
        self._drawn: tuple[float, object] = (0.0, None)
        s.effects.append(ListVoices())
        connection.open_room(register.room.code)
        if register.room.is_reported:
            self._finish()

    @property
    def has_sheet(self) -> bool:
        return bool(self._projector.sheet or self._projector.panel)

    def handle(self, action: a.PageAction) -> None:
        live, connection = self.live, self._connection
        if not isinstance(action, (relay.Heard, relay.Met, a.Tick)):
            self._frame = None
        if isinstance(action, a.StoredElsewhere) and live.register.owns(action.key):
            connection.give_way()
        if isinstance(action, a.VisibilityChanged) and action.state is a.Visibility.HIDDEN:
            self.settle()  # The tab may be closing.
        may_finish = isinstance(action, c.FinishClass) and not self._is_elsewhere
        if connection.dead_end and not (self._report or may_finish):
            return
        live.tell_time(self._s.tab.now, connection.is_up)
        connection.note(action)
        try:
            self._act(action)
        finally:
            live.flush()
        self._projector.make_sounds()

    def leave(self) -> None:
        register = self.live.register
        self._connection.command("close")
        if self._is_elsewhere:
            return
        self.settle()
        # Until the report has been saved, the class's own records are all that there is.
        if (register.room.is_reported or not register.pupils) and self._filing.is_saved:
            register.book.rooms.forget(register.id)

    def settle(self) -> None:
        is_under_way = self.live.register.room.stage is not Stage.GATHERING and not self._report
        if is_under_way and not self._is_elsewhere:
            self._filing.file()

    @property
    def _is_elsewhere(self) -> bool:
        return self._connection.state is relay.RelayState.REPLACED

    def _act(self, action: a.PageAction) -> None:
        register = self.live.register
        match action:
            case relay.Heard():
                self._heard_at = self._s.tab.now
                for device, text in action.messages:
                    self.live.receive(device, text)
            case relay.Hosting(code):
                register.change(register.room._replace(code=code))
            case a.Tick():
                pass
            case c.FinishClass() if not self._report:
                self._finish()
            case c.ResumeClass() if self._report:
                self._report = None
                self._filing.resume()
                self._s.drafts.note_projected(True)
            case c.ShowReport(group) if self._report and 0 <= group < len(self._filing.ids):
                self._report = ReportScreen(self._s, self._filing.ids[group])
                self._group_shown = group
                self._s.drafts.note_projected(False)
            case ExportCsv() if self._report and self._group_shown is None and register.room.groups:
                self._s.effects.append(reports_file(register.book, self._filing.ids))
            case _ if self._report:
                self._report.handle(action)
            case _:
                self._projector.handle(action)

    def _finish(self) -> None:
        self._projector.sheet, self._projector.panel, self._group_shown = None, "", None
        if self._filing.finish():
            self._report = ReportScreen(self._s, self._filing.ids[0])
        else:
            self._s.router.go("teachers", replace=True)
            self._s.router.notice = msg("Nobody joined, so there is no report.")

    def draw(self) -> Frame:
        now, (drawn, before) = self._s.tab.now, self._drawn
        pace = SECONDS_BETWEEN_GRIDS if self._projector.panel == GRID else SECONDS_BETWEEN_DRAWINGS
        state = self.live.register.room, self.live.waits_for_storage
        # A new flip or stage is drawn at once, and all else in its turn.
        is_its_turn = now - drawn >= pace
        is_busy = now - self._heard_at < SECONDS_OF_LULL
        waits = is_its_turn and is_busy and now - drawn < pace + LONGEST_WAIT_FOR_A_LULL
        is_due = not self._report and (before != state or (is_its_turn and not waits))
        # A dialog over the report changes it without this screen's hearing of that.
        if self._frame is None or is_due or self._was_covered:
            frame = self._draw()
            self._frame = frame._replace(content=Markup(div(class_="pictured")[frame.content]))
            self._drawn = now, state
        self._was_covered = self._s.router.dialog is not None
        if self._report or self._connection.dead_end:
            return self._frame
        sleep = SECONDS_OF_LULL if waits else SECONDS_BETWEEN_TICKS
        return self._frame._replace(wake_time=now + sleep, is_idle=True)

    def _draw(self) -> Frame:
        register = self.live.register
        if self._report:
            back = control("resume-class", "resume-class", "door screen-only")[
                msg("Go back to the class")
            ]
            below: list[Node] = [register.room.stage is not Stage.DONE and back]
            if self._group_shown is None:
                return self._report.draw(below, report_cover(self.live))
            tabs = group_tabs(register.room, "show-report", self._group_shown)
            return self._report.draw(below, [tabs, self._report.content()])
        if reason := self._connection.dead_end:
            onward = control("finish-class", "finish-class", "primary")[msg("Open its report")]
            if self._is_elsewhere:
                onward = control("reopen", f"go live={register.id}", "primary")[msg("Open it here")]
            return dead_end(reason, onward)
        return self._projector.draw()
