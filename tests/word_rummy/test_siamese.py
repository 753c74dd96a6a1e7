import pytest

from tests.matches import new_match
from tests.word_rummy.positions import come_round, kinds, siamese


@pytest.mark.parametrize(("players", "size"), [(2, 7), (3, 6), (4, 6)])
def test_w17_hands_and_column(players, size):
    state = new_match("siamese-rummy", players).state
    assert [len(hand) for hand in state.hands] == [size] * players
    assert [len(row.faces) for row in state.melds] == [1] * size


def test_w18_only_words_of_three_letters_on_a_row():
    position = siamese("rA rB rD gC bC rO")
    position.refuses("0 play new rB,rA,rD", "Choose a row").refuses("0 play 0 rC,rO", "3 letters")
    position.refuses("0 play 0 rB,rC,rD", "dictionary").refuses("0 play 0 rC,gC,bC", "dictionary")


def test_w18_a_column_card_may_be_turned():
    assert siamese("bB bO").play("0 play 0 bB,bO,bX").scores == (2 + 12 + 3, 0)


@pytest.mark.parametrize(
    ("word", "kind", "points"),
    [("rC,rA,rR,rS", "ending", 8), ("rC,rA,rR,rT", "new", 20), ("rR,rA,rC,rE", "rearranged", 43)],
)
def test_w19_examples_from_car(word, kind, points):
    position = siamese("rA rR rS rT rE").play("0 play 0 rC,rA,rR")
    assert kinds(position) == ["new"]
    assert position.scores == (13, 0)
    come_round(position).play(f"0 play 0 {word}")
    assert kinds(position) == [kind]
    assert position.scores == (13 + points, 0)


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("rS,rE,gE", "rS,rE,gE,rD", "new"),
        ("rR,rU,rN", "rR,rU,rN,bN,rI,gN,rG", "ending"),
        ("rC,rA,rR", "rS,rC,rA,rR", "new"),
        ("rC,rR,rY", "rC,rA,rR,gR,rY", "rearranged"),
    ],
)
def test_w20_an_ending_must_really_be_one(old, new, kind):
    first = old.split(",")[0]
    hand = " ".join(end for end in new.split(",") if end != first)
    position = come_round(siamese(hand, column=first, top="gO").play(f"0 play 0 {old}"))
    assert kinds(position.play(f"0 play 0 {new}")) == [kind]


def test_w21_going_out_scores_fifty_and_the_other_hands():
    assert siamese("rA rR").play("0 play 0 rC,rA,rR; 0 discard gN").scores == (13 + 50 + 20, 0)


@pytest.mark.parametrize(
    ("grown", "kind"),
    [("rV,rO,rR,rB,rS", "ending"), ("rV,rO,rR,rB,rE,rD", "ending"), ("rV,rO,rR,rB,rE", "new")],
)
def test_w20_for_a_word_that_the_table_allowed_spelling_decides(grown, kind):
    position = siamese("rO rR rB rS rE rD gB", column="rV", top="gN gO gP")
    come_round(position.play("0 appeal 0 rV,rO,rR,rB; 1 vote yes"))
    assert position.play(f"0 appeal 0 {grown}; 1 vote yes").state.melds[0].kind == kind


def test_no_appeal_lets_in_a_word_made_from_a_rude_one():
    position = siamese("rF rU rK rZ gB")
    position.refuses("0 appeal 0 rF,rU,rC,rK,rZ", "family setting")
