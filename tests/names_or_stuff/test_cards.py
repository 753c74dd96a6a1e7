from collections import Counter

import pytest

from game.core.director import Director
from game.core.errors import BadSetup
from tests.matches import new_match
from tests.names_or_stuff.positions import FLIP, showing
from tests.positions import Position


def test_n1_forty_eight_cards_are_shared_as_evenly_as_they_go():
    stacks = new_match("names-or-stuff", 5).state.stacks
    assert list(map(len, stacks)) == [10, 10, 10, 9, 9]
    assert Counter(sum(stacks, ())) == Counter("ABCDEFGHIJKLMNOPQRSTUVWY" * 2)


@pytest.mark.parametrize(
    ("chosen", "settled"),
    [
        ({}, ("stuff", "animals")),
        ({"category": "authors"}, ("names", "authors")),
        ({"version": "names"}, ("names", "characters")),
        ({"version": "stuff", "category": "Authors"}, ("names", "authors")),
        ({"version": "names", "category": " our  class "}, ("names", "our class")),
    ],
)
def test_n2_a_category_implies_its_version(chosen, settled):
    options = new_match("names-or-stuff", 2, **chosen).options
    assert (options["version"], options["category"]) == settled


def test_n2_bots_play_only_categories_that_have_a_list():
    with pytest.raises(BadSetup, match="only categories that have a list"):
        new_match("names-or-stuff", "human,easy", category="dog breeds")


def test_n3_cards_stay_up_until_a_word_scores():
    position = showing("CAT" + "DOG", players=3)
    assert position.state.flips == ("CAT", "DOG")
    assert position.play("0 say cat; table accept").state.flips == ()


def test_n3_the_timer_or_a_person_is_the_caller():
    timed, manual = (new_match("names-or-stuff", 2, flips=each) for each in ("timed", "manual"))
    Director(timed).run(until=17.5)
    Director(manual).run(until=100)
    assert len(timed.state.flips) == 3
    assert manual.moves == []


def test_n3_an_empty_stack_reshuffles_all_that_is_not_showing():
    position = showing("CAT" + "DOG", players=6).play("0 say cat; table accept", *[FLIP] * 7)
    before = position.state.showing
    position.play(FLIP)
    assert position.state.showing[:42] == before
    assert sorted(position.state.flips[-1]) == sorted("CATDOG")


def test_n3_with_too_few_to_go_round_the_table_is_cleared_first():
    position = Position(new_match("names-or-stuff", 5)).play(*[FLIP] * 10)
    assert len(position.state.flips) == 1
    assert len(position.state.cleared[0].letters) == 45


def test_n11_the_first_to_the_target_wins():
    position = showing("CT").change(scores=(3, 9)).play("1 say cat; 0 accept")
    assert position.match.outcome.winners == (1,)


def test_n11_after_two_passes_with_no_score_the_leaders_win():
    position = Position(new_match("names-or-stuff", 4)).change(scores=(2, 0, 2, 1))
    assert position.play(*[FLIP] * 24).match.outcome is None
    assert position.play(FLIP).match.outcome.winners == (0, 2)


@pytest.mark.parametrize(("letters", "points"), [("CT", 4), ("CTAB", 3), ("CTABDEFG", 1)])
def test_n12_a_word_scores_five_less_the_flips(letters, points):
    assert showing(letters, scoring="flips").play("0 say cat; 1 accept").scores == (points, 0)


def test_n12_the_signal_after_the_fourth_flip_clears_the_table():
    assert showing("CTABDEFG", scoring="flips").play(FLIP).state.flips == ()
