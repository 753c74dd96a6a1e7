"""Playing cards."""

from functools import cache

from game.widgets.html import Element, Markup, b, span


@cache
def faces(*values: str | int) -> Markup:
    """What is printed on a card. Cached, because a table draws the same few again and again."""
    return Markup().join(map(_face, map(str, values)))


def _face(value: str) -> Element:
    """A number, a letter, or a colour's initial and a letter."""
    if value[1:].isalpha():
        return b(data_colour=value[0], translate="no")[value[1]]
    return b(data_face=value, translate="no")[value]


def card(*values: str | int, id: str | None = None, shape: str = "") -> Element:
    return span(id=id, class_=["card", shape])[faces(*values)]
