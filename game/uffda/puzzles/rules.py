"""The puzzle's rules: one long turn of the real game, with no stock and every branch open.

So a double laid last, or one side short, goes out as it does at a table with no stock (U14).
"""

from game.core.errors import IllegalMove
from game.core.events import Event, TypedEvent
from game.core.messages import msg
from game.core.moves import Move
from game.core.rules import Options, Outcome, Rules
from game.uffda.puzzles.notation import read_position
from game.uffda.rules import branches
from game.uffda.rules.cards import Card, card_name, is_double
from game.uffda.rules.hands import require_card
from game.uffda.rules.state import End, Place, State
from game.uffda.rules.turns import possible_lays
from game.uffda.rules.views import View


class Shed(TypedEvent, kind="shed"):
    seat: int
    card: Card
    end: End


def cards_laid(state: State) -> int:
    return len(state.turn.laid_on)


def lay_move(state: State, card: Card, place: Place) -> Move:
    return Move(0, "lay", branches.lay_args(state, card, place))


def read_lay(state: State, move: Move) -> tuple[Card, Place]:
    if move.verb != "lay":
        raise IllegalMove(msg("In a puzzle you can only lay cards."))
    card, index, on = branches.parse_lay(state, move.args)
    require_card(state, 0, card)
    return card, branches.choose_place(state, 0, card, index, on)


def after_lay(state: State, card: Card, place: Place) -> State:
    hand = tuple(held for held in state.hands[0] if held != card)
    turn = state.turn._replace(laid_on=(*state.turn.laid_on, place.branch))
    return branches.extend(state, card, place)._replace(hands=(hand, *state.hands[1:]), turn=turn)


def end_name(end: End) -> str:
    if is_double(end.on):
        return msg("the double {card}", card=card_name(end.on))
    return msg("the {number} of {card}", number=end.number, card=card_name(end.on))


class PuzzleRules(Rules[State, View]):
    def start(
        self, players: int, options: Options, seed: int, deal: str
    ) -> tuple[State, list[Event]]:
        return read_position(options), []

    def moves(self, state: State, seat: int) -> list[Move]:
        return [lay_move(state, *lay) for lay in possible_lays(state)] if seat == 0 else []

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        if move.seat != 0:
            raise IllegalMove(msg("In a puzzle the table makes no moves."))
        card, place = read_lay(state, move)
        state = branches.with_side(state, place, move.args)
        return after_lay(state, card, place), [Shed(0, card, place.end)]

    def view(self, state: State, seat: int | None) -> View:
        return View(seat, state)

    def scores(self, state: State) -> tuple[int, ...]:
        return (cards_laid(state),)

    def outcome(self, state: State) -> Outcome | None:
        if possible_lays(state):
            return None
        left = len(state.hands[0])
        stuck = msg("Nothing fits, with {cards:# card|# cards} left.", cards=left)
        return Outcome((0,), stuck if left else msg("Every card is laid."))

    def progress(self, state: State) -> str:
        laid = cards_laid(state)
        return msg("{laid} of {cards:# card|# cards}", laid=laid, cards=laid + len(state.hands[0]))

    def tell(self, event: Event, names: object) -> str:
        if not isinstance(event, Shed):
            return ""
        return msg("{card} on {end}.", card=card_name(event.card), end=end_name(event.end))
