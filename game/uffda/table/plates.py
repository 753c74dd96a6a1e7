"""Who owns a branch: their face, name, cards and calls."""

from functools import lru_cache

from game.core.messages import msg
from game.core.phrases import with_sign
from game.core.rounds import Dealt
from game.core.seats import Seat
from game.uffda.rules.branches import community_is_open
from game.uffda.rules.events import Caught, CoinOff, SaidNext, SaidUffda
from game.uffda.table.draft import UffdaScene
from game.widgets.html import Markup, Node, div, fragment, span
from game.widgets.seats import avatar, bubble, fan, seat_classes, seat_name

CALL_NAMES = {"uffda": msg("UFF-DA!"), "coin": msg("COIN!")}
CAUGHT = msg("Caught!")


def pocket_id(seat: int) -> str:
    return f"pocket-{seat}"


def points_id(seat: int) -> str:
    return f"points-{seat}"


def plate(scene: UffdaScene, seat: int) -> Markup:
    state = scene.view.state
    total = sum(result.points[seat] for result in state.results) if state.results else None
    took_coin = not state.branches[seat].coin and any(
        isinstance(event, CoinOff) and event.seat == seat for _, event in scene.recent
    )
    owner = _owner(seat, scene.seats[seat], _tag(scene, seat), total, len(state.hands[seat]))
    classes = tuple(seat_classes(scene.seats[seat], seat == scene.view.actor))
    calls = _bubble(scene, seat)
    if state.round_over:
        points = span(id=points_id(seat), class_="round-points", aria_hidden="true")
        calls = [calls, points[with_sign(state.results[-1].points[seat])]]
    return _plate(seat, classes, owner, took_coin, Markup(fragment[calls]) if calls else None)


@lru_cache(maxsize=32)
def _plate(
    seat: int, classes: tuple[str | bool, ...], owner: Markup, took_coin: bool, calls: Markup | None
) -> Markup:
    coin = took_coin and span(id=pocket_id(seat), class_="coin pocketed")
    return Markup(div(id=f"seat-{seat}", class_=list(classes))[owner, coin, calls])


def community_plate(scene: UffdaScene) -> Markup:
    return _community(community_is_open(scene.view.state))


@lru_cache(maxsize=2)
def _community(is_open: bool) -> Markup:
    note = span(class_="note")[msg("open to all") if is_open else msg("opens later")]
    return Markup(div(class_="seat community")[seat_name(msg("Community")), note])


@lru_cache(maxsize=64)
def _owner(number: int, seat: Seat, tag: str, total: int | None, held: int) -> Markup:
    note = total is not None and span(class_="note")[msg("{points:# pt|# pts}", points=total)]
    parts = fragment[
        avatar(number, seat),
        seat_name(seat.name),
        fan(number, held),
        span(class_=["said", tag is CAUGHT and "caught"])[tag] if tag else note,
    ]
    return Markup(parts)


def _tag(scene: UffdaScene, seat: int) -> str:
    """It stands in place of the seat's points."""
    if scene.view.state.round_over:
        return ""
    if seat in scene.view.state.said:
        return CALL_NAMES["uffda"]
    for _, event in reversed(scene.recent):
        if isinstance(event, Caught) and event.offender == seat:
            return CAUGHT
        if isinstance(event, Dealt):
            break
    return ""


def _bubble(scene: UffdaScene, seat: int) -> Node:
    """The seat's latest call. A NEXT doesn't cut short the shout that came just before it."""
    state, quiet = scene.view.state, None
    if state.round_over and state.results[-1].winner == seat:
        return span(class_="bubble loud out", aria_hidden="true")[msg("Out!")]
    for number, event in reversed(scene.recent):
        if isinstance(event, Caught) and seat in event.callers:
            shout = msg("Double UFF-DA!") if event.catching_back else CALL_NAMES[event.call]
            return [bubble(number * 10 + seat, shout), quiet]
        if event.seat == seat and isinstance(event, SaidUffda):
            return [bubble(number * 10 + seat, CALL_NAMES["uffda"]), quiet]
        if event.seat == seat and isinstance(event, SaidNext) and quiet is None:
            quiet = bubble(number * 10 + seat, msg("Next"), loud=False)
    return quiet
