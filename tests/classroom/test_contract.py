"""Practice and the class race pass the checks that every game in the catalog does."""

import pytest

from game.core.codec import to_json
from game.core.match import Match
from game.core.seats import seat_players
from tests.classroom import practice_probe, race_probe
from tests.contract import test_contract as contract

PROBES = {"practice": practice_probe, "race": race_probe}
CHECKS = (
    contract.test_every_listed_move_applies,
    contract.test_a_move_altered_to_break_a_rule_is_refused_with_a_reason,
    contract.test_a_replay_gives_the_same_state_and_story,
    contract.test_a_view_does_not_change_when_hidden_cards_are_reshuffled,
    contract.test_every_update_and_move_survives_json,
    contract.test_no_update_holds_a_card_that_is_hidden_from_its_actor,
    contract.test_a_finished_game_takes_no_more_moves,
)

pytestmark = pytest.mark.parametrize("kind", PROBES)


def find_game(game_id):
    kind, variant = game_id.split("-")
    return PROBES[kind].game_for(int(variant))


def random_match(kind, seed):
    game = PROBES[kind].game_for(seed % 12)
    return Match(game, seat_players(["random"] * game.players[0]), {}, seed)


@pytest.fixture(autouse=True)
def _outside_the_catalog(monkeypatch):
    monkeypatch.setattr(contract, "find_game", find_game)
    monkeypatch.setattr(contract, "probe_for", PROBES.get)
    monkeypatch.setattr(contract, "random_match", random_match)


@pytest.mark.parametrize("check", CHECKS)
def test_the_games_contract_holds(kind, check):
    check(kind)


def test_random_play_ends_with_no_broken_invariant(kind):
    for batch in range(contract.BATCHES):
        contract.test_random_games_end_with_no_broken_invariant(kind, batch)


def test_a_move_leaves_the_state_that_it_was_made_in_as_it_was(kind):
    for match, state, move in contract.sampled_play(kind, every=3):
        before = to_json(state)
        assert match.rules.apply(state, move) == match.rules.apply(state, move)
        assert to_json(state) == before


def test_no_view_holds_an_answer_that_its_pupil_may_not_see_yet(kind):
    for match, state, _ in contract.sampled_play(kind, every=1):
        for seat in (None, *range(len(match.seats))):
            text = to_json(match.rules.view(state, seat))
            for word in PROBES[kind].hidden_words(match, state, seat):
                assert f'"{word}"' not in text
