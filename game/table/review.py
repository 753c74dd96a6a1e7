"""Stepping through a finished game with every hand showing."""

from collections.abc import Sequence

from game.app import actions as a
from game.app.actions import PageAction
from game.app.links import Link
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.core.host import Host
from game.core.match import Match
from game.core.messages import msg, sentences
from game.core.moves import TABLE, parse_move
from game.core.offers import PuzzleOffer
from game.core.permissions import Actor
from game.core.phrases import win
from game.table.actions import MakePuzzle
from game.table.hints import Hints
from game.table.layout import bar_title, board, open_hands
from game.table.state import TableState
from game.widgets.controls import control, icon_control
from game.widgets.html import Node, div, header, input, p
from game.widgets.verbatim import sentence

SECONDS_BETWEEN_ADDRESSES = 0.5
"""Safari throws after 100 changes of address in 30 seconds, which a dragged slider would make."""


class StepBy(PageAction, verb="step"):
    stops: int


class Seek(PageAction, verb="seek"):
    value: int


class ReviewScreen(Screen):
    def __init__(self, s: Services, finished: Match, link: Link | None, at: str = "") -> None:
        """A room's has no `link`. `at` is the address's own text for the stop to open at."""
        self._s = s
        self._link = link
        self._has_puzzles = bool(finished.game.offer(PuzzleOffer))
        self._aside = Router([], in_frame=False)
        """Holds its dialog, since the page's own would keep a room from hearing its guests."""
        self._moves = finished.moves
        self._match = finished
        winners = finished.outcome.winners if finished.outcome else ()
        end = sentences(msg("The end."), win([finished.names[seat] for seat in winners]))
        self._stops = [*self._telling_moves(), (len(self._moves), end)]
        self._stop = 0
        asked = PageAction.read("seek", at)
        self._go_to(asked.value if isinstance(asked, Seek) else 0)
        self._stop_in_address = self._stop
        self._address_is_free_at = 0.0

    def _telling_moves(self) -> list[tuple[int, str]]:
        """The number of each move that has a story, and what is said just before it."""
        match = self._restarted()
        stops: list[tuple[int, str]] = []
        for number, move in enumerate(self._moves):
            since = match.event_count
            match.replay([move])
            mover = parse_move(move).seat
            if story := match.story(None if mover == TABLE else mover, since):
                stops.append((number, msg("Next: {story}", story=sentences(*story))))
        return stops

    def _restarted(self) -> Match:
        old = self._match
        match = Match(old.game, old.seats, old.options, old.seed, old.deal, old.rules_version)
        match.words = old.words
        return match

    def _go_to(self, stop: int) -> None:
        self._stop = max(0, min(stop, len(self._stops) - 1))
        number = self._stops[self._stop][0]
        if number < len(self._match.moves):
            self._match = self._restarted()
        self._match.replay(self._moves[len(self._match.moves) : number])
        self._made = parse_move(self._moves[number]) if number < len(self._moves) else None
        self._mover = max(0, self._made.seat) if self._made else 0
        host, everyone = Host(self._match), Actor("review", tuple(range(len(self._match.seats))))
        self._table = TableState(
            host.seating_for(everyone), host.update_for(everyone), self._match.words
        )
        self._hints = Hints(self._table)
        self._hints.ask(self._mover)
        self._hints.think()

    @property
    def is_thinking(self) -> bool:
        return (self._aside.dialog or self._hints).is_thinking

    @property
    def has_sheet(self) -> bool:
        return self._aside.dialog is not None

    @property
    def _is_address_behind(self) -> bool:
        return self._link is not None and self._stop != self._stop_in_address

    def handle(self, action: PageAction) -> None:
        match action:
            case a.Close():
                self._aside.dialog = None
            case _ if self._aside.dialog:
                self._aside.dialog.handle(action)
            case MakePuzzle() if self._has_puzzles:
                s, match, view = self._s, self._match, self._table.latest.views[self._mover]
                s.features.make_puzzle(s, self._aside, match.game, view, match.options)
            case StepBy(stops):
                self._go_to(self._stop + stops)
            case Seek(stop):
                self._go_to(stop)
            case a.Tick():
                self._hints.think()
        now = self._s.tab.now
        if self._is_address_behind and now >= self._address_is_free_at:
            self._s.router.show_address(f"{self._link}&review=1&at={self._stop}")
            self._stop_in_address = self._stop
            self._address_is_free_at = now + SECONDS_BETWEEN_ADDRESSES

    def draw(self) -> Frame:
        match, table = self._match, self._table
        title = msg("Review of {game}", game=match.game.title)
        back = f"go {self._link}" if self._link else "close"
        puzzle = msg("Make this a puzzle"), msg("Puzzle")
        room = div(id="room", class_="room review", data_game=match.game.id, inert=self.has_sheet)[
            div(class_="cloth"),
            header(class_="bar")[
                icon_control("leave", back, "back", msg("Back to the result"), msg("Back")),
                bar_title(msg("Review"), table.latest.progress),
                self._has_puzzles and icon_control("make-puzzle", "make-puzzle", "star", *puzzle),
            ],
            board(div(class_="still", inert=True)[table.look.board(table.scene_of(None))]),
            div(id="dock", class_="dock")[self._dock()],
        ]
        behind = self._address_is_free_at if self._is_address_behind else None
        dialog = self._aside.dialog.draw().content if self._aside.dialog else None
        wake_time = self._s.tab.now if self.is_thinking else behind
        return Frame("review", title, [room, dialog], wake_time)

    def _dock(self) -> Sequence[Node]:
        plan, made, table = self._hints.plan, self._made, self._table
        missed = (
            plan and made and table.look.missed(table.scene_of(plan.move.seat), plan.move, made)
        )
        return [
            div(class_="review-notes", role="status")[
                p(id="review-move")[sentence(self._stops[self._stop][1])],
                p(id="review-missed", class_="missed")[sentence(missed or "")],
            ],
            open_hands(table, range(len(self._match.seats))),
            div(class_="review-controls")[
                control("step-back", "step -1", key=",")[msg("Back")],
                input(
                    id="seek",
                    type="range",
                    max=len(self._stops) - 1,
                    value=self._stop,
                    aria_label=msg("Move"),
                    data_field="seek",
                ),
                control("step-on", "step 1", "primary", key=".", focus=True)[msg("Next")],
            ],
        ]
