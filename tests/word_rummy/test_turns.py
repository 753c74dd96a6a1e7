import pytest

from game.catalog import find_game
from game.core.saves import open_save, read_save, write_save
from tests.matches import new_match
from tests.positions import Position
from tests.word_rummy.positions import come_round, kinds, simple


def test_w5_a_turn_is_a_draw_at_most_one_play_and_a_discard():
    position = Position(new_match("word-rummy", 2, deal="rG rO rI rT gB | gJ gQ | gM | gN"))
    position.refuses("0 play new rG,rO", "Draw a card first").refuses("0 discard gB", "Draw a")
    position.refuses("1 draw", "isn’t your turn").play("0 draw").refuses("0 take", "already drawn")
    position.play("0 play new rG,rO").refuses("0 play new rI,rT", "one play a turn")
    position.play("0 discard gB; 1 take; 1 discard gJ")
    assert position.state.hands[1] == ("gQ", "gB")
    assert position.state.discards == ("gM", "gJ")


def test_w6_a_play_leaves_a_card_to_discard():
    simple("rG", top="rO").refuses("0 play new rG,rO", "Keep one card")


def test_w6_the_card_taken_is_discarded_only_if_it_is_the_last():
    position = Position(new_match("word-rummy", 2, deal="rG rO | gJ | gM |")).play("0 take")
    position.refuses("0 discard gM", "just taken").play("0 play new rG,rO; 0 discard gM")
    assert position.state.results[0].out == 0


def test_w6_the_first_turn_moves_on_each_round():
    position = simple("rG rO").play("0 play new rG,rO; 0 discard gN; table deal")
    assert position.state.turn.seat == 1
    assert len(position.state.discards) == 1


def test_w7_a_word_is_of_one_colour():
    for repeats in ("strict", "loose"):
        position = simple("rO rA gP", repeats=repeats)
        position.refuses("0 play new rO,rA,kK", "K is black, but this word is red.")


def test_w7_example_book():
    assert kinds(simple("rB rO gO rK").play("0 play new rB,rO,gO,rK")) == ["word"]
    simple("rB rO gO kK").refuses("0 play new rB,rO,gO,kK", "K is black")
    assert kinds(simple("rB rO gO kK", repeats="loose").play("0 play new rB,rO,gO,kK")) == ["word"]


def test_w7_one_copy_of_a_repeated_letter_has_the_colour():
    simple("rB bO gO rK").refuses("0 play new rB,bO,gO,rK", "one O must be too")


def test_w8_words_come_from_the_dictionary_in_use():
    simple("rK rB").refuses("0 play new rK,rB", "KB isn’t in the dictionary")
    simple("rQ rI", words="everyday").refuses("0 play new rQ,rI", "isn’t an everyday word")
    assert kinds(simple("rQ rI").play("0 play new rQ,rI")) == ["word"]


def test_a_stamp_that_a_player_writes_is_ignored():
    simple("rK rB").refuses("0 play new rK,rB word", "isn’t in the dictionary")


@pytest.mark.parametrize(
    ("votes", "allowed"),
    [("yes yes no", True), ("yes no abstain", False), ("abstain abstain abstain", True)],
)
def test_w8_the_others_allow_a_word_by_a_majority(votes, allowed):
    position = simple("rK rB", "gA", "gB", "gC").play("0 appeal new rK,rB")
    position.refuses("0 vote yes", "no vote").refuses("0 discard gN", "voting")
    position.play(*(f"{seat} vote {vote}" for seat, vote in enumerate(votes.split(), 1)))
    assert kinds(position) == ["word"] * allowed


def test_w8_one_appeal_a_turn_and_none_under_the_dictionary():
    position = simple("rK rB").play("0 appeal new rK,rB; 1 vote no")
    come_round(position.refuses("0 appeal new rB,rK", "one appeal")).play("0 appeal new rB,rK")
    simple("rK rB", judge="dictionary").refuses("0 appeal new rK,rB", "last word")


def test_a_save_keeps_the_verdict_and_opens_with_no_dictionary():
    position = simple("rK rB rG rO").play("0 appeal new rK,rB; 1 vote yes")
    come_round(position).play("0 play new rG,rO")
    opened = open_save(read_save(write_save(position.match)), find_game)
    assert opened.words == {}
    assert opened.state == position.state


@pytest.mark.parametrize("verb", ["play", "appeal"])
def test_rude_words_follow_the_family_setting_and_slurs_are_always_refused(verb):
    simple("rS rH rI rT").refuses(f"0 {verb} new rS,rH,rI,rT", "family setting")
    simple("rW rO rP", family="off").refuses(f"0 {verb} new rW,rO,rP", "never allowed")
    assert kinds(simple("rS rH rI rT", family="off").play("0 play new rS,rH,rI,rT")) == ["word"]
