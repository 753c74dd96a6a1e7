from tests.uffda.positions import Position


def two_players(**extra):
    return Position("0/1 1/2 0/5 8/9", "0/2 1/3 0/6 7/9", **extra)


def test_u6_a_card_matches_a_free_end_and_its_other_number_becomes_the_end():
    position = two_players().refuses("0 lay 1/2 0", "doesn’t fit").refuses("0 lay 0/2 0", "hold")
    assert position.play("0 lay 0/1 0").ends(0) == [1]
    assert position.hand(0) == "0/5 1/2 8/9"
    position.refuses("0 lay 1/2 0", "no more this turn")


def test_u6_another_player_s_branch_can_be_started_while_it_has_its_coin():
    assert two_players().play("0 lay 0/5 1").ends(1) == [5]


def test_u6_only_the_player_on_turn_lays():
    two_players().refuses("1 lay 0/2 1", "isn’t your turn").refuses("1 draw", "isn’t your turn")


def test_u7_you_may_draw_although_you_could_lay_and_may_lay_only_that_card():
    position = two_players(top="0/7").play("0 draw")
    position.refuses("0 lay 0/1 0", "only that card, 0/7").refuses("0 draw", "already drawn")
    assert position.play("0 lay 0/7 0").ends(0) == [7]


def test_u7_a_drawn_double_must_be_followed_as_usual():
    position = two_players(top="1/1").play("0 lay 0/1 0, 0 next, 1 draw, 1 lay 1/1 0")
    position.refuses("1 next", "Fill a side of your double or draw")
    assert position.play("1 lay 1/3 0, 1 next").ends(0) == [3, 1]


def test_u7_with_the_stock_empty_you_pass_even_if_you_could_lay():
    two_players().refuses("0 pass", "cards to draw")
    position = two_players(stock="").refuses("0 draw", "pass instead").play("0 pass")
    assert position.refuses("0 lay 0/1 0", "no more").play("0 next").state.turn.seat == 1


def test_u8_after_laying_on_your_own_branch_you_may_make_it_yours_alone():
    position = two_players().refuses("0 coin off", "only after you lay")
    position.play("0 lay 0/1 0, 0 coin off, 0 next").refuses("1 lay 1/3 0", "no coin")
    assert position.play("1 lay 0/2 1, 1 next, 0 lay 1/2 0").ends(0) == [2]


def test_u8_the_coin_stays_after_laying_elsewhere_or_after_next():
    two_players().play("0 lay 0/1 1").refuses("0 coin off", "your own branch")
    position = two_players().play("0 lay 0/1 0, 0 next").refuses("0 coin off", "isn’t your turn")
    assert position.coin(0)


def test_u8_one_coin_covers_all_of_a_branch_s_forks():
    position = Position("0/1 1/1 1/2 7/7 8/8", "0/4 1/3 2/5 3/6 4/9", top="9/9")
    position.play("0 lay 0/1 0, 0 next, 1 lay 0/4 1, 1 next")
    position.play(
        "0 lay 1/1 0, 0 lay 1/2 0, 0 coin off, 0 next, 1 lay 1/3 0, 1 next, 0 draw, 0 next"
    )
    position.refuses("1 lay 2/5 0", "no coin").refuses("1 lay 3/6 0", "no coin")


def test_u9_the_coin_goes_on_after_drawing_and_ends_your_laying():
    position = two_players(top="1/7").play("0 lay 0/1 0, 0 coin off")
    position.refuses("0 coin on", "you laid a card").play("0 next, 1 lay 0/2 1, 1 next")
    position.refuses("0 coin on", "after you draw or pass").play("0 draw, 0 coin on")
    assert position.refuses("0 lay 1/7 0", "no more").play("0 next").coin(0)
    assert position.offences == []


def test_u9_no_second_coin_is_due():
    position = two_players(top="9/9").play("0 draw").refuses("0 coin on", "already has")
    assert position.play("0 next").offences == []


def test_u10_next_is_refused_until_you_have_laid_drawn_or_passed():
    two_players().refuses("0 next", "Lay a card or draw")
    two_players(stock="").refuses("0 next", "Lay a card or pass")
    assert two_players().play("0 draw, 0 next").state.turn.seat == 1


def test_u11_the_community_branch_opens_when_every_branch_has_a_card():
    position = two_players().play("0 lay 0/1 0, 0 next")
    position.refuses("1 lay 0/6 community", "once every player’s branch has a card")
    position.play("1 lay 0/2 1, 1 next, 0 lay 0/5 community").refuses("0 coin off", "own branch")
    assert position.ends(2) == [5]
    assert position.coin(2)


def test_a_lay_on_a_forked_branch_goes_to_the_end_that_is_named():
    position = Position("0/1 1/1 1/2 2/3 7/7", "0/4 1/3 8/8 9/9")
    position.play("0 lay 0/1 0, 0 next, 1 lay 0/4 1, 1 next, 0 lay 1/1 0, 0 lay 1/2 0, 0 next")
    position.play("1 lay 1/3 0, 1 next").refuses("0 lay 2/3 0 0/1", "not at a free end")
    assert position.play("0 lay 2/3 0 1/3").ends(0) == [2, 2]


def test_automatic_calls_mind_the_coin_and_say_next():
    position = two_players(top="9/9", calls="auto").refuses("0 next", "done for you")
    position.play("0 lay 0/1 0")
    assert not position.coin(0)
    assert position.state.turn.seat == 1
    position.play("1 lay 0/2 1, 0 draw")
    assert position.coin(0)
    assert position.state.turn.seat == 1
    assert position.offences == []


def test_automatic_calls_wait_for_a_drawn_card_that_fits():
    position = two_players(top="0/9", calls="auto").refuses("0 keep", "no card").play("0 draw")
    assert position.state.turn.seat == 0
    assert position.play("0 keep").state.turn.seat == 1
    assert "0/9" in position.hand(0)


def test_automatic_calls_say_uffda_and_have_no_penalties():
    position = Position("0/1 8/9", "0/2 7/9", calls="auto").play("0 lay 0/1 0")
    assert position.refuses("1 catch 0 uffda", "done for you").state.said == {0}
