from itertools import pairwise

import pytest

from game.core.bots import Situation
from game.core.director import Director
from game.core.rules import Plan
from game.uffda.bots import BOTS, LEVELS
from game.uffda.rules import RULES
from tests.matches import new_match
from tests.uffda.asking import ask, moments, thought

TURNS = range(150)


def a_choice():
    """Seven cards fit, and the rules of thumb like one of them best."""
    deal = "0/1 0/2 0/3 0/4 0/5 0/6 0/9 | 7/7 8/8 |"
    return new_match("uffda", 2, deal=deal, calls="auto").state


def in_turn(state, number):
    return state._replace(turn=state.turn._replace(number=number))


def test_each_level_forgets_less_notices_more_and_reacts_sooner():
    for weaker, stronger in pairwise(LEVELS):
        assert weaker.forgets > stronger.forgets
        assert weaker.notices < stronger.notices
        assert all(a > b for a, b in zip(weaker.reaction, stronger.reaction, strict=True))


def test_levels_one_to_four_find_the_best_lay_more_and_more_often():
    state = a_choice()
    best = ask("medium", state).move
    found = [
        sum(ask(f"level{level}", in_turn(state, n), bot_seed=n).move == best for n in TURNS)
        for level in (1, 2, 3, 4)
    ]
    assert all(more - fewer > len(TURNS) / 5 for fewer, more in pairwise(found))
    assert found[-1] == len(TURNS)


@pytest.mark.parametrize(("level", "share"), [(4, 0), (5, 1 / 3), (6, 2 / 3), (7, 1)])
def test_levels_four_to_seven_look_ahead_in_more_and_more_turns(level, share):
    state = a_choice()
    answers = [thought(f"level{level}", in_turn(state, number)) for number in TURNS]
    looked_ahead = sum(not isinstance(answer, Plan) for answer in answers)
    assert looked_ahead / len(TURNS) == pytest.approx(share, rel=0.25)


@pytest.mark.parametrize("calls", ["manual", "auto"])
def test_a_seat_that_is_called_idle_has_no_move_and_its_bot_no_plan(calls):
    idle = 0
    for match in moments("random,level2,random", 3, calls=calls, rounds=4):
        for seat in range(3):
            if RULES.is_idle(match.state, seat):
                idle += 1
                assert not RULES.moves(match.state, seat)
                assert BOTS["hard"](Situation(match.view(seat), list, {}, 0, 0)) is None
    assert idle > 100


def test_a_bot_that_is_handed_in_is_asked_after_every_move_even_while_idle():
    match, asked = new_match("uffda", "random,random", calls="auto", rounds=1), []

    def watcher(situation):
        asked.append(situation.move_number)
        return BOTS["random"](situation)

    Director(match, bots={0: watcher}).run()
    assert asked == list(range(len(match.moves) + 1))
