"""Runs a live class: takes what pads send, and keeps each told. It is told the time."""

from functools import partial

from game.app.services import Services
from game.classroom.live.activities import activity_for
from game.classroom.live.filing import Filing
from game.classroom.live.pads import DOOR, SEATED, PadLine, Press
from game.classroom.live.register import Register, face_for
from game.classroom.live.work import FILTER, Work
from game.classroom.practice.display import ENTER, Button, Display
from game.classroom.practice.typed import tidied
from game.classroom.records.book import teachers_book
from game.classroom.records.live_classes import Attendee, Stage
from game.core.errors import ParlorError
from game.core.messages import msg, sentences
from game.live.session import Send
from game.words.data import SCREENING

PAUSED = msg("Paused. Look at your teacher.")


class LiveClass:
    def __init__(self, s: Services, room_id: str, work: Work, send: Send) -> None:
        book, words = teachers_book(s.kept), s.downloads.words
        doubts = partial(words[SCREENING].doubts, dictionary=words[FILTER], is_name=True)
        self.work = work
        self.register = Register(book, room_id, send, doubts)
        self.activity = activity_for(work, self.register, words)
        self.filing = Filing(book, work, self.activity, self.register.class_id)
        self.may_go_unsaved = False
        self._was_waiting = False

    @property
    def is_playing(self) -> bool:
        room = self.register.room
        return room.stage is Stage.PLAYING and not room.is_reported

    @property
    def waits_for_storage(self) -> bool:
        room = self.register.room
        is_under_way = room.stage is not Stage.GATHERING and not room.is_reported
        return is_under_way and not (self.may_go_unsaved or self.filing.is_class_saved)

    @property
    def is_running(self) -> bool:
        return self.is_playing and not (self.register.room.is_paused or self.waits_for_storage)

    def tell_time(self, now: float, is_connected: bool) -> None:
        """An outage makes nobody away or late."""
        passed = self.register.session.tell_time(now, counts=is_connected)
        if is_connected:
            self._pass_time(passed)

    def start(self) -> None:
        register = self.register
        if register.room.stage is Stage.GATHERING and register.pupils:
            register.change(register.room._replace(stage=Stage.PLAYING))
            self.activity.start()

    def finish(self) -> bool:
        """Returns whether there is a report, which there isn't if nobody came."""
        register = self.register
        numbers = register.room.numbers_given
        register.change(register.room._replace(is_reported=True, numbers_filed=numbers))
        has_report = self.filing.file()
        register.change(register.room._replace(is_filed=self.filing.is_saved))
        return has_report

    def resume(self) -> None:
        self.filing.take_corrections()
        self.register.change(self.register.room._replace(is_reported=False, is_filed=False))
        self.activity.resume()

    def receive(self, device: str, text: str) -> None:
        if not (line := self.register.session.receive(device, text)):
            return
        if line.has_voice != line.note.about.has_voice:
            line.has_voice, line.display = line.note.about.has_voice, None
        if not line.note.asks or self.waits_for_storage:
            return
        for ask in line.take_asks():
            line.remark, line.late, line.display = "", "", None
            try:
                self._press(line, ask.what)
            except ParlorError as error:
                line.remark, line.step = error.message, ask.what.step
            self._pass_time(0)

    def flush(self) -> None:
        """No pad hears of what a reload would lose, unless the teacher has chosen to risk it."""
        register, session = self.register, self.register.session
        changed, register.changed = register.changed, set()
        if self._was_waiting != self.waits_for_storage:
            self._was_waiting, changed = self.waits_for_storage, set(session.lines)
        due = [line for line in session.lines.values() if line.is_owed or line.peer in changed]
        is_timed = bool(due) and self.is_running
        for line in due:
            pupil = register.pupils.get(line.peer)
            if line.peer in changed or not line.display:
                line.display = self._display(line, pupil)
            seconds = self.activity.seconds_left(pupil) if pupil and is_timed else None
            session.tell(line, line.display, line.news, seconds and round(seconds, 1))

    def _pass_time(self, seconds: float) -> None:
        if self.is_running:
            self.activity.pass_time(seconds)

    def _press(self, line: PadLine, press: Press) -> None:
        register, device = self.register, line.peer
        if not (pupil := register.pupils.get(device)):
            if press.step == DOOR and not register.refusal(device):
                register.join(device, press.text)
        elif register.room.stage is Stage.GATHERING and press.step == SEATED:
            if not register.room.is_locked:
                register.drop(pupil)
        elif self.is_playing and press.step and press.step == self.activity.step(pupil):
            self.activity.press(pupil._replace(done=press.id), press, line.has_voice)
        elif press.step not in (DOOR, SEATED) and press.verb == ENTER and press.id != pupil.done:
            line.late = tidied(press.text)

    def _display(self, line: PadLine, pupil: Attendee | None) -> Display:
        shown = self._for_pupil(pupil, line.has_voice) if pupil else self._at_the_door(line.peer)
        remark = (line.remark if line.step == shown.step else "") or shown.remark
        if line.late:
            late = msg(
                "Your answer “{typed}” didn’t arrive in time, so it wasn’t counted.",
                typed=line.late,
            )
            remark = sentences(late, shown.screen == "result" and remark)
            shown = shown._replace(announce=sentences(remark, shown.announce))
        language = shown.language or self.work.exercise.language
        return shown._replace(title=self.work.title, remark=remark, language=language)

    def _at_the_door(self, device: str) -> Display:
        register = self.register
        if refusal := register.refusal(device):
            return Display("join", task=refusal)
        names = register.unclaimed_names if register.room.offers_roll else []
        task = msg("Tap your name, or type it") if names else msg("What is your name?")
        join = Button(msg("Join"))
        return Display("join", DOOR, task=task, field="name", names=names, buttons=[join])

    def _for_pupil(self, pupil: Attendee, has_voice: bool) -> Display:
        room, teams = self.register.room, self.register.team_names
        if room.stage is Stage.GATHERING and not room.is_reported:
            shown = _seated(pupil, room.is_locked)
        elif self.waits_for_storage:
            step = self.activity.step(pupil) if self.is_playing else ""
            shown = Display("class", step, task=PAUSED)
        elif not self.is_playing:
            shown = self.activity.result(pupil)
        else:
            shown = self.activity.view(pupil, has_voice)
            if room.is_paused and shown.screen != "result":
                shown = Display("class", shown.step, shown.status, shown.chips, PAUSED)
        team = teams[pupil.team] if 0 <= pupil.team < len(teams) else ""
        names = tuple(dict.fromkeys(filter(None, (pupil.name, pupil.board_name, team))))
        name = msg("{names: · }", names=names) if len(names) > 1 else pupil.name
        return shown._replace(name=name, face=face_for(pupil.number))


def _seated(pupil: Attendee, is_locked: bool) -> Display:
    task = msg("You’re in, {name}! Wait for your teacher to start.", name=pupil.name)
    buttons = [] if is_locked else [Button(msg("Not {name}?", name=pupil.name), "leave")]
    unseen = msg(
        "The board calls you {name} until your teacher checks your name.", name=pupil.board_name
    )
    remark = unseen if pupil.is_doubted else ""
    return Display("room", SEATED, task=task, buttons=buttons, remark=remark)
