"""One thing to print."""

from collections.abc import Sequence
from typing import NamedTuple

from game.widgets.html import Node


class Printable(NamedTuple):
    name: str
    title: str
    label: str
    """What the index calls it."""
    content: Node
    sheets: int = 1
    cards: Sequence[int] = ()
    """For a deck, how many are on each sheet. Its content is then a list of the sheets."""

    @property
    def file(self) -> str:
        return f"print-{self.name}.html"
