"""The bots: they take human time to find a word, and never doubt one that they merely lack."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.bots import ADVISER, Bot, Situation
from game.core.chance import Chance
from game.core.levels import filled_in
from game.core.messages import msg
from game.core.moves import Move
from game.core.rules import Plan
from game.core.votes import vote_move
from game.names_or_stuff.rules import calls, challenges, legal_moves
from game.names_or_stuff.rules.judging import findable, say_move
from game.names_or_stuff.rules.state import DECK, Call, State, fitting_pair
from game.names_or_stuff.rules.views import View
from game.words.category import Entry

SLOWER_FOR_EACH_TIER = 0.25
SLOWER_FOR_EACH_CARD = 0.02
SECONDS_TO_SAY = 1.0
SECONDS_TO_CHALLENGE = (1.5, 3.0)
SECONDS_BEFORE_A_FLIP = (0.1, 0.5)
GOT_ONE = msg("Got one.")


class Character(NamedTuple):
    hardest: int
    """The last tier of a category's core that it knows."""
    seconds: tuple[float, float]
    """To find an easy word among two cards."""
    sharpness: float
    """How often it sees wrong letters, and has its word ready in untimed play."""
    misreads: float
    """How often its own letters are wrong, when the table is the referee."""

    def decide(self, situation: Situation[View]) -> Plan | None:
        seat, state = situation.view
        if seat is None or state.ending:
            return None
        # One stream for each flip, so that other seats' moves give it no second look.
        chance = Chance(situation.bot_seed, len(state.cleared), len(state.flips))
        if state.call:
            chance = Chance(situation.bot_seed, state.moment)
            return self._answer_call(state, state.call, seat, chance)
        if calls.why_not_call(state, seat):
            return None
        entry = self._think_of_word(situation, chance)
        if state.claim == seat:
            move = say_move(seat, entry.word) if entry else Move(seat, "give-up")
            return Plan(move, SECONDS_TO_SAY, msg("Its two letters are showing."))
        if not entry:
            return None
        if state.settings.timed:
            slowness = 1 + SLOWER_FOR_EACH_TIER * entry.tier
            slowness += SLOWER_FOR_EACH_CARD * (len(state.showing) - 2)
            seconds = chance.between(*self.seconds) * slowness
            return Plan(Move(seat, "claim"), seconds, GOT_ONE, for_people=True)
        if state.ready and chance.happens(self.sharpness):
            return Plan(Move(seat, "claim"), chance.between(*SECONDS_BEFORE_A_FLIP), GOT_ONE)
        return None

    def _think_of_word(self, situation: Situation[View], chance: Chance) -> Entry | None:
        state, letters = situation.view.state, situation.view.state.showing
        found = findable(state, letters, situation.words, self.hardest)
        if not state.settings.auto_referee and chance.happens(self.misreads):
            misread = findable(state, letters + chance.choice(DECK), situation.words, self.hardest)
            found = [each for each in misread if not fitting_pair(each.pairs, letters)] or found
        # Of two that come to mind, the easier.
        return found[min(chance.below(len(found)), chance.below(len(found)))] if found else None

    def _answer_call(self, state: State, call: Call, seat: int, chance: Chance) -> Plan | None:
        if seat in challenges.voters(state):
            known = call.answer.verdict == "listed"
            reason = msg("It is on my list.") if known else msg("My list isn’t the whole world.")
            return Plan(vote_move(seat, "yes" if known else "abstain"), 0.3, reason)
        if seat not in challenges.undecided(state):
            return None
        wrong = not fitting_pair(call.answer.pairs, state.showing)
        wrong = wrong or state.is_used(call.answer.identity)
        if wrong and "spelling" not in call.survived and chance.happens(self.sharpness):
            move = Move(seat, "challenge", ("spelling",))
            return Plan(move, chance.between(*SECONDS_TO_CHALLENGE), msg("It breaks a rule."))
        return Plan(Move(seat, "accept"), 0.0, msg("Nothing is plainly wrong with it."))


def adviser(situation: Situation[View]) -> Plan | None:
    seat, state = situation.view
    found = findable(state, state.showing, situation.words)
    if seat is None or state.call or not found:
        return None
    first, last = tuple(fitting_pair(found[0].pairs, state.showing))
    why = (
        msg("Its initials are {first} and {last}.", first=first, last=last)
        if state.settings.names
        else msg("It starts with {first} and ends with {last}.", first=first, last=last)
    )
    return Plan(say_move(seat, found[0].word), 0, why)


def random_bot(situation: Situation[View]) -> Plan | None:
    seat, state = situation.view
    moves, chance = [] if seat is None else legal_moves(state, seat), situation.chance()
    if seat is None or not moves:
        return None
    if state.claim == seat:
        found = findable(state, state.showing + chance.choice(DECK), situation.words)
        moves += [say_move(seat, entry.word) for entry in chance.shuffled(found)[:6]]
        moves.append(say_move(seat, f"{state.showing[0]}qq {state.showing[-1]}"))
        if state.settings.spoken:
            moves.append(Move(seat, "point", (state.showing[0], state.showing[-1])))
    if moves[0].verb == "accept":
        moves += [moves[0]] * 6 * state.players  # Or challenges take chips as fast as they come.
    seconds = 25.0 if moves[0].verb == "claim" else 6.0
    return Plan(chance.choice(moves), chance.between(0.1, seconds), msg("It was picked at random."))


_NAMED = (
    Character(0, seconds=(14.0, 24.0), sharpness=0.5, misreads=0.12).decide,
    Character(1, seconds=(6.5, 14.0), sharpness=0.75, misreads=0.08).decide,
    Character(2, seconds=(3.0, 7.5), sharpness=0.95, misreads=0.03).decide,
)
BOTS: Mapping[str, Bot] = {
    **filled_in(_NAMED, (1 / 3, 2 / 3, 1 / 3, 2 / 3), lambda view: (len(view.state.cleared),)),
    "random": random_bot,
    ADVISER: adviser,
}
