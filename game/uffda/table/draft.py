"""What the person has picked or been told, which is no part of the game's state."""

from typing import NamedTuple

from game.uffda.rules.cards import Card
from game.uffda.rules.state import Call
from game.uffda.rules.views import View
from game.widgets.scene import Scene


class Reminder(NamedTuple):
    seat: int
    call: Call
    turn: int


class Draft(NamedTuple):
    chosen: Card | None = None
    window: str = ""
    """The opportunity in which the card was chosen."""
    reminders: tuple[Reminder, ...] = ()


UffdaScene = Scene[View, Draft]
