from collections import Counter

import pytest

from game.core.director import Director
from game.uffda.bots import playouts
from tests.matches import new_match, play


def played_out(players, seed, **options):
    match = new_match("uffda", players, seed, **options)
    Director(match).run()
    assert match.outcome
    return match


def test_bots_mostly_remember_but_do_forget_and_catch_both_calls():
    events = [event for seed in range(4) for event in played_out("easy,medium", seed).events()]
    seen = Counter(event.call if event.kind == "caught" else event.kind for event in events)
    assert seen["coin-on"] > 3 * seen["coin"] > 0
    assert seen["said"] > 3 * seen["uffda"] > 0


def test_a_bot_is_sometimes_caught_back():
    stories = []
    for seed in range(30):
        match = new_match("uffda", "medium,easy", seed, deal="0/1 9/9 | 7/7 8/8 |", rounds=1)
        Director(play(match, "0 lay 0/1 0", "1 catch 0 uffda")).run(until=10)
        stories.append(" ".join(match.story()))
    assert 0 < sum("Double UFF-DA!" in story for story in stories) < 30


def test_a_bot_leaves_a_person_time_to_say_it_and_does_not_always_notice():
    delays = []
    for seed in range(40):
        match = new_match("uffda", "human,medium", seed, deal="0/1 9/9 | 7/7 8/8 6/6 |")
        delays.append(Director(play(match, "0 lay 0/1 0")).wake_time())
    noticed = [delay for delay in delays if delay is not None]
    assert 20 < len(noticed) < 40
    assert min(noticed) >= 2


def test_medium_beats_easy_by_card_play():
    games = [played_out("medium,easy", seed, calls="auto") for seed in range(20)]
    assert sum(match.outcome.winners == (0,) for match in games) >= 15


@pytest.mark.parametrize("calls", ["manual", "auto"])
def test_hard_plays_whole_rounds_legally(calls, monkeypatch):
    monkeypatch.setattr(playouts, "WORK_PER_DECISION", 150)
    assert len(played_out("hard,easy,hard", 4, rounds=3, calls=calls).state.results) == 3


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_goes_out_with_a_double_that_it_can_cover(level):
    match = new_match("uffda", f"{level},human", deal="0/1 1/1 1/2 | 0/9 8/8 7/7 |", calls="auto")
    Director(play(match, "0 lay 0/1 0", "1 lay 0/9 1")).run()
    assert match.state.results[0].winner == 0
