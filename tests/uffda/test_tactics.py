"""What the bots choose in set positions, and the reasons that they give."""

import random

import pytest

from game.uffda.bots import playouts
from game.uffda.rules import RULES
from tests.uffda.asking import ask, last_round, moments, thought
from tests.uffda.probe import reshuffle

EVERY_ONE = "9/1 1/2 2/3 3/1 1/4 4/5 5/1 1/6 6/7 7/1 1/8 8/0 0/1"
"""A branch with every 1 but the double, which ends in a 1."""
OPEN_DOUBLE = ["9/5", "9/4 4/4 4/6 4/7", "9/2 2/1 1/0 0/2 2/3 3/5 5/2 2/6 6/1 1/4 4/2 2/2 2/8"]
"""Branches on which 2/2 has a side open, and only 2/7 is left to fill it."""


def advice(level, state):
    """The move and its reason, which must not hang on the luck of the bot's guesses."""
    (plan,) = {ask(level, state, bot_seed=bot_seed)._replace(delay=0) for bot_seed in range(4)}
    return str(plan.move), plan.reason


def test_medium_sheds_the_most_points_when_all_else_is_equal():
    state = last_round(["5/8 5/1 0/0", "2/2 3/3"], ["9/5", "9/4", ""])
    assert advice("medium", state) == (
        "0 lay 5/8 0",
        "It sheds 13 points, and no card that fits sheds more.",
    )


def test_medium_keeps_a_chain_for_its_own_branch():
    state = last_round(["5/8 5/1 1/2 2/7", "0/0 3/3"], ["9/5", "9/4", ""])
    assert advice("medium", state) == (
        "0 lay 1/5 0",
        "It sheds 6 points, and your 1/2 can follow it.",
    )


def test_medium_gets_its_coin_off_before_it_sheds_points():
    state = last_round(["5/1 9/8 0/0", "2/2 3/3"], ["9/5", "9/4", ""], coins=[0])
    assert advice("medium", state) == (
        "0 lay 1/5 0",
        "It sheds 6 points, and lets you take your coin off to keep the others out.",
    )


def test_hard_blocks_a_player_who_has_called_with_a_double():
    branches = ["9/5", "9/4 4/4 4/6 4/7", "9/2 2/1 1/0 0/2 2/3 3/5 5/2 2/8 8/1 1/6 6/2"]
    state = last_round(["2/2 5/8 8/8 0/3", "7/7"], branches)
    assert advice("medium", state)[0] == "0 lay 5/8 0"
    assert advice("hard", state) == (
        "0 lay 2/2 community",
        "The double blocks the player who has one card left.",
    )


@pytest.mark.parametrize("calls", ["auto", "manual"])
def test_hard_draws_although_it_could_fill_a_double(calls):
    state = last_round(["2/7 8/8 0/3 0/0 3/3", "7/7"], OPEN_DOUBLE, calls=calls)
    assert advice("medium", state)[0].startswith("0 lay 2/7")
    assert advice("hard", state) == (
        "0 draw",
        "Only you can fill the double: leave it open, and nobody gets the 50-point bonus.",
    )


@pytest.mark.parametrize(("calls", "move"), [("auto", "0 keep"), ("manual", "0 coin on")])
def test_hard_keeps_a_drawn_card_that_would_fill_the_double(calls, move):
    state = last_round(["2/7 8/8 0/3 0/0 3/3", "7/7"], OPEN_DOUBLE, calls=calls)
    state = state._replace(turn=state.turn._replace(stage="drawn", drawn=(2, 7)))
    assert str(ask("hard", state).move) == move


def test_hard_has_the_round_terminated_to_deny_a_late_bonus():
    many_forks = "9/4 4/4 4/6 4/7 7/7 7/2 7/0 6/6 6/3 6/9"
    state = last_round(["1/1 5/8 8/8 0/3 0/0", "2/2"], ["9/5", many_forks, EVERY_ONE])
    assert advice("medium", state)[0] == "0 lay 5/8 0"
    assert advice("hard", state) == (
        "0 lay 1/1 community",
        "No card is left to fill the double, so the round ends and nobody gets the 50-point bonus.",
    )
    after, _ = RULES.apply(state, ask("hard", state).move)
    assert after.round_over
    assert after.results[-1].winner is None


def test_hard_lets_the_round_run_when_it_is_the_one_about_to_go_out():
    state = last_round(["1/1 5/8 8/8 8/2", "7/7 0/3 0/0 3/3 2/2 6/6"], ["9/5", "9/4", EVERY_ONE])
    assert advice("hard", state)[0] == "0 lay 5/8 0"


def test_hard_thinks_in_many_slices_and_stops_at_its_budget():
    state = last_round(["5/8 5/7 5/6 9/8 9/7 0/1", "0/0 1/1 2/2 3/3 4/4"], ["9/5", "9/4", ""])
    slices = sum(1 for _ in thought("hard", state))
    assert 10 < slices <= playouts.WORK_PER_DECISION // playouts.WORK_PER_SLICE + 4


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("players", "calls"), [(2, "auto"), (4, "manual")])
def test_reshuffling_the_hidden_cards_never_changes_a_move(level, players, calls, monkeypatch):
    monkeypatch.setattr(playouts, "WORK_PER_DECISION", 600)
    rng, lays = random.Random(0), 0
    for match in moments(",".join(["easy"] * players), 5, rounds=3, calls=calls):
        seat = match.view().actor
        history = match.events(seat)
        plan = ask(level, match.state, history, seat=seat)
        assert ask(level, reshuffle(match.state, seat, rng), history, seat=seat) == plan
        match.check(plan.move)
        lays += plan.move.verb == "lay"
    assert lays > 30
