from itertools import pairwise

import pytest

from game.core.director import Director
from game.core.errors import BadSetup
from game.word_rummy.bots.search import LISTED, find_plays, indexes_for
from game.word_rummy.rules.cards import letters_of
from game.word_rummy.rules.listed import why_unplayable
from tests.contract.test_contract import random_play
from tests.matches import finish, new_match, next_move, spelling_list
from tests.word_rummy import probe
from tests.word_rummy.positions import kinds, siamese, simple

GAMES = ["word-rummy", "siamese-rummy"]


def can_make_a_list_word(match, seat):
    """By the bots' search, which shares none of the stacking's choices."""
    state = match.state
    indexes, _ = finish(indexes_for(state.settings, "easy", match.words))
    plays, _ = finish(find_plays(state, state.hands[seat], {LISTED: indexes[LISTED]}))
    return any(state.is_wanted(letters_of(play.faces)) for play in plays)


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seed", range(9))
def test_c2_every_second_draw_at_least_can_make_a_list_word(game_id, seed):
    players = ",".join([("medium", "easy", "random")[seed // 3]] * (2 + seed % 3))
    match = new_match(
        game_id, players, seed, list=spelling_list(seed), target=5000, wilds=seed % 2 * 2
    )
    helped = {}
    for before, move in random_play(match):
        probe.check(match.state)
        if before.is_list_used_up or len(match.moves) > 400:
            break
        if move.verb == "draw" and not match.state.round_over:
            helped.setdefault(move.seat, []).append(can_make_a_list_word(match, move.seat))
    for draws in helped.values():
        assert not any(not (one or next_one) for one, next_one in pairwise(draws))
        assert sum(draws) / len(draws) >= 0.5
    # Most draws do their job, so rounds are not just dealt again and again.
    assert sum(map(len, helped.values())) > 2 * match.state.round


def test_c1_the_stack_follows_from_the_seed_and_list_and_is_the_default_with_a_list():
    def deal(**options):
        return new_match("word-rummy", 2, 4, **options).state.hands

    assert deal(list="planet") == deal(list="planet") != deal(list="rocket")
    assert deal(list="planet", deal="shuffled") == deal() != deal(list="planet")


@pytest.mark.parametrize(
    ("word", "why"),
    [("beekeeper", "only four cards have E"), ("3D", "no card has 3"), ("a", "2 to 14 letters")],
)
def test_c2_a_word_that_the_deck_can_never_make_is_named(word, why):
    assert why in why_unplayable(word, "english", 2)
    assert why_unplayable("Ice-crêam", "english", 2) == ""
    with pytest.raises(BadSetup, match="none of the list"):
        new_match("word-rummy", 2, list=word)


def test_a_list_adds_to_the_dictionary_or_replaces_it():
    assert kinds(simple("rK rB rG rO", list="kb").play("0 play new rK,rB")) == ["word"]
    only = simple("rK rB rG rO", list="kb", list_use="only")
    only.refuses("0 play new rG,rO", "isn’t on the list").play("0 play new rK,rB")
    only.play("0 discard rG; 1 take; 1 discard gJ")
    assert "Every word of the list" in only.match.outcome.reason


def test_c4_under_exact_spelling_nobody_counts_their_own_word():
    position = simple("rK rB", spelling="exact").play("0 appeal new rK,rB; 1 vote abstain")
    assert kinds(position) == []


def test_c5_open_hands():
    position = simple("rK rB", hands="open")
    assert position.match.view().state.hands == position.state.hands


def test_c7_the_teacher_corrects_a_score_and_ends_the_game():
    position = siamese("rA rR gB").play("0 play 0 rC,rA,rR; table score 1 +20; table end")
    assert position.scores == (13, 20)
    assert position.match.outcome.winners == (1,)
    assert position.state.results[0].points == (13, 20)
    simple("rK").refuses("table score 7 +1", "no such seat").refuses(
        "table score 0 x", "correction"
    )


def test_c7_the_game_ends_after_its_minutes_of_play():
    match = new_match("word-rummy", 2, minutes=2)
    director = Director(match, elapsed=30)
    director.run(until=89)
    assert match.outcome is None
    director.run(until=91)
    assert match.moves == ["table end"]


def test_a_list_does_not_lift_the_family_filter():
    position = simple("rS rH rI rT", list="shit\ncat")
    position.refuses("0 play new rS,rH,rI,rT", "family setting")
    assert "rS,rH,rI,rT" not in str(next_move(position.match, 0, "hard"))
