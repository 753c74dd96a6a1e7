import pytest

from game.core.director import Director
from game.names_or_stuff.about import NAMES_OR_STUFF
from tests.names_or_stuff.positions import showing


def called(word, scores=(3, 3), **options):
    position = showing(
        "CTSA"[: len(scores)] * (1 if len(scores) > 2 else 2), len(scores), **options
    )
    return position.change(scores=scores).play(f"0 say {word}")


def votes(text):
    return (f"{seat} vote {cast}" for seat, cast in enumerate(text.split()))


def test_n13_a_right_word_scores_and_the_challenger_pays():
    assert called("cat").play("1 challenge spelling").scores == (4, 2)
    assert called("cat", (0, 0)).play("1 challenge spelling").scores == (1, 0)


@pytest.mark.parametrize("word", ["dog", "cats"])
def test_n13_n16_under_the_table_a_wrong_word_stands_unless_challenged(word):
    assert called(word, (3, 3, 3), referee="table").play("table accept").scores == (4, 3, 3)
    caught = called(word, (3, 3, 3), referee="table").play("1 challenge spelling")
    assert caught.scores == (2, 3, 3)
    assert caught.state.flips == ("CTS",)
    assert caught.state.waiting == {0}


def test_n16_the_automatic_referee_refuses_at_no_cost():
    assert called("dog").scores == (3, 3)


@pytest.mark.parametrize(("cast", "scores"), [("yes yes", (4, 2)), ("no no", (2, 3))])
def test_n16_people_decide_a_spelling_that_the_lists_lack(cast, scores):
    assert called("cqqat").play("1 challenge spelling", *votes(cast)).scores == scores


@pytest.mark.parametrize(
    ("cast", "scores"),
    [
        ("yes no yes yes", (4, 1, 3, 3)),
        ("yes no no no", (1, 3, 3, 3)),
        ("yes no yes no", (4, 3, 3, 3)),
    ],
)
def test_n14_the_majority_decides_the_category(cast, scores):
    position = called("coat", (3, 3, 3, 3)).play("2 accept; 3 accept; 1 challenge category")
    assert position.play(*votes(cast)).scores == scores


def test_n15_example_no_score_goes_below_zero_and_the_cards_stay_up():
    position = called("coat", (1, 0, 0, 0)).play("1 challenge category", *votes("yes no no no"))
    assert position.scores == (0, 0, 0, 0)
    assert position.state.showing == "CTSA"


def test_n15_once_on_each_ground():
    position = called("cat", (3, 3, 3, 3)).play("1 challenge spelling")
    position.refuses("2 challenge spelling", "once on spelling").play("2 challenge category")
    assert position.play(*votes("yes yes no yes")).scores == (4, 2, 1, 3)


@pytest.mark.parametrize("referee", ["auto", "table"])
def test_n17_bots_neither_challenge_nor_vote_down_a_word_that_they_lack(referee):
    for seed in range(10):
        position = showing("CTSA", "human,human,hard,easy", referee=referee, seed=seed)
        director = Director(position.play("0 say cqqat").match)
        director.run(until=4)
        assert position.state.call.accepted == {2, 3}
        Director(position.play("1 challenge category").match).run(until=60)
        assert position.state.call.challenge.votes == ((2, "abstain"), (3, "abstain"))


def test_n14_a_ballot_can_be_changed_until_the_last_is_in():
    position = called("coat", (3, 3, 3, 3)).play("1 challenge category", *votes("yes no no"))
    position.refuses("2 vote no", "your vote already")
    position.play("2 vote yes", "3 vote yes").refuses("2 vote no", "no vote")
    assert position.state.call.survived == ("category",)
    assert position.scores == (3, 1, 3, 3)


def test_someone_who_votes_and_then_is_away_keeps_their_vote():
    state = called("coat", (0, 0, 0, 0)).play("1 challenge category", "2 vote no").state
    assert NAMES_OR_STUFF.rules.absent_move(state, 2) is None
    assert str(NAMES_OR_STUFF.rules.absent_move(state, 3)) == "3 vote abstain"
