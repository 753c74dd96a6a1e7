"""Cards for paper, full-size and small."""

from game.widgets.html import Element, Node, b, div, path, span, svg


def cutout(label: str, *parts: Node) -> Element:
    return div(class_="cutout", role="img", aria_label=label)[parts]


def end(*parts: Node, colour: str | None = None) -> Element:
    """A card's second end is upside down, so it reads once the card is turned."""
    return div(class_="end", data_colour=colour)[parts]


def mini(*parts: Node, shape: str = "", colour: str | None = None) -> Element:
    """A small card, for an example."""
    return span(class_=["mini", shape], data_colour=colour)[parts]


def numeral(number: int) -> Element:
    return b(class_=[number in (6, 9) and "underlined"], data_face=str(number))[number]


def mark(kind: str, width: int, height: int, outline: str, fill: str | None = None) -> Element:
    """A small drawing. It is SVG because browsers don't print backgrounds."""
    return svg(class_=kind, viewBox=f"0 0 {width} {height}", fill=fill)[path(d=outline)]
