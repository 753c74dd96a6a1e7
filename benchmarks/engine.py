"""Random-play moves a second on CPython, beside two other Python game engines."""

import json
import random
import time
from statistics import median

import dominoes
import rlcard
from click.testing import CliRunner
from rlcard.agents.random_agent import RandomAgent
from rlcard.games.uno.game import UnoGame

from game.cli.simulate import simulate
from game.core.director import Director
from game.uffda.about import UFFDA
from game.uffda.bots.cardsets import BIT, card_set
from game.uffda.bots.fast_round import FastRound
from game.uffda.rules import turns
from tests.matches import new_match

RUNS, GAMES = 7, 200
COMMAND = "uffda --bots random,random --option calls=auto"
UNO = rlcard.make("uno")
UNO.set_agents([RandomAgent(UNO.num_actions)] * 2)
ONE_ROUND = UFFDA.with_defaults({"rounds": "1", "calls": "auto"})


def simulate_command():
    """The command itself, with its set-up. A game has ten rounds, where the others have one."""
    arguments = f"{COMMAND} --games {GAMES // 10} --jobs 1 --json"
    printed = CliRunner().invoke(simulate, arguments, catch_exceptions=False).stdout
    return json.loads(printed)["moves"]


def uno_bare_loop():
    game, rng, moves = UnoGame(), random.Random(1), 0
    game.np_random.seed(1)
    for _ in range(GAMES):
        game.init_game()
        while not game.is_over():
            game.step(rng.choice(game.get_legal_actions()))
            moves += 1
    return moves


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


def uffda_turns_by_the_rules(rng):
    """The least that a play-out on the rules could do: no view, and the first card that fits."""
    state, _ = UFFDA.rules.start(2, ONE_ROUND, rng.getrandbits(32), "")
    while not state.round_over:
        lays, events = turns.possible_lays(state), []
        if lays:
            state = turns.lay_at(state, *lays[0], events)
        else:
            state = (turns.draw if state.stock else turns.pass_turn)(state, events)
        state = turns.make_automatic_calls(state, events)
    return state.turn.number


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


def _many(play):
    def games():
        rng = random.Random(1)
        return sum(play(rng) for _ in range(GAMES))

    return games


def _microseconds_a_move(games):
    began = time.process_time()
    moves = games()
    return (time.process_time() - began) / moves * 1e6


def speed():
    ours = (uffda_with_bots, uffda_rules, uffda_play_outs, uffda_turns_by_the_rules)
    theirs = (uno_with_agents, uno_steps, domino)
    engines = (simulate_command, uno_bare_loop, *map(_many, ours + theirs))
    runs = [[_microseconds_a_move(each) for each in engines] for _ in range(RUNS)]
    command, bare, *others = map(median, zip(*runs, strict=True))
    bots, rules, play_outs, by_rules, agents, steps, tiles = others
    yield "A move of `parlor simulate`, against a bare loop on `UnoGame`", command, bare, "µs", 1
    yield "A move by random bots, against `rlcard`'s random agents", bots, agents, "µs", 1
    yield "A random move by the rules alone, against its environment", rules, steps, "µs", 1
    yield "The same, against `dominoes`", rules, tiles, "µs", None
    yield "A turn of the hard bot's play-outs, against the rules", play_outs, by_rules, "µs", None
