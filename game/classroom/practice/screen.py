"""Practice on a pupil's own device, from their name to their slip."""

from game.app import actions as a
from game.app.device import Tab
from game.app.effects import Effects, ListVoices, Sound
from game.app.new_games import NewGames
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.app.storage.settings import Settings
from game.classroom.practice import actions as p
from game.classroom.practice import drill as rules
from game.classroom.practice import pages, sayings
from game.classroom.practice.exercise import OPTIONS, Exercise, read_options
from game.classroom.practice.history import History
from game.classroom.practice.progress import Go
from game.classroom.practice.questions import Prompt
from game.classroom.practice.shown_move import shown_move
from game.classroom.practice.table import practice_table
from game.classroom.practice.turn import Turn
from game.classroom.records.book import Book
from game.classroom.records.learners import Learners
from game.classroom.reports.handing_in import HandIn
from game.core.errors import BadSetup
from game.core.seats import numbered_names, tidy_name
from game.pages.routes import Fields, public_address
from game.widgets.html import Node, details, summary

SECONDS_STILL_THEM = 20 * 60
"""After a longer break, someone else may have sat down."""
SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK = 10


class PracticeScreen(Screen):
    def __init__(
        self,
        exercise: Exercise,
        learners: Learners,
        settings: Settings,
        hand_in: HandIn,
        new_games: NewGames,
        effects: Effects,
        tab: Tab,
    ) -> None:
        if not exercise.clues:
            raise BadSetup("That link has no words to practise. Ask your teacher for it again.")
        self._exercise = exercise
        self._learners = learners
        self._settings = settings
        self._hand_in = hand_in
        self._new_games = new_games
        self._effects = effects
        self._tab = tab
        self._turn = Turn(exercise, tab, effects)
        self._history: History | None = None
        self._typed_name, self._rewrites = "", 0
        self._is_watching = False
        self._clock_read = tab.now
        effects.append(ListVoices())
        self._welcome_back()

    def _welcome_back(self) -> None:
        for pupil in self._learners.latest_first()[:1]:
            history, self._typed_name = self._history_of(pupil.name), pupil.name
            is_recent = abs(self._wall_time() - pupil.seen) < SECONDS_STILL_THEM
            if (go := history.go) and history.is_todays and (go.is_over or is_recent):
                self._history = history
                self._set_table()

    def _wall_time(self) -> int:
        return int(self._tab.local_time)

    def _history_of(self, name: str) -> History:
        return History(self._learners, name, self._exercise, self._wall_time)

    def handle(self, action: a.PageAction) -> None:
        history = self._history
        if isinstance(action, p.NotMe):
            self._history, self._typed_name, self._is_watching = None, "", False
            self._rewrites += 1
        elif not (history and (go := history.go)):
            self._history = None
            self._take_name(action)
        elif isinstance(action, a.StoredElsewhere):
            self._set_table(if_changed=True)
        else:
            self._play(history, self._timed(history, go), action)
        self._hand_in.handle(action)
        if not self._settings.read().sound:
            self._effects[:] = [each for each in self._effects if not isinstance(each, Sound)]

    def _take_name(self, action: a.PageAction) -> None:
        match action:
            case p.TypeName(text):
                self._typed_name = text
            case p.GiveName(tapped):
                if not (name := tidy_name(tapped or self._typed_name)):
                    raise BadSetup("Type your name first, so that your teacher knows who you are.")
                self._seat(name)
            case p.Namesake() if name := tidy_name(self._typed_name):
                taken = {each.name.casefold() for each in self._learners.latest_first()}
                names = numbered_names(name)
                self._seat(next(each for each in names if each.casefold() not in taken))

    def _seat(self, name: str) -> None:
        self._history = self._history_of(name)
        self._history.sit_down(self._new_games.new_seed())
        self._set_table()

    def _play(self, history: History, go: Go, action: a.PageAction) -> None:
        match action:
            case p.Again() if go.is_over and not history.is_unfinished:
                history.begin(self._new_games.new_seed())
            case p.CarryOn() if go.is_over and history.is_unfinished:
                seconds = 0.0 if self._is_late(go) else go.seconds
                history.keep(go._replace(is_over=False, seconds=seconds))
            case p.Finish() if not go.is_over:
                history.keep(_after_verdict(go)._replace(is_over=True))
            case p.Begin() if not (go.has_looked or go.is_over):
                is_new = not history.learner.words and not self._is_watching
                self._is_watching = is_new
                history.keep(go._replace(has_looked=not is_new))
            case a.VoicesListed() if self._is_at_table(go) and not self._turn.mat.text:
                if (
                    self._turn.dealer.question(go.drill, self._turn.has_voice)
                    == self._turn.question
                ):
                    return
            case _ if self._is_at_table(go):
                self._answer(history, go, action)
                return
            case _:
                return
        self._set_table()

    def _answer(self, history: History, go: Go, action: a.PageAction) -> None:
        drill = self._turn.handle(action)
        if go.drill.verdict and not drill.verdict:
            history.keep(go := _after_verdict(go))
            self._effects += [Sound("win")] * (not go.has_looked or go.is_over)
            self._set_table()
        elif drill != go.drill:
            history.play(drill)

    def _set_table(self, if_changed: bool = False) -> None:
        self._clock_read = self._tab.now
        go = self._history.go if self._history else None
        if go and self._is_at_table(go) and not (if_changed and go.drill == self._turn.drill):
            self._turn.put(go.drill, go.time)

    def _timed(self, history: History, go: Go) -> Go:
        """Only time at the table counts, and only while it is in sight."""
        passed = self._tab.now - self._clock_read
        if not (self._exercise.seconds and self._is_at_table(go)) or self._tab.is_hidden:
            self._clock_read = self._tab.now
        elif passed >= 1:
            self._clock_read = self._tab.now
            go = go._replace(seconds=go.seconds + min(passed, SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK))
            go = _after_verdict(go)._replace(is_over=True) if self._is_late(go) else go
            history.keep(go)
        return go

    def _is_at_table(self, go: Go) -> bool:
        return go.has_looked and not go.is_over

    def _is_late(self, go: Go) -> bool:
        return 0 < self._exercise.seconds <= go.seconds

    def draw(self) -> Frame:
        exercise, history, turn = self._exercise, self._history, self._turn
        title = f"Practice: {exercise.title}"
        if not (history and (go := history.go)):
            known = [pupil.name for pupil in self._learners.latest_first()]
            name, slip = self._typed_name, self._last_slip(known)
            return Frame(
                "practice", title, pages.name_page(exercise, name, self._rewrites, known, slip)
            )
        if go.is_over:
            slip = self._slips(history, with_qr=True)
            page = pages.finish_page(exercise, history.name, go, slip, self._is_late(go))
            return Frame("result", f"Finished: {exercise.title}", page)
        if self._is_watching:
            return Frame("practice", title, shown_move(exercise, history.name))
        is_mute = exercise.options["prompt"] == Prompt.SOUND and not turn.has_voice
        if not go.has_looked:
            note = sayings.no_voice(exercise.language) if is_mute else ""
            page = pages.look_page(exercise, history.name, go.drill, turn.has_voice, note)
            return Frame("practice", f"Words: {exercise.title}", page)
        clock = self._clock_read + SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK if exercise.seconds else None
        wake = min(filter(None, (turn.cover_time, clock)), default=None)
        page = practice_table(turn, history.name, self._note(go, is_mute))
        return Frame("practice", title, page, wake, is_idle=turn.cover_time is None)

    def _last_slip(self, known: list[str]) -> Node:
        name = self._typed_name
        slips = self._slips(self._history_of(name), with_qr=False) if name in known else None
        return slips and details(open=True)[summary["Your last slip"], slips]

    def _slips(self, history: History, with_qr: bool) -> Node:
        if not (slip := history.slip):
            return None
        first = history.first_slip
        earlier = self._hand_in.draw_earlier(first) if first and first != slip else None
        return [self._hand_in.draw(slip, with_qr), earlier]

    def _note(self, go: Go, is_mute: bool) -> str:
        rounds, left = rules.rounds_in(go.drill), self._exercise.seconds - go.seconds
        notes = [f"Round {go.drill.round_number} of {rounds}"] * (rounds > 1)
        notes += [f"{-(-int(left) // 60)} min left"] * (left > 0)
        return " · ".join(notes + ["no voice"] * is_mute)


def _after_verdict(go: Go) -> Go:
    drill = rules.go_on(go.drill)
    if drill.hand:
        return go._replace(drill=drill)
    if drill.later:
        return go._replace(drill=rules.next_round(drill), has_looked=False)
    return go._replace(drill=drill, is_over=True)


def open_practice(s: Services, fields: Fields) -> Screen:
    options, complaint = read_options(fields, OPTIONS)
    s.router.notice = complaint or s.router.notice
    hand_in, learners = HandIn(public_address(s), s.downloads), Book(s.kept, s.tab).learners
    return PracticeScreen(
        Exercise(options), learners, s.kept.settings, hand_in, s.new_games, s.effects, s.tab
    )
