import pytest

from tests.uffda.positions import Position


def down_to_one(second="0/2 2/3 7/7 8/8", **extra):
    """Seat 0 has just gone down to one card in silence."""
    return Position("0/1 9/9", second, "0/3 3/4 5/5 6/6", **extra).play("0 lay 0/1 0")


def forgot_coin():
    position = Position("0/1 9/9 8/9", "0/2 2/3 7/7 8/8 2/9", top="6/6 5/5")
    return position.play("0 lay 0/1 0, 0 coin off, 0 next, 1 lay 0/2 1, 1 next, 0 draw, 0 next")


@pytest.mark.parametrize("moves", ["0 uffda", "0 next, 0 uffda"])
def test_u15_saying_it_before_anyone_catches_you_is_in_time(moves):
    down_to_one().play(moves).refuses("1 catch 0 uffda", "False call").refuses("0 uffda", "already")


def test_u15_it_may_be_said_just_before_but_only_on_your_turn_with_two():
    position = Position("0/1 9/9", "0/2 8/8").refuses("1 uffda", "one card")
    assert position.play("0 uffda, 0 lay 0/1 0").offences == []
    Position("0/1 9/9 7/7", "0/2 8/8").refuses("0 uffda", "one card")


def test_u15_it_lapses_when_your_turn_ends_with_two_cards():
    position = Position("0/1 9/9", "0/2 8/8 7/7", stock="").play("0 uffda, 0 pass, 0 next")
    assert position.play("1 lay 0/2 1, 1 next, 0 lay 0/1 0").offences == [(0, "uffda")]


def test_u15_it_lapses_when_your_hand_grows():
    position = Position("9/9", "0/2 8/8", top="0/4").play("0 uffda, 0 draw, 0 lay 0/4 0")
    assert position.offences == [(0, "uffda")]


def test_u15_saying_it_catches_nobody():
    position = down_to_one("0/2 2/3").play("0 next, 1 uffda")
    assert position.offences == [(0, "uffda")]
    assert position.state.gift is None


def test_u16_the_catcher_gives_a_card_of_their_choice_once():
    position = down_to_one().refuses("0 catch 0 uffda", "yourself").refuses("1 give 8/8", "after")
    position.play("1 catch 0 uffda").refuses("1 give 5/5", "hold").play("1 give 8/8")
    assert position.hand(0) == "8/8 9/9"
    assert position.hand(1) == "0/2 2/3 7/7"
    position.refuses("2 catch 0 uffda", "False call")


def test_u16_a_forgotten_coin_is_caught_and_stays_off():
    position = forgot_coin().refuses("1 catch 0 uffda", "False call")
    position.play("1 catch 0 coin, 1 give 8/8").refuses("1 catch 0 coin", "False call")
    assert position.hand(0) == "6/6 8/8 8/9 9/9"
    assert not position.coin(0)


def test_u16_a_player_who_draws_back_up_to_two_can_t_be_caught():
    position = Position("0/1 1/1 9/9", "0/2 7/7 8/8", top="6/6")
    position.play("0 lay 0/1 0, 0 next, 1 lay 0/2 1, 1 next, 0 lay 1/1 0")
    assert position.offences == [(0, "uffda")]
    assert position.play("0 draw").offences == []


def test_u17_an_offence_lasts_until_the_following_player_says_next():
    position = down_to_one().play("0 next, 1 lay 0/2 1")
    assert position.offences == [(0, "uffda")]
    position.play("1 next").refuses("2 catch 0 uffda", "False call")
    coin = forgot_coin().play("1 lay 2/3 1")
    assert coin.offences == [(0, "coin")]
    assert coin.play("1 next").offences == []


def test_u17_the_end_of_the_round_forgives():
    down_to_one("0/2").play("0 next, 1 lay 0/2 1").refuses("2 catch 0 uffda", "round is over")


def test_u17_play_waits_while_the_catcher_chooses():
    position = down_to_one().play("0 next, 2 catch 0 uffda")
    position.refuses("1 lay 0/2 1", "Wait").refuses("0 uffda", "Too late")
    assert position.play("2 give 6/6, 1 lay 0/2 1").ends(1) == [2]


def test_u17_a_penalty_card_is_not_a_draw():
    position = Position("0/1 1/1 9/9", "0/2 1/7 8/8 7/7")
    position.play("0 lay 0/1 0, 0 next, 1 lay 0/2 1, 1 next, 0 lay 1/1 0")
    position.play("1 catch 0 uffda, 1 give 1/7").refuses("0 next", "Fill a side")
    assert position.play("0 lay 1/7 0").ends(0) == [7, 1]


def test_u17_a_catcher_who_gives_away_the_card_just_drawn_can_t_lay_it():
    position = down_to_one(top="0/9").play("0 next, 1 draw, 1 catch 0 uffda, 1 give 0/9")
    position.refuses("1 lay 0/9 1", "hold").refuses("1 lay 0/2 1", "no more").play("1 next")


@pytest.mark.parametrize(
    ("callers", "catcher"), [("1+3", 1), ("3+1", 1), ("0+3", 0), ("0+1+3", 1), ("3", 3)]
)
def test_u18_and_example_the_fewest_seats_before_the_offender_wins_a_tie(callers, catcher):
    position = Position("0/1 8/8 7/7", "0/2 6/6 5/5", "0/3 9/9", "4/4 3/3 2/2")
    position.play("0 lay 0/1 0, 0 next, 1 lay 0/2 1, 1 next, 2 lay 0/3 2")
    assert position.play(f"{callers} catch 2 uffda").state.gift.catcher == catcher


def test_u19_the_player_just_caught_may_catch_back_and_that_ends_it():
    position = down_to_one("7/7 8/8").play("1 catch 0 uffda, 1 give 8/8")
    assert position.offences == [(1, "uffda")]
    position.play("0 catch 1 uffda, 0 give 9/9").refuses("1 catch 0 uffda", "False call")
    assert position.hand(0) == "8/8"
    assert position.hand(1) == "7/7 9/9"
    assert position.state.said == {0}


def test_u19_the_catcher_may_say_it_while_choosing():
    position = down_to_one("7/7 8/8").play("1 catch 0 uffda, 1 uffda, 1 give 8/8")
    assert position.offences == []


def test_u19_a_third_player_who_catches_is_not_spared():
    position = Position("0/1 9/9", "7/7 8/8", "5/5 6/6").play("0 lay 0/1 0, 1 catch 0 uffda")
    assert position.play("1 give 8/8, 2 catch 1 uffda, 2 give 6/6").offences == [(2, "uffda")]


def test_u20_a_catcher_keeps_their_last_card_and_the_offender_draws():
    position = down_to_one("7/7", top="4/4").play("1 catch 0 uffda")
    assert position.hand(0) == "4/4 9/9"
    assert position.hand(1) == "7/7"
    assert position.state.gift is None


def test_u20_with_no_stock_there_is_no_penalty_card():
    position = down_to_one("7/7", stock="").play("1 catch 0 uffda")
    assert position.hand(0) == "9/9"
    assert position.offences == []
