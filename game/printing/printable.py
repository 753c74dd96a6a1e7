"""One thing to print."""

from typing import NamedTuple

from htpy import Node


class Printable(NamedTuple):
    name: str
    title: str
    label: str
    """What the index calls it."""
    content: Node
    sheets: int = 1

    @property
    def file(self) -> str:
        return f"print-{self.name}.html"
