import pytest

from tests.uffda.positions import Position


def five_showing(first, second="5/7 0/2 8/9", **extra):
    """Seat 0 is on turn, with a 5 at the end of its own branch, which has no coin."""
    position = Position(f"0/5 {first}", f"0/1 {second}", **extra)
    return position.play("0 lay 0/5 0, 0 coin off, 0 next, 1 lay 0/1 1, 1 next")


def test_u12_a_double_forks_the_branch_and_its_layer_fills_one_side_only():
    position = five_showing("5/5 2/5 3/5 9/9").play("0 lay 5/5 0")
    assert position.ends(0) == [5, 5]
    position.refuses("0 next", "Fill a side").play("0 lay 2/5 0").refuses("0 lay 3/5 0", "no more")
    assert position.ends(0) == [2, 5]


def test_u12_the_layer_may_draw_instead_and_fill_with_the_card_drawn():
    position = five_showing("5/5 2/5 9/9", top="4/5").play("0 lay 5/5 0, 0 draw")
    position.refuses("0 lay 2/5 0", "only that card").play("0 lay 4/5 0")
    assert position.ends(0) == [4, 5]


def test_u12_no_coin_is_due_after_a_double_and_a_draw():
    position = five_showing("5/5 8/8 9/9", top="7/7").play("0 lay 5/5 0, 0 draw, 0 next")
    assert position.offences == []
    assert not position.coin(0)


def test_u12_with_the_stock_empty_the_layer_may_stop():
    position = five_showing("5/5 2/5 9/9", stock="").play("0 lay 5/5 0, 0 next")
    assert position.state.turn.seat == 1
    assert position.offences == []


def test_u12_automatic_calls_leave_the_layer_the_choice_to_stop():
    position = Position("0/5 5/5 2/5 9/9", "0/1 5/7 8/9", stock="", calls="auto")
    position.play("0 lay 0/5 0, 1 lay 0/1 1, 0 lay 5/5 0")
    assert position.state.turn.seat == 0
    assert position.play("0 pass").state.turn.seat == 1
    assert not position.coin(0)


def test_u13_an_open_double_blocks_the_table_and_anyone_fills_it_coin_or_not():
    position = five_showing("5/5 2/5 2/3 9/9").play("0 lay 5/5 0, 0 lay 2/5 0, 0 next")
    position.refuses("1 lay 0/2 community", "5/5 must be filled").refuses("1 lay 0/2 0", "5/5")
    position.play("1 lay 5/7 0, 1 next, 0 lay 2/3 0")
    assert position.ends(0) == [3, 7]


def test_u13_each_player_fills_one_side():
    position = five_showing("5/5 8/8 9/9", "5/7 5/8 8/9", top="7/7")
    position.play("0 lay 5/5 0, 0 draw, 0 next, 1 lay 5/7 0").refuses("1 lay 5/8 0", "no more")


def test_example_a_double_blocks_a_player_who_has_said_uffda():
    position = Position("0/5 5/5 2/5 9/9 8/8", "0/1 5/7 7/7 6/6", "0/4 2/3", top="1/9 4/8")
    position.play("0 lay 0/5 0, 0 next, 1 lay 0/1 1, 1 coin off, 1 next")
    position.play("2 lay 0/4 2, 2 uffda, 2 next, 0 lay 5/5 0, 0 lay 2/5 0, 0 next")
    position.play("1 draw, 1 coin on, 1 next")
    position.refuses("2 lay 2/3 0", "5/5 must be filled").refuses("2 next", "draw")
    assert position.play("2 draw").hand(2) == "2/3 4/8"
    assert position.coin(1)


def ones_nearly_gone(first, second, stock):
    """Of the cards with a 1, all but 1/1 and 1/9 lie on seat 0's branch, which ends in 1."""
    chain = ["0/1", "1/2", "2/3", "1/3", "1/4", "4/5", "1/5", "1/6", "6/7", "1/7", "1/8", "8/9"]
    position = Position(f"{' '.join(chain)} {first}", second, stock=stock)
    for card in chain:
        position.play(f"0 lay {card} 0, 0 next")
        position.state = position.state._replace(turn=position.state.turn._replace(seat=0))
    return position


def test_u13_when_no_card_can_fill_the_double_the_stock_is_drawn_in_turn():
    position = ones_nearly_gone("1/9 1/1 7/7", "8/8", stock="2/2 3/3 4/4")
    position.play("0 lay 1/9 0, 0 next, 1 draw, 1 next, 0 lay 1/1 0")
    assert position.terminated
    assert position.hand(0) == "3/3 7/7"
    assert position.hand(1) == "2/2 4/4 8/8"


def test_u13_after_the_last_filler_the_draws_begin_with_the_next_player():
    position = Position("0/5 5/5 2/5 9/9", "0/1 8/9", stock="2/2 3/3 4/4")
    position.play("0 lay 0/5 0, 0 next, 1 lay 0/1 1, 1 next")
    elsewhere = position.state.branches[1]
    gone = [(1, 5), (3, 5), (4, 5), (5, 6), (5, 7), (5, 8), (5, 9)]
    laid = (*elsewhere.laid, *(elsewhere.laid[0]._replace(card=card) for card in gone))
    own, _, community = position.state.branches
    position.state = position.state._replace(
        branches=(own, elsewhere._replace(laid=laid), community)
    )
    assert not position.play("0 lay 5/5 0").state.round_over
    assert position.play("0 lay 2/5 0").terminated
    assert position.hand(0) == "3/3 9/9"
    assert position.hand(1) == "2/2 4/4 8/9"


def test_u14_a_last_double_draws_at_once_and_goes_out_if_the_card_fills_it():
    position = five_showing("5/5", top="4/5").play("0 lay 5/5 0")
    assert position.hand(0) == "4/5"
    assert not position.state.round_over
    assert position.play("0 lay 4/5 0").state.results[-1].winner == 0


def test_u14_play_goes_on_if_the_card_does_not_fill_it():
    position = five_showing("5/5", top="9/9").play("0 uffda, 0 lay 5/5 0, 0 next")
    assert position.hand(0) == "9/9"
    assert position.offences == [(0, "uffda")]


@pytest.mark.parametrize("extra", [{"stock": ""}, {"last_double": "wins"}])
def test_u14_a_last_double_wins_with_no_stock_or_by_the_option(extra):
    assert five_showing("5/5", **extra).play("0 lay 5/5 0").state.results[-1].winner == 0
