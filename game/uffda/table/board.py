"""The board: the centre card and the branches, which the styles show as lanes or as a star."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.core.messages import msg
from game.core.seats import HUMAN
from game.uffda.rules import turns
from game.uffda.rules.branches import SECOND_SIDE, community_is_open, lay_args
from game.uffda.rules.cards import Card, card_name
from game.uffda.rules.state import Branch, Place
from game.uffda.table import pieces, plates
from game.uffda.table.draft import UffdaScene, last_laid
from game.uffda.table.seating import HUB, side_of
from game.uffda.table.spread import Spread, spread_out
from game.uffda.table.tree import Cell, lay_out
from game.widgets.cards import card
from game.widgets.controls import own_action
from game.widgets.html import Element, Markup, Node, div, section, span
from game.widgets.seats import avatar

# A column's narrowest and widest, in lane heights. Older cards fold up to the narrowest.
CARD_COLUMN = (0.1, 1.15)
DOUBLE_COLUMN = (0.8, 1.15)
END_COLUMN = (2.2, 2.2)
# What a 360×640 phone has room for, in rows of 44 px.
PHONE_ROWS, PHONE_WIDTH = 9, 4.4
FEW_PLAYERS = 4

Classes = tuple[str | bool, ...]
Tree = tuple[Element | Markup | None, ...]


class Lane(NamedTuple):
    branch: int
    cells: tuple[Cell, ...]
    spread: Spread
    columns: str
    width: float
    folded: bool = False
    """Whether a phone shows only its free ends, side by side."""

    @property
    def rows(self) -> int:
        return self.cells[0].rows

    @property
    def phone_rows(self) -> int:
        return 1 if self.folded else self.rows


def board(scene: UffdaScene) -> Element:
    state = scene.view.state
    return board_of(scene, _lanes(state.branches, state.centre, _nearest_seat(scene)), _lane)


def board_of(
    scene: UffdaScene, lanes: list[Lane], draw: Callable[[UffdaScene, Lane, list[Place]], Element]
) -> Element:
    """`draw` is told the places that take the chosen card."""
    state, chosen = scene.view.state, scene.draft.chosen
    choosing = chosen is not None and not state.gift
    lit = [place for held, place in turns.possible_lays(state) if held == chosen and choosing]
    lit_rows = sum(
        min(lane.phone_rows, sum(at.branch == lane.branch for at in lit)) for lane in lanes
    )
    sizes = (
        f"--rows:{sum(lane.rows for lane in lanes)};"
        f"--phone-rows:{sum(lane.phone_rows for lane in lanes)};--lit-rows:{lit_rows};"
        f"--phone-width:{max(END_COLUMN[0] if lane.folded else lane.width for lane in lanes):.2f};"
        f"--width:{max(lane.width for lane in lanes):.2f};{pieces.position(HUB)}"
    )
    few = state.players <= FEW_PLAYERS
    classes = ["branches", choosing and "choosing", state.round_over and "finished", few and "few"]
    return div(id="branches", class_=classes, style=sizes, data_row=True)[
        _hub(state.centre), div(class_="lanes")[(draw(scene, lane, lit) for lane in lanes)]
    ]


@lru_cache(maxsize=2)
def _hub(centre: Card) -> Element:
    label = msg("Centre card {card}", card=card_name(centre))
    return div(class_="hub", role="img", aria_label=label)[card(*centre)]


@lru_cache(maxsize=16)
def branch_title(owner: str | None) -> str:
    if owner is None:
        return msg("the Community branch")
    return msg("{owner:whose} branch", owner=owner)


def _nearest_seat(scene: UffdaScene) -> int:
    """Behind the curtain, the table is already turned to whoever takes the device next."""
    seat, state = scene.view
    if seat is not None:
        return seat
    coming = state.clockwise_from(state.gift.catcher if state.gift else state.turn.seat)
    here = (each for each in coming if scene.seats[each].player == HUMAN)
    return 0 if scene.has_guests else next(here, 0)


@lru_cache(maxsize=2)
def _lanes(branches: tuple[Branch, ...], centre: Card, nearest: int) -> list[Lane]:
    """From the top of a phone down: the Community's, then in order of play to the nearest."""
    players = len(branches) - 1
    order = [*((nearest + step) % players for step in range(players)), players]
    trees = [lay_out(branches[index], centre) for index in order]
    own, *others, community = map(lane_of, order, trees, spread_out(trees))
    return folded_to_fit([community, *others, own], PHONE_ROWS, PHONE_WIDTH)


