"""A guided first game: a set deal, played through the real rules to a script."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.messages import Text


class Step(NamedTuple):
    move: str
    """As a player would make it, with no stamp. Seat 0 is the learner, and seat 1 a bot."""
    text: Text = ""
    """What the learner is told. With none, the last text stays."""
    points_at: tuple[str, ...] = ()
    """The ids of the controls to light up."""


class Lesson(NamedTuple):
    options: Mapping[str, str]
    deal: str
    steps: tuple[Step, ...]
    moral: str
    """What is left to know, said at the end."""
