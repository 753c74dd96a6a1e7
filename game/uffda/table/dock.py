"""The person's own cards and buttons, and the catch buttons of a shared device."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.messages import msg
from game.core.moves import Move
from game.core.rounds import Dealt
from game.core.seats import people
from game.uffda.rules import calls, turns
from game.uffda.rules.cards import Card, card_name
from game.uffda.rules.events import CardLaid, Caught, Drew, DrewPenalty, Gave, Passed
from game.uffda.rules.state import State
from game.uffda.table import reminders
from game.uffda.table.draft import UffdaScene, last_drawn
from game.uffda.table.plates import CALL_NAMES
from game.widgets.cards import card, faces
from game.widgets.controls import flag, own_action, pictured, play_action, play_control, tap_action
from game.widgets.html import Element, Node, div, p, span, strong
from game.widgets.seats import seat_name
from game.widgets.verbatim import sentence

STOCK_ID = "stock"
_MARKS = {"new": msg("new"), "given": msg("penalty")}
_FORGOTTEN = {"uffda": msg("You forgot UFF-DA!"), "coin": msg("You forgot your coin.")}


def hand_card_id(card: Card) -> str:
    return f"held-{card[0]}{card[1]}"


def hand(scene: UffdaScene) -> Node:
    seat, state = scene.view
    assert seat is not None
    giving = state.gift is not None and state.gift.catcher == seat
    on_turn = scene.view.actor == seat and not giving
    playable = {card for card, _ in turns.possible_lays(state)} if on_turn else set()
    may_keep = state.settings.auto_calls and on_turn and state.turn.stage == "drawn"
    suffered = _penalties(scene)
    usable = set(scene.view.hand) if giving else playable
    return [
        held_cards(scene, usable, [given for _, given in suffered]),
        bool(suffered) and _penalty(scene, *suffered[0]),
        div(id="actions", class_="actions", data_row=True)[
            _stock(scene, on_turn, bool(playable)),
            giving and _give(scene),
            may_keep and play_control("keep", own_action(scene, "keep"), key="k")[msg("Keep it")],
            not state.settings.auto_calls and _calls(scene, seat, on_turn, bool(playable), giving),
        ],
    ]


def held_cards(scene: UffdaScene, usable: set[Card], given: Sequence[Card | None] = ()) -> Element:
    cards, chosen = sorted(scene.view.hand), scene.draft.chosen
    marks = {last_drawn(scene): "new"} | dict.fromkeys(given, "given")
    size = "crowded" if len(cards) > 16 else "many" if len(cards) > 8 else ""
    return div(
        id="hand",
        class_=["hand", size or "fanned", scene.view.actor == scene.view.seat and "awaited"],
        style=f"--held:{len(cards) or 1}",
        role="group",
        aria_label=msg("Your cards"),
        data_row=True,
    )[(_held_card(c, marks.get(c, ""), c in usable, c == chosen, not chosen) for c in cards)]


def _penalties(scene: UffdaScene) -> list[tuple[Caught, Card | None]]:
    """The person's own since they last played, however many turns ago, the latest first.

    There is no card while the catcher is choosing, or if there was none to draw.
    """
    seat, state = scene.view
    found, given = [], None
    for event in () if state.settings.auto_calls else scene.past():
        has_played = event.seat == seat and isinstance(event, CardLaid | Drew | Passed)
        if has_played or isinstance(event, Dealt):
            break
        if isinstance(event, Gave | DrewPenalty):
            given = event.card
        elif isinstance(event, Caught):
            if event.offender == seat:
                found.append((event, given))
            given = None
    return found


def _penalty(scene: UffdaScene, caught: Caught, given: Card | None) -> Element:
    return div(id="penalty", class_="penalty")[
        p[
            strong[sentence(msg("{who} caught you!", who=scene.name(caught.seat)))],
            sentence(_FORGOTTEN[caught.call]),
            given and [" ", msg("Penalty card: {card}.", card=card_name(given))],
        ],
        given and div(aria_hidden="true")[card(*given, shape="lying")],
    ]


def public_controls(scene: UffdaScene) -> Node:
    state, seats = scene.view.state, people(scene.seats)
    if state.settings.auto_calls or not seats:
        note = msg("{cards:# card|# cards} to draw", cards=len(state.stock))
        return div(class_="stock-note")[_piles(state), note]
    return div(id="catchers", class_="catchers", data_row=True, data_shared=True)[
        (div(class_="caller", data_seat=seat)[_public_calls(scene, seat)] for seat in seats)
    ]


def _public_calls(scene: UffdaScene, seat: int) -> Node:
    state, name = scene.view.state, seat_name(scene.name(seat))
    catch = play_control(f"catch-{seat}", _catch_action(state, seat), "catch", key=str(seat + 1))
    say = play_control(f"say-{seat}", play_action(Move(seat, "uffda")), "shout")
    # Whether they have said it or not, or the button would give away who forgot.
    may_say = len(state.hands[seat]) == 1
    return [catch[name, " ", msg("I catch!")], may_say and say[name, " ", CALL_NAMES["uffda"]]]


def _catch_action(state: State, seat: int) -> str:
    offences = calls.catchable(state, seat)
    return play_action(calls.catch_move(seat, offences[0]) if offences else Move(seat, "catch"))


@lru_cache(maxsize=128)
def _held_card(card: Card, mark: str, usable: bool, is_chosen: bool, focus: bool) -> Element:
    name = msg("{a} and {b}, {points:# point|# points}", a=card[0], b=card[1], points=sum(card))
    button = play_control(
        hand_card_id(card),
        tap_action("choose", card_name(card)),
        "card",
        usable and "usable",
        mark,
        focus=usable and focus,
        aria_pressed=flag(is_chosen),
        data_mark=_MARKS.get(mark),
    )
    name = msg("{card}, playable", card=name) if usable else name
    return button[pictured(name, faces(*card))]


def _piles(state: State) -> Element:
    """One stock, shown as the two piles of the published game (U4)."""
    left = len(state.stock)
    sizes = ((left + 1) // 2, left // 2)
    piles = (span(class_=["pile", not size and "empty"], style=f"--cards:{size}") for size in sizes)
    return span(id=STOCK_ID, class_="piles", aria_hidden="true")[piles]


def _stock(scene: UffdaScene, on_turn: bool, can_lay: bool) -> Element:
    state = scene.view.state
    verb, label = ("draw", msg("Draw")) if state.stock else ("pass", msg("Pass"))
    left = span(class_="left")[msg("{cards} left", cards=len(state.stock))]
    allowed = on_turn and turns.may_draw_or_pass(state)
    suggested = allowed and not can_lay
    action, emphasis = own_action(scene, verb), _emphasis(allowed, suggested)
    button = play_control("draw", action, "stock", emphasis, key="d", focus=suggested)
    return button[_piles(state), span[label, " ", left]]


def _give(scene: UffdaScene) -> Element:
    chosen = scene.draft.chosen
    args = (card_name(chosen),) if chosen else ()
    action = own_action(scene, "give", *args)
    emphasis = _emphasis(bool(chosen), bool(chosen))
    label = msg("Give {card}", card=card_name(chosen)) if chosen else msg("Give")
    return play_control("give", action, "wide", emphasis, key="g", focus=bool(chosen))[label]


def _calls(scene: UffdaScene, seat: int, on_turn: bool, can_lay: bool, giving: bool) -> Node:
    state, coached = scene.view.state, reminders.is_easy_table(scene)
    # Only an easy table points at what the published game expects you to remember.
    must_say = coached and reminders.unsaid_uffda(scene) is not None
    saying = play_action(Move(seat, "uffda"))
    say = play_control("say", saying, "shout", must_say and "urged", key="u")[CALL_NAMES["uffda"]]
    if giving:
        return say
    has_coin = state.branches[seat].coin
    coin_allowed = on_turn and (turns.may_take_coin(state) or turns.coin_is_due(state))
    coin = play_control(
        "coin",
        own_action(scene, "coin", "off" if has_coin else "on"),
        "coin-button",
        coached and coin_allowed and not can_lay and "urged",
        (not on_turn or state.turn.stage == "open") and "idle",
        key="c",
    )[span(class_="coin"), msg("Take coin") if has_coin else msg("Put coin")]
    may_end = on_turn and turns.may_end_turn(state)
    is_done, reminding = may_end and not can_lay, reminders.due_before_next(scene)
    ending = tap_action("remind") if reminding else own_action(scene, "next")
    end = play_control("next", ending, _emphasis(may_end, is_done), key="n", focus=is_done)
    catch = play_control("catch", _catch_action(state, seat), "catch", key="x")[msg("Catch!")]
    return [coin, say, catch, end[msg("NEXT")]]


def _emphasis(allowed: bool, suggested: bool) -> str:
    """A button that isn't allowed still answers a tap, with the reason."""
    return "primary" if suggested else "" if allowed else "idle"
