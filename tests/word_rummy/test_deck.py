from collections import Counter

from game.word_rummy.rules.cards import ENDS, FACES, WILDS, deck, hand_points, rank
from game.words.alphabets import ENGLISH, HEBREW, MORSE
from tests.matches import new_match
from tests.word_rummy.positions import come_round, kinds, siamese, simple


def test_w1_fifty_two_cards_make_four_alphabets():
    cards = deck(ENGLISH, 0)
    ends = Counter(face.end for card in cards for face in ENDS[card])
    assert len(cards) == 52
    assert ends == Counter(colour + letter for colour in "rbgk" for letter in ENGLISH.letters)
    assert [FACES[end].card for end in ("bZ", "bY", "kA")] == ["rA", "rB", "gZ"]


def test_w2_both_ends_have_one_rank():
    assert [rank(f"r{letter}") for letter in ENGLISH.letters] == [*range(1, 14), *range(13, 0, -1)]
    assert MORSE["S"] == "..."
    assert MORSE["Q"] == "--.-"


def test_w3_a_wild_is_any_letter_and_may_change_with_its_meld():
    position = simple("rC rT w1 rS gB", wilds=2).play("0 play new rC,w1=rA,rT")
    come_round(position).play("0 play 0 rC,w1=rU,rT,rS")
    assert position.state.melds[0].letters == "CUTS"


def test_w3_a_wild_is_worth_nothing_on_the_table_and_25_in_hand():
    assert siamese("w1 rR gB", wilds=2).play("0 play 0 rC,w1=rA,rR").scores == (12, 0)
    assert hand_points(["w1", "rC"]) == 28


def test_w3_a_meld_needs_a_letter_card():
    simple("w1 w2 gB", wilds=2).refuses("0 play new w1=rG,w2=rO", "at least one letter card")


def test_w3_no_wild_is_turned_up_in_the_deal():
    for seed in range(60):
        state = new_match("siamese-rummy", 2, seed, wilds=2).state
        face_up = {*state.discards, *(meld.faces[0].card for meld in state.melds)}
        assert face_up.isdisjoint(WILDS)
        assert set(WILDS) <= {*state.stock, *state.hands[0], *state.hands[1]}


def test_w4_hebrew_pairs_first_with_last():
    cards = deck(HEBREW, 0)
    assert len(cards) == 44
    assert {rank(card) for card in cards} == set(range(1, 12))
    assert [face.letter for face in ENDS[cards[0]]] == list("את")


def test_w4_a_word_ends_in_its_final_form():
    mem, lamed, kaf, shin, tav, qof = "מלכשתק"
    hand = f"r{mem} r{lamed} r{kaf}"
    position = simple(hand, f"g{shin}", face_up=f"g{tav}", top=f"g{qof}", alphabet="hebrew")
    position.play(f"0 play new {hand.replace(' ', ',')}")
    assert kinds(position) == ["word"]
    assert "מלך" in position.story
