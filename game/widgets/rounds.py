"""What the looks of games with hands and rounds share."""

from collections.abc import Sequence
from typing import Any

from game.core.events import Event
from game.core.moves import Move
from game.core.rounds import DEAL
from game.widgets.scene import Animation, Draft, GameView, Look, Scene


class RoundsLook(Look[GameView, Draft]):
    """For a game whose view has a state with `round_over`."""

    def event_animations(self, view: GameView, event: Event) -> list[Animation]:
        return []

    def animations(self, scene: Scene[GameView, Draft], events: Sequence[Event]) -> list[Animation]:
        return [each for event in events for each in self.event_animations(scene.view, event)]

    def next_round(self, scene: Scene[Any, Draft]) -> Move | None:
        return DEAL if scene.view.state.round_over else None
