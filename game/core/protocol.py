"""All that passes between a host and a table's screen. `wire` writes any of it as JSON."""

from typing import Any, NamedTuple

from game.core.events import Event
from game.core.lesson import Step
from game.core.permissions import Actor
from game.core.rules import Outcome
from game.core.seats import Seat


class Seating(NamedTuple):
    """What an actor is told once. The seed is no part of it."""

    game: str
    seats: tuple[Seat, ...]
    options: dict[str, str]
    actor: Actor
    hands_are_open: bool
    has_undo: bool
    """Whether they can ever take a move back here."""


class Update(NamedTuple):
    views: dict[int | None, Any]
    """The public one under None, and each that the actor may see under its seat."""
    first_event: int
    """How many of the events already told still stand. An undo makes it fewer."""
    events: tuple[Event, ...]
    moves: int
    scores: tuple[int, ...]
    progress: str
    outcome: Outcome | None
    speed: str
    patience: int
    seconds_left: float | None
    is_timing_people: bool
    may_undo: bool
    lesson_step: Step | None
    refusal: str
    """Why the actor's last request was refused, said once."""
    is_timer_held: bool = False


class Submit(NamedTuple):
    move: str
    window: str | None
    """Of the view that the move was chosen from. A call needs none."""


class TakeBack(NamedTuple):
    pass


class HoldClock(NamedTuple):
    held: bool


class HoldTimer(NamedTuple):
    """From one who may not stop the clock, while their screen asks them something."""

    held: bool


class SetSpeed(NamedTuple):
    speed: str


class SetPatience(NamedTuple):
    times: int


Request = Submit | TakeBack | HoldClock | HoldTimer | SetSpeed | SetPatience
