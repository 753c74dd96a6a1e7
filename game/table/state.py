"""What this device knows of a table, which is only what its host has told it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any
from zlib import crc32

from game.catalog import find_game
from game.core.bots import Situation
from game.core.events import Event
from game.core.game import Game
from game.core.names import as_name
from game.core.protocol import Seating, Update
from game.core.rules import Duty, Words
from game.widgets.scene import Scene, look_of

RECENT_EVENTS = 10
EVENTS_FOR_THE_NEWS = 8
"""Some have nothing to tell."""


class TableState:
    def __init__(
        self, seating: Seating, first: Update, words: Words, game: Game | None = None
    ) -> None:
        """`game` is for one that the catalog doesn't list, such as a puzzle."""
        self.game = game or find_game(seating.game)
        self.rules = self.game.rules
        self.look = look_of(self.game)
        self.seats = seating.seats
        self.names = [as_name(seat.name) for seat in seating.seats]
        self.options = seating.options
        self.hands_are_open = seating.hands_are_open
        self.has_undo = seating.has_undo
        self.permissions = seating.actor.permissions
        self.people = seating.actor.seats
        """The seats that are played from this device."""
        self.viewer = self.people[0] if len(self.people) == 1 else None
        """The seat whose cards are on screen."""
        self.words = words
        self.refusal = ""
        """Why the last thing that was tried here can't be done."""
        self.lingers = False
        """The viewer's turn ended as they drew, so the curtain waits until they have looked."""
        self._has_just_drawn = False
        self._drafts: defaultdict[int | None, Any] = defaultdict(self.look.first_draft)
        self._name = crc32(ascii([self.game.id, *sorted(self.options.items())]).encode())
        """So that a puzzle doesn't take on the way that another's cards were turned."""
        self.latest = first
        self._events = list(first.events)
        self._events_before_opening = len(first.events)

    def receive(self, update: Update) -> None:
        self.latest, self.refusal = update, update.refusal or self.refusal
        self._events[update.first_event :] = update.events
        self._has_just_drawn |= any(
            event.secret is not None and event.known_to == (self.viewer,) for event in update.events
        )

    @property
    def draft(self) -> Any:
        """The viewer's own, which nobody else's taps can touch."""
        return self._drafts[self.viewer]

    @draft.setter
    def draft(self, draft: Any) -> None:
        self._drafts[self.viewer] = draft

    @property
    def arrangements(self) -> dict[str, str]:
        """How each person here holds their cards."""
        held = {seat: self.look.arrangement(self._drafts[seat]) for seat in self.people}
        return {f"{self._name} {seat}": text for seat, text in held.items() if text}

    def arrange(self, arrangements: Mapping[str, str]) -> None:
        for seat in self.people:
            if text := arrangements.get(f"{self._name} {seat}"):
                scene = self.scene_of(seat)._replace(draft=self._drafts[seat])
                self._drafts[seat] = self.look.arranged(scene, text)

    @property
    def event_count(self) -> int:
        return len(self._events)

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        return [event.seen_by(seat) for event in self._events[max(0, since) :]]

    def story(self, since: int) -> list[str]:
        told = (self.rules.tell(event, self.names) for event in self.events(self.viewer, since))
        return [line for line in told if line]

    def news(self) -> str:
        """The story's last line. Only that one is worded, since every frame shows it."""
        latest = islice(self._past(), EVENTS_FOR_THE_NEWS)
        return next(filter(None, (self.rules.tell(event, self.names) for event in latest)), "")

    def window_of(self, seat: int) -> str:
        views = self.latest.views
        return str(views.get(seat, views[None]).window)

    def scene(self) -> Scene[Any, Any]:
        first = max(self._events_before_opening, self.event_count - RECENT_EVENTS)
        recent = list(enumerate(self.events(self.viewer, first), first))
        referee = Duty.REFEREE in self.permissions.duties
        view = self.latest.views[self.viewer]
        scene = Scene(
            view, self.draft, self.seats, recent, self.words, self.options, referee, past=self._past
        )
        is_guest = scene.has_guests and Duty.EVERYONE not in self.permissions.duties
        return scene._replace(speaks_for_all=False) if is_guest else scene

    def scene_of(self, seat: int | None) -> Scene[Any, Any]:
        return self.scene()._replace(view=self.latest.views[seat])

    def _past(self) -> Iterator[Event]:
        return (event.seen_by(self.viewer) for event in reversed(self._events))

    def situation(self, seat: int) -> Situation[Any]:
        """For the adviser, who sees only what the seat does."""
        view, moves = self.latest.views[seat], self.latest.moves
        return Situation(view, lambda: self.events(seat), self.words, 0, moves)

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1

    @property
    def awaited(self) -> int | None:
        """The person whom the curtain waits for, if it is down."""
        actor: int | None = self.latest.views[None].actor
        return actor if actor in self.people and actor != self.viewer and not self.lingers else None

    def move_curtain(self, seat: int | None) -> None:
        """Lifts it for that seat, or with None drops it."""
        if self.is_shared and seat in (None, self.awaited):
            self.viewer, self.lingers = seat, False

    def settle(self) -> bool:
        """Brings the curtain and the draft up to date. Returns whether the clock should wait."""
        actor = self.latest.views[None].actor
        passed_on = self.is_shared and not self.hands_are_open and actor not in (None, self.viewer)
        self.lingers = passed_on and (self.lingers or self._has_just_drawn)
        self._has_just_drawn = False
        if actor != self.viewer and not self.lingers:
            self.move_curtain(None)
        if self.hands_are_open and self.awaited is not None:
            self.viewer = self.awaited
        scene = self.scene()
        self.draft = self.look.settle(scene)
        return self.lingers or self.awaited is not None or self.look.holds_clock(scene)
