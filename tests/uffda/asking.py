"""Asking a bot for its move, and tables to ask it at."""

from game.core.bots import Situation
from game.core.director import Director
from game.core.rules import Plan
from game.uffda.bots import BOTS
from game.uffda.rules import RULES
from game.uffda.rules.branches import extend, open_places, table_cards, with_coin
from game.uffda.rules.cards import DECK, parse_card
from game.uffda.rules.state import Branch, End, RoundResult
from tests.matches import new_match


def thought(level, state, history=(), bot_seed=0, seat=None):
    view = RULES.view(state, state.turn.seat if seat is None else seat)
    return BOTS[level](Situation(view, lambda: history, {}, bot_seed, 0))


def ask(level, state, history=(), bot_seed=0, seat=None):
    answer = thought(level, state, history, bot_seed, seat)
    while not (answer is None or isinstance(answer, Plan)):
        try:
            next(answer)
        except StopIteration as finished:
            return finished.value
    return answer


def last_round(hands, branches, coins=(), calls="auto"):
    """Round 10 of a level game, with seat 0 to play. `branches` lists the cards laid on each."""
    state = new_match("uffda", len(hands), calls=calls).state
    level = RoundResult(None, state.hands, (0,) * len(hands))
    bare = Branch(coin=True, ends=(End(9, (9, 9)),))
    state = state._replace(round=10, results=(level,) * 9, branches=(bare,) * len(branches))
    for index, laid in enumerate(branches):
        for card in map(parse_card, laid.split()):
            places = (place for place in open_places(state, None) if place.branch == index)
            state = extend(state, card, next(p for p in places if p.end.number in card))
    for seat in range(len(hands)):
        state = with_coin(state, seat, seat in coins)
    held = tuple(tuple(map(parse_card, hand.split())) for hand in hands)
    placed = {*table_cards(state), *(card for hand in held for card in hand)}
    return state._replace(
        hands=held,
        stock=tuple(card for card in DECK if card not in placed),
        said=frozenset(seat for seat, hand in enumerate(held) if len(hand) == 1),
        turn=state.turn._replace(seat=0),
    )


def moments(players, seed, **options):
    """The match after each move of a game between bots, while a round is being played."""
    match = new_match("uffda", players, seed, **options)
    director = Director(match)
    while (wake := director.wake_time()) is not None:
        made = len(match.moves)
        director.tell_time(wake)
        director.step()
        if len(match.moves) > made and not match.state.round_over:
            yield match
