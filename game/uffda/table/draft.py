"""What the person has picked or been told, which is no part of the game's state."""

from typing import NamedTuple

from game.core.rounds import Dealt
from game.uffda.rules.cards import Card
from game.uffda.rules.events import CardLaid, Drew, DrewPenalty, Passed
from game.uffda.rules.state import Call, State
from game.uffda.rules.views import View
from game.widgets.scene import Scene


class Draft(NamedTuple):
    chosen: Card | None = None
    window: str = ""
    """The opportunity in which the card was chosen."""
    reminders: tuple[tuple[Call, int], ...] = ()
    """Each call that they were reminded of, and in which turn."""


UffdaScene = Scene[View, Draft]


def last_drawn(scene: UffdaScene) -> Card | None:
    """The card that the person has lately drawn, until they next lay one or pass."""
    for _, event in reversed(scene.recent):
        own = event.seat == scene.view.seat
        if own and isinstance(event, Drew | DrewPenalty):
            return event.card
        if isinstance(event, Dealt) or (own and isinstance(event, CardLaid | Passed)):
            break
    return None


def last_laid(state: State) -> Card | None:
    """In this turn, or in the one that ended the round."""
    laid_on = state.turn.laid_on
    return state.branches[laid_on[-1]].laid[-1].card if laid_on else None
