"""The hard bot's quick model of a round must play as the real rules do."""

import random
from collections import Counter

import pytest

from game.core.moves import Move
from game.core.rounds import DEAL
from game.uffda.about import UFFDA
from game.uffda.bots.cardsets import BIT, card_set
from game.uffda.bots.fast_round import NOBODY, FastRound
from game.uffda.rules import RULES
from game.uffda.rules.branches import lay_args
from game.uffda.rules.turns import coin_is_due, may_end_turn, may_take_coin, possible_lays
from tests.matches import new_match
from tests.uffda.asking import last_round

CHOICES = {option.name: list(option.choices) for option in UFFDA.options}


def fast_round_of(state):
    hands = [card_set(hand) for hand in state.hands]
    return FastRound(state).dealt(hands, [BIT[card] for card in state.stock])


def essentials(fast):
    return (
        (fast.hands, fast.stock, fast.off_table, fast.drawn),
        ([sorted(ends) for ends in fast.ends], fast.coins, fast.unstarted),
        fast.open_sides and (fast.open_sides, fast.double_branch, fast.double_number),
        (fast.seat, fast.has_laid, fast.began_without_stock, fast.idle_turns),
    )


def by_hand(state, move, events):
    """With `calls=manual`: the move, then the coin and NEXT of a player who forgets nothing."""

    def after(*words):
        following, happened = RULES.apply(state, Move(move.seat, words[0], words[1:]))
        events.extend(happened)
        return following

    if move.verb != "keep":
        state = after(move.verb, *move.args)
    if not state.round_over and may_take_coin(state):
        state = after("coin", "off")
    if state.round_over or not may_end_turn(state):
        return state
    if move.verb != "keep" and possible_lays(state):
        return state
    if coin_is_due(state):
        state = after("coin", "on")
    return after("next")


def play_both(state, fast, choose):
    """Makes one move in the fast round, and returns the state after the same move."""
    seat, events = state.turn.seat, []
    lays = {(BIT[c], p.branch, p.end.number): (c, p) for c, p in possible_lays(state)}
    assert fast.likely_lay() in (lays or [None])
    if lay := lays and choose(list(lays)):
        fast.lay(*lay)
        move = Move(seat, "lay", lay_args(state, *lays[lay]))
    else:
        fast.lay_nothing()
        move = Move(seat, "keep" if state.turn.drawn else "draw" if state.stock else "pass")
    if state.settings.auto_calls:
        after, events = RULES.apply(state, move)
    else:
        after = by_hand(state, move, events)
    # The rules take some steps unasked: the draw on a last double, and NEXT when nothing fits.
    if move.verb == "lay" and not fast.over and any(event.kind == "drew" for event in events):
        fast.lay_nothing()
    if not fast.over and fast.seat == seat and (after.round_over or after.turn.seat != seat):
        assert fast.likely_lay() is None
        fast.lay_nothing()
    return after, events


def finish_both(state, fast, choose):
    """Compares them after every move. Returns the last state, and how the round ended."""
    while not state.round_over:
        assert not fast.over
        assert essentials(fast) == essentials(fast_round_of(state))
        state, events = play_both(state, fast, choose)
    result = state.results[-1]
    assert fast.over
    assert fast.winner == (NOBODY if result.winner is None else result.winner)
    assert tuple(fast.scores()) == result.points
    if result.winner is not None:
        return state, "out"
    if any(event.kind == "dead-double" for event in events):
        return state, "dead"
    return state, "idle" if state.idle_turns >= 2 * state.players else "stuck"


def somewhere_to_think(state, rng):
    """After any legal moves, lapses and penalties too, a moment when a bot would look ahead."""
    found, moves_left = state, rng.choice([0, 10, 40])
    while moves_left and not state.round_over:
        if not state.gift and possible_lays(state):
            found = state
        moves = [move for seat in range(state.players) for move in RULES.moves(state, seat)]
        state, moves_left = RULES.apply(state, rng.choice(moves))[0], moves_left - 1
    return found


def finish_in_some_way(state, rng):
    fast, reluctance = fast_round_of(state), rng.choice([None, 0, 0.2, 0.8])
    if reluctance is not None:
        return finish_both(state, fast, lambda lays: rng.random() > reluctance and rng.choice(lays))
    alone = fast_round_of(state)
    alone.holding_back = fast.holding_back = rng.choice([NOBODY, fast.seat])
    alone.play_out()
    ended = finish_both(state, fast, lambda _: fast.seat != fast.holding_back and fast.likely_lay())
    assert essentials(alone) == essentials(fast)
    assert alone.scores() == fast.scores()
    return ended


@pytest.mark.parametrize("calls", CHOICES["calls"])
@pytest.mark.parametrize("last_double", CHOICES["last-double"])
def test_the_fast_round_agrees_with_the_rules_in_every_round_at_every_table(calls, last_double):
    endings = Counter()
    for seed, players in enumerate([*UFFDA.players] * 2):
        rng = random.Random(f"{calls} {last_double} {seed}")
        options = {"calls": calls, "last_double": last_double}
        state = new_match("uffda", players, rng.getrandbits(32), **options).state
        while not state.game_over:
            if state.round_over:
                state, _ = RULES.apply(state, DEAL)
            state, ending = finish_in_some_way(somewhere_to_think(state, rng), rng)
            endings[ending] += 1
    assert min(endings[ending] for ending in ("out", "dead", "idle")) >= 2


@pytest.mark.parametrize("calls", CHOICES["calls"])
def test_they_agree_when_no_card_fits_anywhere_which_random_play_seldom_reaches(calls):
    every_nine = "0/9 0/1 1/9 2/9 2/3 3/9 4/9 4/5 5/9 6/9 6/7 7/9 8/9"
    every_eight = "8/8 0/8 1/8 0/2 1/3 2/8 4/8 4/6 6/8 5/8 5/7 3/8"
    state = last_round(["7/8 1/1", "2/2"], [f"{every_nine} {every_eight}", "", ""], calls=calls)
    assert finish_both(state, fast_round_of(state), lambda lays: lays[0])[1] == "stuck"


def test_no_option_is_left_out_of_that_comparison():
    assert set(CHOICES) == {"calls", "last-double", "rounds"}
