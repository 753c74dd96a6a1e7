"""A branch's cards, free ends and lines. Each has a cell for the lanes and a spot for the star."""

from cmath import phase
from functools import lru_cache
from math import degrees

from game.core.messages import msg
from game.uffda.rules.cards import Card, is_double, other_number
from game.uffda.table.seating import HEIGHT, WIDTH
from game.uffda.table.spread import Spot, Spread
from game.uffda.table.tree import Cell
from game.widgets.cards import card
from game.widgets.controls import pictured, play_control
from game.widgets.html import Element, Markup, Node, span


def table_card_id(laid: Card) -> str:
    return f"laid-{laid[0]}{laid[1]}"


def position(at: complex) -> str:
    return f"--x:{at.real / WIDTH:.1%};--y:{at.imag / HEIGHT:.1%}"


@lru_cache(maxsize=256)
def laid_card(cell: Cell, spot: Spot, newest: bool, latest: bool) -> Element:
    """`newest` is on its branch, and `latest` on the whole table.

    The id is on a wrapper that is never turned, or the card would fly in askew.
    """
    assert cell.laid
    laid, inner = cell.laid.card, cell.laid.end.number
    style = f"{position(spot.at)};--turn:{degrees(phase(spot.way)):.0f}deg;--size:{spot.size:.2f}"
    if not cell.free_end:
        style += f";grid-area:{cell.row + 1}/{cell.column + 1}/span {cell.rows}"
    if cell.upper_rows:
        style += f";--upper:{cell.upper_rows};--lower:{cell.rows - cell.upper_rows}"
    kind = "fork" if cell.upper_rows else "outermost" if cell.free_end else "older"
    classes = ["piece", kind, spot.folded and "edge-on", newest and "newest", latest and "latest"]
    face = card(inner, other_number(laid, inner), shape="" if is_double(laid) else "lying")
    return span(id=table_card_id(laid), class_=classes, style=style, aria_hidden="true")[face]


@lru_cache(maxsize=128)
def free_end(
    id: str,
    cell: Cell,
    at: complex,
    last_card: Node,
    title: str,
    action: str,
    *,
    lit: bool,
    focus: bool,
    blocking: bool,
) -> Element:
    assert cell.free_end
    number = cell.free_end.number
    label = msg("{number}, on {branch}", number=number, branch=title)
    button = play_control(
        id,
        action,
        "tip",
        lit and "lit",
        blocking and "blocking",
        focus=focus,
        disabled=not action,
        tabindex=None if lit else -1,
        style=position(at),
    )[pictured(label, span(class_="free-end", data_face=str(number))[number])]
    area = f"grid-area:{cell.row + 1}/{cell.column + 1}/span 1/-1"
    return span(class_="twig", style=area)[last_card, button]


@lru_cache(maxsize=32)
def owner_marks(spread: Spread, face: Markup) -> Markup:
    """The owner's face beyond each free end, since forks stray far from their seat."""

    def beyond(end: complex) -> str:
        before = next(line[1] for line in spread.lines if line[-1] == end)
        return f"{position(end)};--turn:{degrees(phase(end - before)):.0f}deg"

    return Markup().join(span(class_="owner", style=beyond(end))[face] for end in spread.ends)


@lru_cache(maxsize=32)
def rails(spread: Spread, owned: bool = True) -> Markup:
    """A ribbon under the cards, and a trail of dots from there on to their owner."""

    def path(*points: complex) -> str:
        return "M" + " ".join(f"{at.real:.2f},{at.imag:.2f}" for at in points)

    nearest = min(spread.ends, key=lambda end: abs(end - spread.chair))
    to_go = spread.chair - nearest
    trail = path(nearest, spread.chair - to_go / abs(to_go) * min(1.3, abs(to_go)))
    return Markup(
        '<svg class="rails" viewBox="0 0 {} {}" preserveAspectRatio="none" aria-hidden="true">'
        '<path class="ribbon" d="{}"/><path class="trail" d="{}"/></svg>'
    ).format(WIDTH, HEIGHT, "".join(path(*line) for line in spread.lines), trail if owned else "")


def example(cards: str) -> Node:
    """A rulebook's picture."""
    pairs = (each.split("/") for each in cards.split())
    return [card(a, b, shape="" if a == b else "lying") for a, b in pairs]
