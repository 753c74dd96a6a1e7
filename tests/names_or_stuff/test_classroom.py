import pytest

from game.core.director import Director
from game.names_or_stuff.rules.judging import findable
from tests.contract.test_contract import random_play
from tests.matches import new_match, spelling_list
from tests.names_or_stuff import probe
from tests.names_or_stuff.positions import FLIP, showing
from tests.positions import Position


def listed(words, players=2, **options):
    return Position(new_match("names-or-stuff", players, list=words, **options))


@pytest.mark.parametrize("seed", range(20))
def test_c3_an_unused_entry_shows_by_the_third_flip_until_the_list_is_used_up(seed):
    players = ",".join(["easy"] * (2 + seed % 5))
    match = new_match("names-or-stuff", players, seed, list=spelling_list(seed), target=100)
    for _ in random_play(match):
        probe.check(state := match.state)
        assert len(state.flips) < 3 or findable(state, state.showing, match.words)
    assert len(match.state.used) == 20
    assert "Every word" in match.outcome.reason


def test_c3_x_and_z_come_back_if_needed_and_plurals_are_fine():
    position = listed("zebras").play(FLIP, FLIP, FLIP, "0 say Zebras; 1 accept")
    deck = position.state.settings.deck
    assert position.scores == (1, 0)
    assert deck.count("Z") == 2
    assert deck.count("X") == 0


def test_c6_every_good_answer_scores_once_and_the_next_signal_clears():
    position = listed("cat\ndog", 3, race="everyone", target=1).change(flips=("CTA",))
    position.refuses("0 claim", "Everyone shows").play("table award 0 cat; table award 2 cat")
    position.refuses("table award 0", "has had its chip").play(FLIP)
    assert position.match.outcome.winners == (0, 2)


@pytest.mark.parametrize(
    ("moves", "scores"),
    [
        ("table award 0", (4, 3)),
        ("table reject", (3, 3)),
        ("table hands 1 yes; table award 0", (4, 1)),
        ("table hands 1 no", (1, 3)),
        ("table score 1 -9; table end", (3, 0)),
    ],
)
def test_c7_the_teacher_rules(moves, scores):
    position = showing("CT", answers="spoken").change(scores=(3, 3)).play("0 claim")
    position.refuses("table award 1", "Pick the team").play(moves)
    assert position.scores == scores
    assert position.state.claim is None


def test_n15_a_word_goes_to_a_show_of_hands_once():
    showing("CT").play("0 claim; table hands 1 yes").refuses(
        "table hands 1 yes", "already survived"
    )


@pytest.mark.parametrize(
    ("entry", "found"), [("the|a", 1), ("the|dog", 2), ("a\u200d.", 1), ("d|g", 2)]
)
def test_an_entry_that_a_move_cannot_hold_as_written_is_called_without_its_marks_or_left_out(
    entry, found
):
    match = new_match("names-or-stuff", "hard,hard", list=f"cat\n{entry}")
    Director(match).run()
    assert sum(match.scores) == found
    assert match.state.ending == "list-used-up"
