"""Random-play moves a second on CPython, beside two other Python game engines."""

import random
import time
from statistics import median

import dominoes
import rlcard
from rlcard.agents.random_agent import RandomAgent

from game.core.director import Director
from game.uffda.about import UFFDA
from game.uffda.bots.cardsets import BIT, card_set
from game.uffda.bots.fast_round import FastRound
from tests.matches import new_match

RUNS, GAMES = 5, 200
UNO = rlcard.make("uno")
UNO.set_agents([RandomAgent(UNO.num_actions)] * 2)
ONE_ROUND = UFFDA.with_defaults({"rounds": "1", "calls": "auto"})


def uffda_with_bots(rng):
    match = new_match("uffda", "random,random", rng.getrandbits(32), rounds=1)
    Director(match).run()
    return len(match.moves)


def uno_with_agents(rng):
    UNO.run()
    return len(UNO.action_recorder)


def uffda_rules(rng):
    rules = UFFDA.rules
    state, moves = rules.start(2, ONE_ROUND, rng.getrandbits(32), "")[0], 0
    while not state.game_over:
        view = rules.view(state, state.turn.seat)
        state, _ = rules.apply(state, rng.choice(rules.moves(view.state, view.seat)))
        moves += 1
    return moves


def uffda_play_outs(rng):
    """The model that the hard bot looks ahead with, which chooses its moves by rule."""
    state, _ = UFFDA.rules.start(2, ONE_ROUND, rng.getrandbits(32), "")
    fast = FastRound(state).dealt(list(map(card_set, state.hands)), [BIT[c] for c in state.stock])
    fast.play_out()
    return fast.turns


def uno_steps(rng):
    state, _ = UNO.reset()
    while not UNO.is_over():
        state, _ = UNO.step(rng.choice(list(state["legal_actions"])))
    return len(UNO.action_recorder)


def domino(rng):
    game, moves = dominoes.Game.new(), 0
    while game.result is None:
        game.make_move(*rng.choice(game.valid_moves))
        moves += 1
    return moves


def _microseconds_a_move(play):
    rng, began = random.Random(1), time.perf_counter()
    moves = sum(play(rng) for _ in range(GAMES))
    return (time.perf_counter() - began) / moves * 1e6


def speed():
    engines = (uffda_with_bots, uno_with_agents, uffda_rules, uffda_play_outs, uno_steps, domino)
    runs = [[_microseconds_a_move(each) for each in engines] for _ in range(RUNS)]
    bots, agents, rules, play_outs, steps, tiles = map(median, zip(*runs, strict=True))
    yield "A move by random bots, against `rlcard`'s random agents", bots, agents, "µs", 1
    yield "A random move by the rules alone, against its `step`", rules, steps, "µs", 1
    yield "The same, against `dominoes`", rules, tiles, "µs", None
    yield "A turn of the hard bot's play-outs, against `step`", play_outs, steps, "µs", None
