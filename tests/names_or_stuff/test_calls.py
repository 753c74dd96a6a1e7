import pytest

from game.core.director import Director
from game.core.moves import parse_move
from tests.names_or_stuff.positions import FLIP, showing, stands


@pytest.mark.parametrize("word", ["lifeboat", "truck", "central park", "The Clock", "tail"])
def test_n4_n6_example_any_two_cards_in_either_order(word):
    assert stands(showing("LTCK"), word)


def test_n4_example_the_same_letter_twice_needs_both_copies():
    one = showing("TA")
    assert not stands(one, "tent")
    assert stands(showing("TT"), "tent")
    assert "needs both Ts" in one.story


def test_n4_nobody_calls_before_a_flip():
    showing("CT").play("0 say cat; 1 accept").refuses("0 claim", "Wait for the flip")


@pytest.mark.parametrize(
    ("letters", "name", "legal"),
    [
        ("WN", "Willie Nelson", True),
        ("MK", "Dr. Martin Luther King, Jr.", True),
        ("ML", "Dr. Martin Luther King, Jr.", False),
        ("DK", "Dr Martin Luther King", False),
        ("VV", "Vincent van Gogh", True),
        ("VG", "Vincent van Gogh", True),
        ("JR", "jk rowling", True),
        ("JR", "J.K.Rowling", True),
        ("MA", "Madonna", False),
        ("DS", "Dr Seuss", False),
    ],
)
def test_n5_initials(letters, name, legal):
    assert stands(showing(letters, category="authors"), name) is legal


@pytest.mark.parametrize(
    ("word", "legal"),
    [
        *((word, True) for word in ("pants", "bus", "scissors", "mice", "dress", "octopus")),
        *((word, False) for word in ("shirts", "boxes", "puppies", "wolves", "party hats")),
    ],
)
@pytest.mark.parametrize("category", ["clothing", "anything at all"])
def test_n7_no_plural_made_to_use_an_s(category, word, legal):
    assert stands(showing((word[0] + word[-1]).upper(), category=category), word) is legal


@pytest.mark.parametrize(
    ("category", "letters", "first", "again"),
    [
        ("clothing", "TT", "t-shirt", "T shirt"),
        ("foods", "DT", "doughnut", "DONUT"),
        ("foods", "CE", "crêpe", "crepe"),
        ("authors", "JR", "J.K. Rowling", "jk rowling"),
    ],
)
def test_n8_no_word_twice_however_it_is_written(category, letters, first, again):
    position = showing(letters, category=category).play(f"0 say {first}; 1 accept")
    assert not stands(position.change(flips=(letters,)), again)
    assert "has been used" in position.story


def test_n8_only_words_that_scored_are_used_up():
    position = showing("CA", then="TB")
    assert not stands(position, "cat")
    assert stands(position.play(FLIP), "cat")


def test_n9_a_claim_holds_flips_and_other_calls():
    position = showing("CT").play("0 claim")
    position.refuses("1 claim", "Someone else").refuses("1 say cat", "Someone else")
    position.refuses("table ready", "Flips wait")


@pytest.mark.parametrize("miss", ["0 give-up", "table time-up", "0 say dog"])
def test_n9_after_a_miss_a_player_waits_for_the_next_flip(miss):
    position = showing("CT").play("0 claim", miss).refuses("0 claim", "next flip")
    assert position.play(FLIP, "0 claim").state.flips[0] == "CT"


def test_n9_a_second_miss_sits_out_and_the_table_clears_when_nobody_is_left():
    both_miss = "0 claim; 0 give-up; 1 claim; 1 give-up"
    position = showing("CT").play(both_miss, FLIP, "0 claim; 0 give-up", FLIP)
    position.refuses("0 claim", "sit out").play("1 claim; 1 give-up")
    assert position.state.flips == ()
    assert showing("CT", flips="manual").play(both_miss, FLIP, both_miss, FLIP, "0 claim")


@pytest.mark.parametrize("speed", ["slow", "normal", "instant"])
def test_n9_a_claim_lasts_ten_seconds_at_any_speed_of_the_bots(speed):
    position = showing("CT").play("0 claim")
    director = Director(position.match, speed=speed)
    director.run(until=9.9)
    assert position.state.claim == 0
    director.run(until=10.1)
    assert position.match.moves[-1] == "table time-up"
    assert Director(showing("CT", answer_seconds=0).play("0 claim").match).wake_time() is None


def test_n9_a_spoken_answer_is_two_cards():
    position = showing("CTAB", answers="spoken").play("0 claim")
    position.refuses("0 point C C", "aren’t showing").play("0 point C T; 1 accept")
    assert position.scores == (1, 0)


def test_buzzers_within_a_quarter_second_tie_and_the_poorer_player_wins():
    position = showing("CTA", players=3).change(scores=(2, 1, 0))
    director = Director(position.match)
    for seat, moment in ((0, 1.0), (1, 1.2)):
        director.run(until=moment)
        director.submit(parse_move(f"{seat} claim"))
    director.run(until=2)
    assert position.match.moves[-1] == "0+1 claim"
    assert position.state.claim == 1


def test_n10_a_word_scores_when_all_accept_or_after_five_timed_seconds():
    position = showing("CTA", players=3).play("0 say cat; 1 accept")
    assert position.scores == (0, 0, 0)
    assert position.play("2 accept").scores == (1, 0, 0)
    for flips, wait in (("timed", 5), ("manual", None)):
        assert Director(showing("CT", flips=flips).play("0 say cat").match).wake_time() == wait


def test_an_offensive_word_is_refused_and_a_forged_stamp_ignored():
    position = showing("CP").refuses("0 say crap", "isn’t allowed")
    assert not stands(position, "dog | listed CP DOG")


@pytest.mark.parametrize("category", ["animals", "Birds we saw", "authors"])
@pytest.mark.parametrize(
    "text", ["Crap Person", "cat/crap", "Cat Fuckup", "c r a p", "Cat Fuckpip"]
)
def test_the_filter_covers_whatever_is_typed_in_either_version(category, text):
    showing("CP", category=category).refuses(f"0 say {text}", "isn’t allowed")


@pytest.mark.parametrize(
    "name", ["Dick Francis", "Fanny Crosby", "Willie Rushton", "Tomoyuki Yamashita"]
)
def test_the_filter_takes_real_names(name):
    initials = "".join(word[0] for word in name.split())
    assert stands(showing(initials, category="Our class", version="names"), name)


@pytest.mark.parametrize(
    ("category", "letters", "first", "again", "same"),
    [
        ("animals", "BD", "blackbird", "blakbird", True),
        ("animals", "BD", "blakbird", "blackbird", True),
        ("animals", "BD", "blakbird", "blackbrd", True),
        ("Birds we saw", "BD", "blackbird", "blakbird", True),
        ("Birds we saw", "BD", "blakbird", "blackbird", True),
        ("authors", "CD", "Charles Dickens", "Charles Dikens", True),
        ("authors", "CD", "Charles Dikens", "Charles Dickens", True),
        ("animals", "BD", "blackbird", "bluebird", False),
        ("animals", "ME", "mouse", "moose", False),
        ("Things we saw", "ME", "mouse", "mousse", False),
        ("authors", "MJ", "Mary Jonsby", "Mark Jonsby", False),
    ],
)
def test_n8_a_misspelling_is_the_word_that_it_stands_for(category, letters, first, again, same):
    position = showing(letters, category=category).play(f"0 say {first}; 1 accept")
    assert stands(position.change(flips=(letters,)), again) is not same