def lane_of(branch: int, cells: tuple[Cell, ...], spread: Spread) -> Lane:
    doubles = {cell.column for cell in cells if cell.upper_rows}
    last = max(cell.column for cell in cells)
    columns = [*(DOUBLE_COLUMN if at in doubles else CARD_COLUMN for at in range(last)), END_COLUMN]
    template = " ".join(f"minmax({low}em,{high}em)" for low, high in columns)
    return Lane(branch, cells, spread, template, sum(low for low, _ in columns))


def folded_to_fit(lanes: list[Lane], rows: int, width: float) -> list[Lane]:
    lanes = [lane._replace(folded=lane.width > width) for lane in lanes]
    while sum(lane.phone_rows for lane in lanes) > rows:
        tallest = max(lanes, key=lambda lane: lane.phone_rows)
        lanes[lanes.index(tallest)] = tallest._replace(folded=True)
    return lanes


def _lane(scene: UffdaScene, lane: Lane, lit: list[Place]) -> Element:
    view, state, index = scene.view, scene.view.state, lane.branch
    community, coin = index == state.community, state.branches[index].coin
    is_shut = community and not community_is_open(state)
    title = branch_title(None if community else scene.name(index))
    classes = (index == view.actor and "on-turn", index == view.seat and "own", is_shut and "shut")
    plate = plates.community_plate(is_shut) if community else plates.plate(scene, index)
    parts = tree_of(scene, lane, title, lit)
    if not community and state.players > FEW_PLAYERS:
        parts = (pieces.owner_marks(lane.spread, avatar(index, scene.seats[index])), *parts)
    return _section(lane, classes, title, plate, parts, coin, community)


@lru_cache(maxsize=32)
def _section(
    lane: Lane, classes: Classes, title: str, plate: Node, tree: Tree, coin: bool, community: bool
) -> Element:
    """Cached whole, because a tap leaves most lanes as they were."""
    index, spread = lane.branch, lane.spread
    coin_at, coin_label = pieces.position(spread.coin), msg("Coin on") if coin else msg("No coin")
    return section(
        id=f"lane-{index}",
        class_=["lane", lane.folded and "folded", *classes],
        style=f"--span:{lane.rows};{pieces.position(spread.chair)}",
        data_seat=None if community else str(index),
        data_side=side_of(spread.chair),
        aria_label=title,
    )[
        pieces.rails(spread),
        plate,
        span(class_="coin-place", style=coin_at, role="img", aria_label=coin_label)[
            coin and span(id=f"coin-{index}", class_="coin")
        ],
        div(class_="tree", style=f"grid-template-columns:{lane.columns}")[tree],
    ]


def tree_of(scene: UffdaScene, lane: Lane, title: str, lit: list[Place]) -> Tree:
    (seat, state), spots = scene.view, dict(lane.spread.cards)
    # The keyboard starts on one's own branch, if the card fits there.
    starts_here = lane.branch == seat or all(place.branch != seat for place in lit)
    branch, parts, end_before = state.branches[lane.branch], [], None
    for cell in lane.cells:
        part = None
        if cell.laid:
            laid = cell.laid.card
            newest = cell.laid == branch.laid[-1]
            part = pieces.laid_card(cell, spots[laid], newest, laid == last_laid(state))
        if cell.free_end:
            place = Place(lane.branch, cell.free_end)
            is_second_side, end_before = cell.free_end == end_before, cell.free_end
            # By the rules' order, so that a lesson finds an end whichever side was filled first.
            number = branch.ends.index(cell.free_end) + (1 if is_second_side else 0)
            part = pieces.free_end(
                f"end-{lane.branch}-{number}",
                cell,
                lane.spread.ends[cell.row],
                part,
                title,
                _lay_action(scene, place, is_second_side),
                lit=place in lit,
                focus=starts_here and place in lit,
                blocking=place == state.open_double,
            )
        parts.append(part)
    return tuple(parts)


def _lay_action(scene: UffdaScene, place: Place, is_second_side: bool) -> str:
    state, chosen = scene.view.state, scene.draft.chosen
    if not chosen or state.gift:
        return ""
    side = [SECOND_SIDE] if is_second_side else []
    return own_action(scene, "lay", *lay_args(state, chosen, place), *side)
