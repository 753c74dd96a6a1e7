from tests.matches import new_match
from tests.positions import Position
from tests.word_rummy.positions import simple


def stall(position):
    """Everyone takes the discard and drops another card, until the round ends."""
    turns = 0
    while not position.state.round_over:
        seat = position.state.turn.seat
        position.play(f"{seat} take; {seat} discard {position.state.hands[seat][0]}")
        turns += 1
    return turns


def test_w9_the_stock_is_refilled_twice_from_under_the_top_discard():
    position, refills = Position(new_match("word-rummy", 2)), 0
    while True:
        before, seat = position.state, position.state.turn.seat
        if position.play(f"{seat} draw").state.round_over:
            break
        if not before.stock:
            refills += 1
            assert position.state.discards == before.discards[-1:]
        position.play(f"{seat} discard {position.state.hands[seat][0]}")
    assert refills == 2
    assert position.state.results[0].out is None
    assert position.scores == (0, 0)


def test_w9_a_stock_that_can_not_be_refilled_ends_the_round():
    position = Position(new_match("word-rummy", 2)).change(stock=()).play("0 draw")
    assert position.state.results[0].out is None


def test_w9_five_idle_circuits_end_a_round_and_three_such_rounds_the_game():
    position = Position(new_match("word-rummy", 3)).change(scores=(9, 2, 9))
    for _ in range(2):
        assert stall(position) == 15
        assert position.match.outcome is None
        position.play("table deal")
    stall(position)
    assert position.match.outcome.winners == (0, 2)


def going_out_for_20(scores):
    return simple("rG rO").change(scores=scores).play("0 play new rG,rO; 0 discard gN").match


def test_w10_the_highest_score_wins_once_the_target_is_reached():
    assert going_out_for_20((479, 0)).outcome is None
    assert going_out_for_20((480, 0)).outcome.winners == (0,)
    assert going_out_for_20((480, 510)).outcome.winners == (1,)


def test_w10_a_tie_for_the_lead_plays_another_round():
    match = going_out_for_20((480, 500))
    match.play("table deal")
    assert match.state.round == 2


def test_w15_going_out_scores_the_other_hands():
    position = simple("rG rO", "gA gZ", "gL w1", wilds=2).play("0 play new rG,rO; 0 discard gN")
    assert position.scores == (1 + 1 + 12 + 25, 0, 0)


def test_w16_five_cards_score_for_who_first_got_there_however_the_round_ends():
    position = simple("rA rB rC rD rF gB gC", "rE gJ gQ", top="gN gO gP")
    position.play("0 play new rA,rB,rC,rD; 0 discard gN; 1 draw; 1 play 0 rA,rB,rC,rD,rE")
    position.play("1 discard gO; 0 draw; 0 play 0 rA,rB,rC,rD,rE,rF; 0 discard gP")
    assert position.scores == (0, 0)
    stall(position)
    assert position.scores == (0, 50)


def test_w16_it_scores_once_a_player():
    position = simple("rA rB rC rD rE gA gB gC gD gE", top="gN gO gP")
    position.play("0 play new rA,rB,rC,rD,rE; 0 discard gN; 1 draw; 1 discard gO; 0 draw")
    assert position.play("0 play new gA,gB,gC,gD,gE; 0 discard gP").scores == (50 + 20, 0)
