"""UFF-DA's bots: how they pace themselves, mind their coin, and make or miss their calls."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.bots import ADVISER, Bot, Situation, Thought
from game.core.chance import Chance
from game.core.levels import by_level
from game.core.messages import msg
from game.core.moves import Move
from game.core.rules import Plan
from game.uffda.bots import playouts, reasons, tactics
from game.uffda.bots.guesses import guess_cards
from game.uffda.rules import calls, legal_moves, turns
from game.uffda.rules.branches import lay_args, open_places
from game.uffda.rules.cards import card_name
from game.uffda.rules.state import State
from game.uffda.rules.views import View

SECONDS_TO_CHOOSE = (1.1, 1.7)
SECONDS_TO_TIDY = 0.55
SECONDS_TO_REMEMBER = (5.0, 8.0)
SECONDS_LEFT_TO_CATCH = 1.5
"""A bot lingers over NEXT when it would forgive an offence, so people can still catch it."""

WHY_CATCH = {
    "uffda": msg("They are down to one card and haven’t said UFF-DA!"),
    "coin": msg("They laid no card and forgot to put their coin on."),
}

_STYLE_BELOW = {"hard": "medium", "medium": "easy", "easy": "easy"}


class Character(NamedTuple):
    level: str
    """Its best play: `easy` lays what fits, `medium` has rules of thumb, `hard` looks ahead."""
    forgets: float
    """How often it misses its own coin or UFF-DA!."""
    notices: float
    """How often it sees someone else miss theirs."""
    reaction: tuple[float, float]
    haste: float = 0.0
    """The share of its turns that it plays without a second look, in the style below its best."""

    def decide(self, situation: Situation[View]) -> Plan | Thought | None:
        seat, state = situation.view
        if seat is None or state.round_over:
            return None
        if state.gift:
            return self._give(situation, seat) if state.gift.catcher == seat else None
        if state.offences and (call := self._call(situation, seat)):
            return call
        if seat != state.turn.seat:
            return None
        lays = turns.possible_lays(state)
        if not lays:
            return self._finish_turn(situation, seat)
        style = self._style(situation)
        if style == "hard":
            return self._think_ahead(situation, seat, lays)
        chance = situation.chance()
        lay = chance.choice(lays) if style == "easy" else tactics.best_by_rule(state, lays)
        return _lay(state, lay, chance, reasons.for_laying(state, *lay))

    def _style(self, situation: Situation[View]) -> str:
        """It lasts a whole turn, so that a double and its filler belong to one plan."""
        chance = Chance(situation.bot_seed, "haste", situation.view.state.turn.number)
        return _STYLE_BELOW[self.level] if chance.happens(self.haste) else self.level

    def _think_ahead(
        self, situation: Situation[View], seat: int, lays: list[tactics.Lay]
    ) -> Thought:
        state, chance = situation.view.state, situation.chance()
        guess = guess_cards(state, seat, situation.history())
        yield
        choices = playouts.choices(state, lays, guess)
        lay = (yield from playouts.best_choice(state, choices, guess, chance)).lay
        if lay:
            return _lay(state, lay, chance, reasons.for_laying(state, *lay, guess))
        reason = reasons.for_holding_back(state, guess)
        if turns.may_draw_or_pass(state):
            return _draw_or_pass(state, chance, reason)
        if state.settings.auto_calls:
            return Plan(Move(seat, "keep"), chance.between(*SECONDS_TO_CHOOSE), reason)
        # By hand, the card drawn is kept by ending the turn.
        plan = self._finish_turn(situation, seat)
        return plan if turns.may_take_coin(state) else plan._replace(reason=reason)

    def _call(self, situation: Situation[View], seat: int) -> Plan | None:
        """Each offence has its own chance, so that a bot doesn't get a new look every move."""
        state, plans = situation.view.state, []
        for offence in state.offences:
            chance = Chance(situation.bot_seed, offence.call, offence.seat, offence.turn)
            if offence.seat != seat:
                if chance.happens(self.notices):
                    delay = chance.between(*self.reaction)
                    move = calls.catch_move(seat, offence)
                    plans.append(Plan(move, delay, WHY_CATCH[offence.call], for_people=True))
            elif offence.call == "uffda":
                say = Move(seat, "uffda")
                # Giving a card away is the moment when everyone forgets.
                forgets = self.forgets * (1 if offence.caught_before is None else 2)
                if not chance.happens(forgets):
                    return Plan(say, SECONDS_TO_TIDY, msg("You have one card left, so say UFF-DA!"))
                if seat != state.turn.seat:
                    delay = chance.between(*SECONDS_TO_REMEMBER)
                    plans.append(Plan(say, delay, msg("Say UFF-DA! before someone catches you.")))
        return min(plans, key=lambda plan: plan.delay, default=None)

    def _give(self, situation: Situation[View], seat: int) -> Plan:
        state = situation.view.state
        numbers = {place.end.number for place in open_places(state, seat)}
        choosy = self._style(situation) != "easy"
        card = max(
            state.hands[seat], key=lambda card: (choosy and numbers.isdisjoint(card), sum(card))
        )
        reason = msg("No card in your hand is worth more points.")
        if choosy and numbers.isdisjoint(card):
            reason = msg("It is the costliest of your cards that you can’t lay now.")
        return Plan(Move(seat, "give", (card_name(card),)), SECONDS_TO_CHOOSE[1], reason)

    def _finish_turn(self, situation: Situation[View], seat: int) -> Plan:
        state = situation.view.state
        if not turns.may_end_turn(state):
            return _draw_or_pass(state, situation.chance(), reasons.for_having_no_lay(state))
        if turns.may_take_coin(state):
            reason = msg("With your coin off, your branch is yours alone.")
            return Plan(Move(seat, "coin", ("off",)), SECONDS_TO_TIDY, reason)
        forgetful = Chance(situation.bot_seed, "coin", state.turn.number).happens(self.forgets)
        if turns.coin_is_due(state) and not forgetful:
            reason = msg("You laid no card, so put your coin on before someone catches you.")
            return Plan(Move(seat, "coin", ("on",)), SECONDS_TO_TIDY, reason)
        forgives = any(offence.turn < state.turn.number for offence in state.offences)
        delay = SECONDS_TO_TIDY + (SECONDS_LEFT_TO_CATCH if forgives else 0)
        reason = msg("You can lay no more this turn.")
        return Plan(Move(seat, "next"), delay, reason, for_people=forgives)


