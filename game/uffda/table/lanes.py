"""The board: the centre card, and a lane for each branch."""

from functools import lru_cache

from htpy import Element, Node, div, fragment, section, span
from markupsafe import Markup

from game.core.english import count, signed, whose
from game.core.moves import Move
from game.core.seats import Seat
from game.uffda.rules import turns
from game.uffda.rules.branches import community_is_open, lay_args
from game.uffda.rules.cards import Card, card_name, is_double, other_number
from game.uffda.rules.events import Caught, SaidNext, SaidUffda
from game.uffda.rules.state import Laid, Place
from game.uffda.rules.story import CALL_NAMES
from game.uffda.table.draft import UffdaScene
from game.uffda.table.tree import Cell, lay_out
from game.widgets.cards import card, card_count
from game.widgets.controls import pictured, play_action, play_control
from game.widgets.seats import avatar, bubble, seat_name

# A column's narrowest and widest, in lane heights. Older cards fold up to the narrowest.
CARD_COLUMN = (0.13, 1.36)
DOUBLE_COLUMN = (0.95, 1.36)
END_COLUMN = (2.4, 2.4)


def table_card_id(laid: Card) -> str:
    return f"laid-{laid[0]}{laid[1]}"


def board(scene: UffdaScene) -> Element:
    state, chosen = scene.view.state, scene.draft.chosen
    trees = [lay_out(branch, state.centre) for branch in state.branches]
    rows = sum(cells[0].rows for cells in trees)
    width = max(sum(narrowest for narrowest, _ in _columns(cells)) for cells in trees)
    choosing = chosen is not None and not state.gift
    lit = [place for held, place in turns.possible_lays(state) if held == chosen and choosing]
    return div(
        id="branches",
        class_=["branches", choosing and "choosing"],
        style=f"--rows:{rows};--lanes:{len(trees)};--width:{width:.2f}",
        data_row=True,
    )[
        div(class_="hub", role="img", aria_label=f"Centre card {card_name(state.centre)}")[
            card(*state.centre)
        ],
        div(class_="lanes")[(_lane(scene, *lane, lit) for lane in enumerate(trees))],
    ]


def _columns(cells: list[Cell]) -> list[tuple[float, float]]:
    doubles = {cell.column for cell in cells if cell.upper_rows}
    last = max(cell.column for cell in cells)
    return [*(DOUBLE_COLUMN if at in doubles else CARD_COLUMN for at in range(last)), END_COLUMN]


def _branch_title(scene: UffdaScene, index: int) -> str:
    community = index == scene.view.state.community
    return f"{'the Community' if community else whose(scene.name(index))} branch"


def _lane(scene: UffdaScene, index: int, cells: list[Cell], lit: list[Place]) -> Element:
    view, state = scene.view, scene.view.state
    community, coin = index == state.community, state.branches[index].coin
    columns = " ".join(f"minmax({low}em,{high}em)" for low, high in _columns(cells))
    classes = [
        "lane",
        index == view.actor and "acting",
        index == view.seat and "own",
        community and not community_is_open(state) and "shut",
    ]
    return section(
        id=f"lane-{index}",
        class_=classes,
        style=f"--span:{cells[0].rows}",
        aria_label=_branch_title(scene, index),
    )[
        _community_plate(scene) if community else _plate(scene, index),
        span(class_="coin-place", role="img", aria_label="Coin on" if coin else "No coin")[
            coin and span(id=f"coin-{index}", class_="coin")
        ],
        div(class_="tree", style=f"grid-template-columns:{columns}")[
            (
                _tip(scene, Place(index, cell.free_end), cell, lit)
                if cell.free_end
                else _older_card(cell)
                for cell in cells
            )
        ],
    ]


def _plate(scene: UffdaScene, seat: int) -> Element:
    state = scene.view.state
    said = seat in state.said and not state.round_over
    total = sum(result.points[seat] for result in state.results) if state.results else None
    owner = _owner(seat, scene.seats[seat], said, total, len(state.hands[seat]))
    return div(class_="plate")[owner, _bubble(scene, seat)]


@lru_cache(maxsize=64)
def _owner(number: int, seat: Seat, said: bool, total: int | None, held: int) -> Markup:
    note = total is not None and span(class_="total")[f"{signed(total)} pts"]
    parts = fragment[
        avatar(number, seat),
        span(class_="plate-text")[
            seat_name(seat.name), span(class_="said")["UFF-DA!"] if said else note
        ],
        span(role="img", aria_label=count(held, "card"))[card_count(held, f"count-{number}")],
    ]
    return Markup(parts)


def _community_plate(scene: UffdaScene) -> Element:
    note = "open to all" if community_is_open(scene.view.state) else "opens later"
    return div(class_="plate community")[
        span(class_="plate-text")[seat_name("Community"), span(class_="total")[note]]
    ]


def _bubble(scene: UffdaScene, seat: int) -> Node:
    """The seat's latest call. A NEXT doesn't cut short the shout that came just before it."""
    quiet = None
    for number, event in reversed(scene.recent):
        if isinstance(event, Caught) and seat in event.callers:
            double = "Double " if event.catching_back else ""
            return [bubble(number * 10 + seat, double + CALL_NAMES[event.call]), quiet]
        if event.seat == seat and isinstance(event, SaidUffda):
            return [bubble(number * 10 + seat, CALL_NAMES["uffda"]), quiet]
        if event.seat == seat and isinstance(event, SaidNext) and quiet is None:
            quiet = bubble(number * 10 + seat, "Next", loud=False)
    return quiet


@lru_cache(maxsize=128)
def _laid_card(laid: Laid) -> Markup:
    inner = laid.end.number
    shape = "" if is_double(laid.card) else "lying"
    return Markup(
        card(inner, other_number(laid.card, inner), id=table_card_id(laid.card), shape=shape)
    )


@lru_cache(maxsize=512)
def _older_card(cell: Cell) -> Markup:
    assert cell.laid
    style = f"grid-area:{cell.row + 1}/{cell.column + 1}/span {cell.rows}"
    if cell.upper_rows:
        style += f";--upper:{cell.upper_rows};--lower:{cell.rows - cell.upper_rows}"
    kind = "fork" if cell.upper_rows else "older"
    return Markup(span(class_=kind, style=style, aria_hidden="true")[_laid_card(cell.laid)])


def _tip(scene: UffdaScene, place: Place, cell: Cell, lit: list[Place]) -> Markup:
    (seat, state), chosen = scene.view, scene.draft.chosen
    action = ""
    if seat is not None and chosen and not state.gift:
        move = Move(seat, "lay", lay_args(state, chosen, place))
        action = play_action(move, scene.view.window)
    title = _branch_title(scene, place.branch)
    return _tip_button(place, cell, action, place in lit, place == state.open_double, title)


@lru_cache(maxsize=128)
def _tip_button(
    place: Place, cell: Cell, action: str, lit: bool, blocking: bool, title: str
) -> Markup:
    end = place.end
    button = play_control(
        f"end-{place.branch}-{cell.row}",
        action,
        "tip",
        lit and "lit",
        blocking and "blocking",
        focus=lit,
        disabled=not action,
        tabindex=None if lit else -1,
        style=f"grid-area:{cell.row + 1}/{cell.column + 1}/span 1/-1",
    )[
        pictured(
            f"{end.number}, on {title}",
            _laid_card(cell.laid) if cell.laid else None,
            span(class_="free-end", data_face=str(end.number))[end.number],
        )
    ]
    return Markup(button)
