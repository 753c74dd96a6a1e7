"""The line that says whose turn it is and what can be done."""

from game.core.english import count, verb_for, whom, whose
from game.core.phrases import listing
from game.uffda.rules import turns
from game.uffda.rules.branches import community_is_open, open_places
from game.uffda.rules.cards import card_name
from game.uffda.rules.state import State
from game.uffda.table import reminders
from game.uffda.table.draft import UffdaScene, last_drawn


def prompt(scene: UffdaScene) -> str:
    seat, state = scene.view
    if state.round_over:
        return "The round is over."
    if state.gift:
        catcher, offender = scene.name(state.gift.catcher), whom(scene.name(state.gift.offender))
        if state.gift.catcher == seat:
            return f"You caught {offender}! Choose a card to give."
        return f"{catcher} {verb_for(catcher, 'is', 'are')} choosing a card for {offender}."
    coached = reminders.is_easy_table(scene)
    if coached and reminders.unsaid_uffda(scene):
        return "One card left: say UFF-DA!"
    if seat != state.turn.seat:
        return _misfit(scene) or f"It’s {whose(scene.name(state.turn.seat))} turn."
    lays = turns.possible_lays(state)
    if chosen := scene.draft.chosen:
        if not any(card == chosen for card, _ in lays):
            return f"{card_name(chosen)} fits nowhere just now."
        if state.turn.stage == "drawn":
            return f"You drew {card_name(chosen)}. Lay it or keep it."
        return f"Lay {card_name(chosen)} on a glowing number."
    if turns.may_draw_or_pass(state):
        return _lay_or_draw(state, bool(lays))
    return "Lay the card you drew, or keep it." if lays else _finish(state, coached)


def describe(scene: UffdaScene) -> str:
    state, hand = scene.view.state, [f"{low} {high}" for low, high in sorted(scene.view.hand)]
    lines = [f"You hold {listing(hand)}."] if hand else []
    for index, branch in enumerate(state.branches):
        ends = listing([str(end.number) for end in branch.ends])
        if index == state.community:
            lines.append(
                f"Community: {ends}{'' if community_is_open(state) else ', not yet open'}."
            )
        else:
            coin, held = (
                "coin on" if branch.coin else "no coin",
                count(len(state.hands[index]), "card"),
            )
            said = ", has said UFF-DA!" if index in state.said else ""
            lines.append(f"{scene.name(index)}: {ends}, {coin}, {held}{said}.")
    return " ".join([*lines, f"{count(len(state.stock), 'card')} to draw."])


def _misfit(scene: UffdaScene) -> str:
    """With automatic calls such a draw ends the turn at once, so it is told until the next move."""
    (seat, state), card = scene.view, last_drawn(scene)
    if seat is None or not (card and state.settings.auto_calls) or scene.recent[-1][1].seat != seat:
        return ""
    fits = any(place.end.number in card for place in open_places(state, seat))
    return "" if fits else f"You drew {card_name(card)}, which doesn’t fit."


def _lay_or_draw(state: State, can_lay: bool) -> str:
    otherwise = "draw" if state.stock else "pass"
    if state.open_double:
        number = state.open_double.end.number
        if can_lay:
            return f"Fill the double {number}, or {otherwise}."
        return f"You have no {number} for the double: {otherwise}."
    return "Your turn: choose a card." if can_lay else f"Nothing fits, so {otherwise}."


def _finish(state: State, coached: bool) -> str:
    if coached and turns.coin_is_due(state):
        return "Put your coin on, then say NEXT."
    if coached and turns.may_take_coin(state):
        return "Take your coin off, then say NEXT."
    return "Say NEXT when you are done."
