"""The table screen: takes taps to the host, and draws what the host sends back."""

from collections.abc import Sequence

from game.app import actions as a
from game.app.links import Link
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.core.errors import IllegalMove
from game.core.game import Game
from game.core.moves import TABLE, Move
from game.core.protocol import HoldClock, HoldTimer, Submit, TakeBack
from game.core.transport import Transport
from game.table.actions import AskHint, MoveCurtain, ReadTable, TypeText, UndoMove
from game.table.extras import Extras
from game.table.hints import Hints
from game.table.layout import draw_table
from game.table.menu import Menu
from game.table.narrator import Narrator
from game.table.state import TableState
from game.widgets.controls import ANY_WINDOW
from game.words.data import COUNTED

MOST_MOVES_IN_A_FRAME = 4


class TableScreen(Screen):
    def __init__(
        self,
        s: Services,
        link: Link,
        transport: Transport,
        extras: Extras,
        game: Game | None = None,
    ) -> None:
        self._s = s
        self._transport = transport
        self.menu = Menu(s, link, transport, extras)
        self._held_in: str | None = None
        """The window in which the host was last asked to wait, if it still should."""
        self._only_thought = False
        s.downloads.words[COUNTED] = s.kept.counted.read()
        first, *later = transport.receive()
        self.table = TableState(transport.seating, first, s.downloads.words, game)
        for update in later:
            self.table.receive(update)
        self.table.arrange(s.drafts.hands)
        self._narrator = Narrator(self.table, self.menu, s.effects)
        self.hints = Hints(self.table)
        self._catch_up()

    @property
    def has_sheet(self) -> bool:
        return bool(self.menu.panel)

    @property
    def is_thinking(self) -> bool:
        return self._only_thought and self._has_thinking_to_do

    def handle(self, action: a.PageAction) -> None:
        self._transport.tell_time(self._s.tab.now)
        self._only_thought = isinstance(action, a.Tick) and self._has_thinking_to_do
        if self._only_thought:
            think = self._think_of_hint if self.hints.is_thinking else self._transport.step
            think()
            return
        by_person = isinstance(action, a.MakeMove | a.TapTable | TypeText | AskHint | UndoMove)
        if by_person:
            self.table.refusal = ""
        try:
            self._act(action)
        except IllegalMove as error:
            self.table.refusal = error.message
        self._receive()
        if self.table.refusal and by_person:
            self._narrator.refuse(self.table.refusal)
        self._catch_up()

    def refresh(self) -> None:
        """For updates that come with no action here, as they do from another device."""
        refusal = self._receive()
        self._catch_up()
        if refusal:
            self._narrator.refuse(refusal)

    def uncover(self) -> None:
        self._transport.tell_time(self._s.tab.now)
        self._catch_up()

    def draw(self) -> Frame:
        return draw_table(self.table, self.menu, self.hints)._replace(wake_time=self.wake_time)

    @property
    def wake_time(self) -> float | None:
        return self._s.tab.now if self.hints.is_thinking else self._transport.wake_time()

    @property
    def _has_thinking_to_do(self) -> bool:
        return self.hints.is_thinking or self._transport.is_thinking

    def _act(self, action: a.PageAction) -> None:
        match action:
            case a.Tick():
                self._make_due_moves()
            case a.MakeMove(window, move):
                self._submit(move, None if window == ANY_WINDOW else window)
            case a.TapTable(words) if words.strip():
                self._tap(words.split())
            case TypeText(text):
                self._tap(["type", text])
            case AskHint() if self.menu.gives_hints and self.table.viewer is not None:
                self.menu.on_hint()
                self.hints.ask(self.table.viewer)
                self._think_of_hint()
            case UndoMove() if self.table.has_undo:
                self._transport.send(TakeBack())
            case ReadTable():
                self._narrator.read_table()
            case a.Fetched(name) if problem := self._s.downloads.problem([name]):
                self._s.router.notice = problem
            case MoveCurtain(seat):
                self.table.move_curtain(seat)
            case _:
                self.menu.handle(action, self.table)

    def _think_of_hint(self) -> None:
        self.hints.think()
        if not self.hints.is_thinking:
            self._narrator.say(self.hints.text)

    def _make_due_moves(self) -> None:
        """Bots at no delay would otherwise wait for a frame between their moves."""
        transport, now = self._transport, self._s.tab.now
        transport.step()
        for _ in range(MOST_MOVES_IN_A_FRAME - 1):
            self._receive()
            self._settle()
            transport.tell_time(now)
            if transport.is_thinking or transport.wake_time() != now:
                return
            transport.step()

    def _tap(self, words: Sequence[str]) -> None:
        table = self.table
        reply = table.look.tap(table.scene(), words)
        table.draft = reply.draft
        self._s.downloads.request(reply.needs)
        self._s.effects += reply.animations
        for move in filter(None, (reply.move, reply.then)):
            self._submit(move, None if table.rules.is_call(move) else table.window_of(move.seat))
            if table.refusal:
                return
        table.refusal = reply.notice
        if reply.counted:
            self._s.kept.counted.count_in(*reply.counted)
            self._s.downloads.words[COUNTED] = self._s.kept.counted.read()

    def _submit(self, move: Move, window: str | None) -> None:
        self._transport.send(Submit(str(move), window))
        self._receive()
        self.menu.has_moved = True
        if not self.table.refusal:
            self.menu.offers_lesson = False

    def _receive(self) -> str:
        """Returns the latest refusal that came, if one did."""
        refusal = ""
        for update in self._transport.receive():
            before = self.table.latest
            self.table.receive(update)
            refusal = update.refusal or refusal
            if update.moves < before.moves:
                self._narrator.take_back(update.first_event)
            if update.outcome and not before.outcome:
                self.menu.panel = ""
        return refusal

    def _settle(self) -> None:
        table, may_pause = self.table, self.table.permissions.pause
        held = table.settle() or (may_pause and self.menu.is_paused)
        # A timer's hold ends with that timer, so a new window is asked for afresh.
        window = table.window_of(TABLE) if held else None
        if window != self._held_in:
            self._held_in = window
            self._transport.send(HoldClock(held) if may_pause else HoldTimer(held))
            self._receive()

    def _catch_up(self) -> None:
        """Tells whatever has happened since the last action."""
        self._settle()
        self.hints.settle()
        self._s.drafts.keep_hands(self.table.arrangements)
        # A refusal stays until there is something new to do, so a bot's call can't wipe it.
        if self._narrator.catch_up():
            self.table.refusal = ""
