"""What the looks of games with hands and rounds share."""

from typing import Any

from game.core.moves import Move
from game.core.rounds import DEAL
from game.widgets.scene import Draft, GameView, Look, Scene


class RoundsLook(Look[GameView, Draft]):
    """For a game whose view has a state with `round_over`."""

    def next_round(self, scene: Scene[Any, Draft]) -> Move | None:
        return DEAL if scene.view.state.round_over else None