def _lay(state: State, lay: tactics.Lay, chance: Chance, reason: str) -> Plan:
    move = Move(state.turn.seat, "lay", lay_args(state, *lay))
    return Plan(move, chance.between(*SECONDS_TO_CHOOSE), reason)


def _draw_or_pass(state: State, chance: Chance, reason: str) -> Plan:
    move = Move(state.turn.seat, "draw" if state.stock else "pass")
    return Plan(move, chance.between(*SECONDS_TO_CHOOSE), reason)


def random_bot(situation: Situation[View]) -> Plan | None:
    seat, state = situation.view
    moves = [] if seat is None else legal_moves(state, seat)
    if not moves:
        return None
    chance = situation.chance()
    return Plan(chance.choice(moves), chance.between(0.2, 1.5), msg("It was picked at random."))


LEVELS = (
    Character("easy", forgets=0.25, notices=0.5, reaction=(3.0, 4.5)),
    Character("medium", forgets=0.21, notices=0.58, reaction=(2.7, 4.2), haste=2 / 3),
    Character("medium", forgets=0.16, notices=0.67, reaction=(2.3, 3.8), haste=1 / 3),
    Character("medium", forgets=0.12, notices=0.75, reaction=(2.0, 3.5)),
    Character("hard", forgets=0.10, notices=0.82, reaction=(1.8, 3.1), haste=2 / 3),
    Character("hard", forgets=0.07, notices=0.88, reaction=(1.5, 2.8), haste=1 / 3),
    Character("hard", forgets=0.05, notices=0.95, reaction=(1.3, 2.4)),
)

BOTS: Mapping[str, Bot] = {
    **by_level([character.decide for character in LEVELS]),
    "random": random_bot,
    ADVISER: Character("hard", forgets=0, notices=1, reaction=(0, 0)).decide,
}
