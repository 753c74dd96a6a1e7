"""The hard bot's quick model of a round must play as the real rules do."""

import random
from collections import Counter

from game.core.moves import Move
from game.uffda.bots.cardsets import BIT, card_set
from game.uffda.bots.fast_round import NOBODY, FastRound
from game.uffda.rules import RULES
from game.uffda.rules.branches import lay_args
from game.uffda.rules.turns import possible_lays
from tests.matches import new_match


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


def play_both(state, fast, rng, reluctance):
    """Makes one random move in the fast round, and returns the state after the same move."""
    seat = state.turn.seat
    lays = {(BIT[c], p.branch, p.end.number): (c, p) for c, p in possible_lays(state)}
    assert fast.likely_lay() in (lays or [None])
    if lays and rng.random() > reluctance:
        lay = rng.choice(list(lays))
        fast.lay(*lay)
        move = Move(seat, "lay", lay_args(state, *lays[lay]))
    else:
        fast.lay_nothing()
        move = Move(seat, "keep" if state.turn.drawn else "draw" if state.stock else "pass")
    after, events = RULES.apply(state, move)
    # The rules take some steps unasked: the draw on a last double, and NEXT when nothing fits.
    if move.verb == "lay" and not fast.over and any(event.kind == "drew" for event in events):
        fast.lay_nothing()
    if not fast.over and fast.seat == seat and (after.round_over or after.turn.seat != seat):
        assert fast.likely_lay() is None
        fast.lay_nothing()
    return after, events


def test_the_fast_round_agrees_with_the_rules_on_random_rounds():
    endings = Counter()
    for seed in range(140):
        rng = random.Random(seed)
        last_double, reluctance = rng.choice(["cover", "wins"]), rng.choice([0, 0, 0.2, 0.7])
        match = new_match("uffda", 2 + seed % 7, seed, calls="auto", last_double=last_double)
        state = match.state
        for _ in range(3):
            fast = fast_round_of(state)
            while not state.round_over:
                assert not fast.over
                assert essentials(fast) == essentials(fast_round_of(state))
                state, events = play_both(state, fast, rng, reluctance)
            result = state.results[-1]
            assert fast.over
            assert fast.winner == (NOBODY if result.winner is None else result.winner)
            assert tuple(fast.scores()) == result.points
            dead = any(event.kind == "dead-double" for event in events)
            endings["dead" if dead else "stuck" if result.winner is None else "out"] += 1
            state, _ = RULES.apply(state, RULES.moves(state, -1)[0])
    assert min(endings[ending] for ending in ("dead", "stuck", "out")) >= 5
