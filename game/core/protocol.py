"""All that passes between a host and a table's screen. `codec` writes any of it as JSON."""

from typing import Any, NamedTuple

from game.core.codec import decode, tagged
from game.core.events import Event
from game.core.game import Game
from game.core.lesson import Step
from game.core.match import Match
from game.core.messages import Text
from game.core.permissions import Actor
from game.core.rules import Outcome
from game.core.seats import HUMAN, Seat, seat_players

_VIEW_TYPES: dict[str, type] = {}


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
    progress: Text
    outcome: Outcome | None
    speed: str
    patience: int
    seconds_left: float | None
    is_timing_people: bool
    may_undo: bool
    lesson_step: Step | None
    refusal: Text
    """Why the actor's last request was refused, said once."""
    is_timer_held: bool = False


def view_type(game: Game, seating: Seating) -> type:
    """A game needn't declare it, since any deal shows it."""
    if game.id not in _VIEW_TYPES:
        _VIEW_TYPES[game.id] = type(
            Match(game, seat_players([HUMAN] * len(seating.seats)), seating.options).view(None)
        )
    return _VIEW_TYPES[game.id]


def with_views(update: Update, kind: type) -> Update:
    """Decoding an update leaves its views as JSON, since their type is the game's."""
    return update._replace(views={seat: decode(kind, view) for seat, view in update.views.items()})


@tagged("submit")
class Submit(NamedTuple):
    move: str
    window: str | None
    """Of the view that the move was chosen from. A call needs none."""


@tagged("take-back")
class TakeBack(NamedTuple):
    pass


@tagged("hold-clock")
class HoldClock(NamedTuple):
    held: bool


@tagged("hold-timer")
class HoldTimer(NamedTuple):
    """From one who may not stop the clock, while their screen asks them something."""

    held: bool


@tagged("speed")
class SetSpeed(NamedTuple):
    speed: str


@tagged("patience")
class SetPatience(NamedTuple):
    times: int


Request = Submit | TakeBack | HoldClock | HoldTimer | SetSpeed | SetPatience
