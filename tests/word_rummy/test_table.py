import pytest

from tests.matches import new_match, play
from tests.screens.visitor import Visitor

ROWS = "rA rR rE rS rT w1 kK | gJ gQ | gM rC gU | gN gO gD gH"


def siamese(players="human,easy", **options):
    match = new_match("siamese-rummy", players, deal=ROWS, wilds=2, **options)
    return Visitor.at(play(match, "0 draw"))


def with_car():
    match = new_match("siamese-rummy", "human,easy", deal=ROWS, wilds=2)
    play(match, "0 draw", "0 play 0 rC,rA,rR", "0 discard gN", "1 draw", "1 discard gO", "0 draw")
    return Visitor.at(match)


def held(visitor):
    return [face.end for face in map(draft(visitor).held_face, order(visitor))]


def draft(visitor):
    return visitor.table.draft


def order(visitor):
    return [found.removeprefix("pick-") for found in visitor.ids("pick-")]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("race", "RACE, rearranged: 18 + 25."),
        ("cars", "CARS, an ending: 8 for what you add."),
        ("cart", "CART, a new word: 20 points."),
        ("crat", "CRAT isn’t in the dictionary."),
        ("ca7", "No card has “7”"),
        ("carbbb", "You have no card for the B"),
    ],
)
def test_the_bench_says_what_a_typed_word_is(typed, said):
    assert said in with_car().fill("typed", typed).text


def test_the_bench_names_the_card_of_the_wrong_colour():
    visitor = siamese().tap("meld-0", "pick-rA", "turn-gP", "pick-gP")
    assert "K is black, but this word is red." in visitor.text


def test_a_play_is_made_by_tapping_with_a_named_wild():
    visitor = siamese().tap("meld-0", "pick-w1", "letter-U", "pick-rT", "submit")
    assert visitor.save["moves"][-1] == "0 play 0 rC,w1=rU,rT new"


def test_dragging_reorders_the_bench_and_discards():
    visitor = with_car().send("tap drop rS meld 0").send("tap drop rS bench rC").tap("submit")
    assert visitor.send("tap drop gP discards").save["moves"][-2:] == [
        "0 play 0 rS,rC,rA,rR new",
        "0 discard gP",
    ]


def test_clearing_the_bench_changes_nothing():
    visitor = with_car()
    before = (visitor.save["moves"], order(visitor))
    visitor.tap("meld-0", "pick-rE", "clear")
    assert (visitor.save["moves"], order(visitor)) == before


def test_the_hand_turns_and_sorts_with_one_tap_each():
    visitor = siamese().tap("by-letter")
    assert held(visitor) == ["rA", "rE", "gN", "gP", "rR", "rS", "rT", ""]
    visitor.tap("turn-hand", "by-colour")
    assert held(visitor) == ["bG", "bH", "bI", "bV", "bZ", "kK", "kM", ""]


def test_a_lone_player_counts_their_own_word_but_never_by_the_enter_key():
    visitor = siamese().fill("typed", "cra").send("tap enter")
    assert visitor.save["moves"] == ["0 draw"]
    assert "CRA was allowed." in visitor.tap("submit").text


def test_the_others_vote_with_every_hand_hidden():
    visitor = siamese("human,human").tap("reveal-0").fill("typed", "cra").tap("submit")
    assert not visitor.has("hand")
    assert "CRA was refused" in visitor.tap("vote-1-no").text


def test_word_data_is_fetched_for_a_word_game_and_meanings_on_first_use():
    assert Visitor("game=uffda").fetched == []
    visitor = with_car()
    assert visitor.fetched == ["dictionary-english", "endings-english"]
    assert "vehicle" in visitor.tap("meld-0").text
    assert visitor.fetched[2:] == ["meanings-ca"]


def test_a_failed_download_is_explained_and_can_be_retried():
    visitor = Visitor("game=word-rummy", online=False)
    assert "could not be downloaded" in visitor.text
    visitor.online = True
    assert visitor.tap("retry-words").screen == "table"


def test_the_round_is_itemised():
    match = new_match("siamese-rummy", "human,easy", deal="rA rR | gJ gQ | gM rC | gN")
    text = Visitor.at(play(match, "0 draw", "0 play 0 rC,rA,rR", "0 discard gN")).text
    assert all(item in text for item in ("CAR 13", "going out 50", "the other hands 20", "+83"))
