"""What the people at the table are in the middle of. None of it is part of the game's state."""

from typing import NamedTuple

from game.core.seats import people
from game.names_or_stuff.rules.views import View
from game.widgets.scene import Scene


class CallCheck(NamedTuple):
    """Asked of a caller before their word is called."""

    suggestion: str
    """The listed word that they may have meant, if there is one."""
    may_count: bool
    """Whether they decide alone that their own word counts (N17)."""


class Draft(NamedTuple):
    typed: str = ""
    rewrites: int = 0
    question: CallCheck | None = None
    pointed: int | None = None
    """The first of the two cards of a spoken answer."""
    challenging: bool = False
    challenger: int | None = None
    awarding: int | None = None
    """The team whose word the teacher is naming."""
    revealed: bool = False
    window: str = ""
    had_claim: bool = False

    def rewritten(self, text: str = "") -> "Draft":
        return self._replace(typed=text, rewrites=self.rewrites + 1)


RaceScene = Scene[View, Draft]


def caller(scene: RaceScene) -> int | None:
    """The person whose answer the field and the cards would take."""
    claim = scene.view.state.claim
    return claim if claim in people(scene.seats) else scene.view.seat


def has_claim(scene: RaceScene) -> bool:
    return scene.view.state.claim in people(scene.seats)
