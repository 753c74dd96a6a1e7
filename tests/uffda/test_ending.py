from game.uffda.rules import RULES
from game.uffda.rules.state import End, RoundResult
from tests.uffda.positions import Position


def test_u21_and_example_going_out_in_round_three():
    position = Position("2/5", "4/9", "0/1 6/6")
    state = position.state
    branch = state.branches[0]._replace(ends=(End(2, (2, 2)),))
    earlier = (RoundResult(None, (), (1, 0, 0)),) * 2
    position.state = state._replace(round=3, results=earlier, branches=(branch,) * 4)
    assert position.play("0 lay 2/5 0").points == (-15, 13, 13)
    assert RULES.scores(position.state) == (-13, 13, 13)


def test_u22_with_no_stock_and_no_card_to_lay_everyone_adds_their_hand():
    position = Position("0/1 8/9", "5/6", stock="").play("0 lay 0/1 0")
    assert not position.state.round_over
    assert position.play("0 next").terminated
    assert position.points == (17, 11)


def test_u22_a_round_with_stock_left_goes_on():
    assert not Position("8/9", "5/6", stock="7/7 4/4").play("0 draw, 0 next").state.round_over


def test_u22_a_branch_without_a_coin_counts_as_open():
    position = Position("0/1 8/9 7/7", "1/6 5/5", stock="").play("0 lay 0/1 0, 0 coin off, 0 next")
    assert not position.state.round_over


def test_u22_an_open_double_still_blocks():
    position = Position("0/1 1/1 8/9 7/7", "0/2 2/6 5/5", stock="")
    assert position.play("0 lay 0/1 0, 0 next, 1 lay 0/2 1, 1 next, 0 lay 1/1 0, 0 next").terminated


def test_u22_a_community_branch_that_is_shut_stays_shut():
    position = Position("0/1 8/9", "5/6 4/4", stock="").play("0 lay 0/1 0")
    own, other, community = position.state.branches
    community = community._replace(ends=(End(5, (0, 0)),))
    position.state = position.state._replace(branches=(own, other, community))
    assert position.play("0 next").terminated


def test_u22_two_idle_circuits_on_an_empty_stock_end_it():
    position = Position("0/1 8/9", "0/2 5/6", stock="7/7").play("0 draw, 0 next")
    position.play("1 pass, 1 next, 0 pass, 0 next, 1 pass, 1 next, 0 pass")
    assert not position.state.round_over
    assert position.play("0 next").terminated


def test_u22_a_card_laid_starts_the_count_again():
    position = Position("0/1 8/9", "0/2 5/6 4/4", stock="")
    position.play("0 pass, 0 next, 1 pass, 1 next, 0 pass, 0 next, 1 lay 0/2 1, 1 next")
    assert not position.play("0 pass, 0 next, 1 pass, 1 next, 0 pass, 0 next").state.round_over


def test_u23_the_lowest_total_wins_after_the_last_round():
    assert RULES.outcome(Position("0/1", "5/6", rounds=2).play("0 lay 0/1 0").state) is None
    position = Position("0/1", "5/6", rounds=1).play("0 lay 0/1 0")
    assert RULES.outcome(position.refuses("table deal", "game is over").state).winners == (0,)


def test_u23_a_tie_is_shared():
    position = Position("1/4", "8/9", "2/3", stock="", rounds=1).play("0 pass, 0 next")
    assert RULES.outcome(position.state).winners == (0, 2)
