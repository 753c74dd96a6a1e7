"""What the table says: whose turn it is and what can be done, how things stand, and hints."""

from collections.abc import Sequence

from game.core.messages import msg, sentences
from game.core.moves import Move
from game.core.phrases import commas, listing
from game.uffda.rules import turns
from game.uffda.rules.branches import community_is_open, open_places, parse_lay
from game.uffda.rules.cards import Card, card_name, is_double, parse_card
from game.uffda.rules.state import State
from game.uffda.table import reminders
from game.uffda.table.board import branch_title
from game.uffda.table.draft import Draft, UffdaScene, last_drawn
from game.widgets.scene import Advice

_PLAIN_ADVICE = {
    "draw": (msg("The stock may be your best friend."), msg("Draw a card.")),
    "pass": (msg("You need not lay anything."), msg("Pass.")),
    "keep": (msg("You need not lay it."), msg("Keep the card.")),
    "coin on": (msg("Look at your coin."), msg("Put your coin on.")),
    "coin off": (msg("Look at your coin."), msg("Take your coin off.")),
    "next": (msg("There is one word left to say."), msg("Say NEXT.")),
    "uffda": (msg("Count your cards."), msg("Say UFF-DA!")),
}


def prompt(scene: UffdaScene) -> str:
    seat, state = scene.view
    if state.round_over:
        return msg("The round is over.")
    if state.gift:
        catcher, offender = scene.name(state.gift.catcher), scene.name(state.gift.offender)
        if state.gift.catcher == seat:
            return msg("You caught {other:whom}! Choose a card to give.", other=offender)
        return msg(
            "{who:# is|# are} choosing a card for {other:whom}.", who=catcher, other=offender
        )
    coached = reminders.is_easy_table(scene)
    if coached and reminders.unsaid_uffda(scene):
        return msg("One card left: say UFF-DA!")
    if seat != state.turn.seat:
        return _misfit(scene) or msg("It’s {who:whose} turn.", who=scene.name(state.turn.seat))
    lays = turns.possible_lays(state)
    if chosen := scene.draft.chosen:
        if not any(card == chosen for card, _ in lays):
            return msg("{card} fits nowhere just now.", card=card_name(chosen))
        if state.turn.stage == "drawn":
            return msg("You drew {card}. Lay it or keep it.", card=card_name(chosen))
        return msg("Lay {card} on a glowing number.", card=card_name(chosen))
    if turns.may_draw_or_pass(state):
        return _lay_or_draw(state, bool(lays))
    return msg("Lay the card you drew, or keep it.") if lays else _finish(state, coached)


def describe(scene: UffdaScene) -> str:
    state = scene.view.state
    ends = [listing(end.number for end in branch.ends) for branch in state.branches]
    seats = (_seat_in_words(scene, seat, ends[seat]) for seat in range(state.players))
    if community_is_open(state):
        community = msg("Community: {ends}.", ends=ends[-1])
    else:
        community = msg("Community: {ends}, not yet open.", ends=ends[-1])
    stock = msg("{cards:# card|# cards} to draw.", cards=len(state.stock))
    return sentences(hand_in_words(scene.view.hand), *seats, community, stock)


def hand_in_words(hand: Sequence[Card]) -> str:
    cards = [f"{low} {high}" for low, high in sorted(hand)]
    return msg("You hold {cards}.", cards=listing(cards)) if cards else ""


def _seat_in_words(scene: UffdaScene, seat: int, ends: str) -> str:
    state = scene.view.state
    coin = msg("coin on") if state.branches[seat].coin else msg("no coin")
    facts = [ends, coin, msg("{cards:# card|# cards}", cards=len(state.hands[seat]))]
    if seat in state.said:
        facts.append(msg("has said UFF-DA!"))
    return msg("{who}: {facts}.", who=scene.name(seat), facts=commas(facts))


def _misfit(scene: UffdaScene) -> str:
    """With automatic calls such a draw ends the turn at once, so it is told until the next move."""
    (seat, state), card = scene.view, last_drawn(scene)
    if seat is None or not (card and state.settings.auto_calls) or scene.recent[-1][1].seat != seat:
        return ""
    fits = any(place.end.number in card for place in open_places(state, seat))
    return "" if fits else msg("You drew {card}, which doesn’t fit.", card=card_name(card))


def _lay_or_draw(state: State, can_lay: bool) -> str:
    if not state.open_double:
        if can_lay:
            return msg("Your turn: choose a card.")
        return msg("Nothing fits, so draw.") if state.stock else msg("Nothing fits, so pass.")
    number = state.open_double.end.number
    if can_lay and state.stock:
        return msg("Fill the double {number}, or draw.", number=number)
    if can_lay:
        return msg("Fill the double {number}, or pass.", number=number)
    if state.stock:
        return msg("You have no {number} for the double: draw.", number=number)
    return msg("You have no {number} for the double: pass.", number=number)


def _finish(state: State, coached: bool) -> str:
    if coached and turns.coin_is_due(state):
        return msg("Put your coin on, then say NEXT.")
    if coached and turns.may_take_coin(state):
        return msg("Take your coin off, then say NEXT.")
    return msg("Say NEXT when you are done.")


def advice(scene: UffdaScene, move: Move, in_review: bool = False) -> Advice[Draft]:
    draft = scene.draft
    match move.verb:
        case "lay":
            card, branch, _ = parse_lay(scene.view.state, move.args)
            where = branch_title(None if branch == len(scene.seats) else scene.name(branch))
            # A review is read by anyone, so there no branch is "your own".
            if branch == move.seat and not in_review:
                where = msg("your own branch")
            look = msg("Look at {branch}.", branch=where)
            nudge = msg("You have a double to lay.") if is_double(card) else look
            lay = msg("Lay {card} on {branch}.", card=move.args[0], branch=where)
            return Advice(nudge, lay, draft._replace(chosen=card))
        case "give":
            chosen = draft._replace(chosen=parse_card(move.args[0]))
            give = msg("Give {card}.", card=move.args[0])
            return Advice(msg("Which card would cost you most?"), give, chosen)
        case "catch":
            catch = msg("Catch {who:whom}!", who=scene.name(int(move.args[0])))
            return Advice(msg("Someone has forgotten something."), catch, draft)
    return Advice(*_PLAIN_ADVICE[" ".join((move.verb, *move.args))], draft)


def missed(scene: UffdaScene, advised: Move, made: Move) -> str:
    choices = ("lay", "draw", "pass", "keep")
    same = (advised.verb, advised.args[:2]) == (made.verb, made.args[:2])
    if same or made.verb not in choices or advised.verb not in choices:
        return ""
    return msg("The hard bot’s choice: {move}", move=advice(scene, advised, in_review=True).move)
