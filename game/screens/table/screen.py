"""The table screen: takes taps and ticks to the match, and saves it after every move."""

from game.core.errors import IllegalMove
from game.core.match import Match
from game.core.moves import TABLE, Move, parse_move
from game.screens.context import Context
from game.screens.links import Link
from game.screens.messages import Action, Frame
from game.screens.table.coach import Coach, is_newcomer
from game.screens.table.hints import Hints
from game.screens.table.layout import Chrome, draw_table
from game.screens.table.menu import Menu
from game.screens.table.narrator import Narrator
from game.screens.table.sitting import Sitting
from game.teaching import moves as teacher
from game.widgets.controls import ANY_WINDOW
from game.words.data import COUNTED

MOST_MOVES_IN_A_FRAME = 4
SECONDS_BETWEEN_SAVES = 5
LONGEST_GAME_SECONDS = 10**6


class TableScreen:
    def __init__(self, context: Context, link: Link, match: Match) -> None:
        match.words = context.library.words
        context.library.words[COUNTED] = context.shelf.counted
        self._context = context
        self._link = link
        self._notes = context.shelf.notes(link.match)
        self._refusal = ""
        self._coach = Coach(match) if link.role == "learner" else None
        self._is_newcomer = is_newcomer(context.shelf, link, match)
        elapsed = self._notes.get("elapsed")
        self.sitting = Sitting(
            match,
            context.now,
            link.speed or ("normal" if link.role == "locked" else context.shelf.speed),
            teacher=link.role == "teacher",
            elapsed=elapsed
            if isinstance(elapsed, int) and 0 < elapsed < LONGEST_GAME_SECONDS
            else 0,
            bots=self._coach.bots if self._coach else None,
        )
        self._saved = self._progress()
        self._menu = Menu(context, link, self.sitting)
        self._narrator = Narrator(context, self.sitting)
        self._hints = Hints(self.sitting, self._narrator)
        self._catch_up()

    @property
    def has_sheet(self) -> bool:
        return bool(self._menu.panel)

    def handle(self, action: Action) -> None:
        director = self.sitting.director
        director.tell_time(action.now)
        if action.verb == "tick" and (self._hints.is_thinking or director.is_thinking):
            (self._hints if self._hints.is_thinking else director).step()
            self._context.thinking = self._hints.is_thinking or director.is_thinking
            return
        by_person = action.verb in ("play", "tap", "type", "hint")
        if by_person:
            self._refusal = ""
        try:
            self._act(action)
        except IllegalMove as error:
            self._refusal = str(error)
        if self._refusal and by_person:
            self._narrator.refuse(self._refusal)
        self._catch_up()

    def draw(self) -> Frame:
        hints_on = self._menu.hints == "on" and self.sitting.viewer is not None
        chrome = Chrome(
            self._menu,
            self._refusal,
            hint=self._hints.text if hints_on else "",
            hint_has_more=self._hints.has_more,
            may_hint=hints_on,
            may_undo=self._moves_to_undo() > 0,
            step=self._coach.step if self._coach else None,
            offers_lesson=self._is_newcomer,
        )
        frame = draw_table(self.sitting, chrome)
        return frame._replace(wake_time=self._context.now) if self._hints.is_thinking else frame

    def _act(self, action: Action) -> None:
        match action.verb:
            case "tick":
                self._make_due_moves(action.now)
            case "play":
                self._play(*action.rest.split(" ", 1))
            case "tap" | "type":
                self._tap(action.rest.split() or ["type", action.value])
            case "hint":
                self._hints.ask()
            case "undo":
                self._undo()
            case "read":
                self._narrator.read_table()
            case "curtain":
                self.sitting.move_curtain(int(action.rest) if action.rest else None)
            case _:
                self._is_newcomer = self._is_newcomer and action.verb != "no-lesson"
                self._menu.handle(action)

    def _make_due_moves(self, now: float) -> None:
        """Bots at no delay would otherwise wait for a frame between their moves."""
        director = self.sitting.director
        director.step()
        for _ in range(MOST_MOVES_IN_A_FRAME - 1):
            self.sitting.settle(self._menu.is_paused)
            director.tell_time(now)
            if director.is_thinking or director.wake_time() != now:
                return
            director.step()

    def _play(self, window: str, text: str) -> None:
        move = parse_move(text)
        if move.seat == TABLE or move.seat in self.sitting.people:
            self._submit(move, None if window == ANY_WINDOW else window)

    def _tap(self, words: list[str]) -> None:
        sitting = self.sitting
        reply = sitting.look.tap(sitting.scene(), words)
        sitting.draft, self._refusal = reply.draft, reply.notice
        self._context.library.request(reply.needs)
        self._context.effects += reply.animations
        for move in filter(None, (reply.move, reply.then)):
            self._submit(move)
        if reply.counted:
            self._context.shelf.count_word(*reply.counted)
            self._context.library.words[COUNTED] = self._context.shelf.counted

    def _submit(self, move: Move, window: str | None = None) -> None:
        if self._coach:
            self._coach.check(move)
        self.sitting.director.submit(move, window)
        self._is_newcomer = False

    def _moves_to_undo(self) -> int:
        """Only against bots, since other people have a say. A teacher may undo anything."""
        match, people = self.sitting.match, self.sitting.people
        if self.sitting.teacher:
            return teacher.moves_to_undo(match.moves, people)
        allowed = len(people) == 1 and self._link.role in ("", "pupil")
        return match.moves_to_undo(people[0]) if allowed and match.game.takes_turns else 0

    def _undo(self) -> None:
        if moves := self._moves_to_undo():
            self.sitting.director.undo(moves, past_reveals=self.sitting.teacher)
            self._narrator.take_back()

    def _progress(self) -> tuple[int, int]:
        """Under a time limit the clock is saved too, or a reload would give time back."""
        left = self.sitting.director.seconds_left or 0
        return len(self.sitting.match.moves), int(left // SECONDS_BETWEEN_SAVES)

    def _catch_up(self) -> None:
        """Saves and tells whatever has happened since the last action."""
        sitting, context, match = self.sitting, self._context, self.sitting.match
        if self._progress() != self._saved:
            self._saved = self._progress()
            self._menu.panel = "" if match.outcome else self._menu.panel
            notes = self._notes | {"elapsed": int(sitting.director.elapsed)}
            context.shelf.keep(self._link.match, match, notes, context.now)
        sitting.settle(self._menu.is_paused)
        self._hints.settle()
        step = self._coach and self._coach.step
        # A refusal stays until there is something new to do, so a bot's call can't wipe it.
        if self._narrator.catch_up(step.text if step else ""):
            self._refusal = ""
