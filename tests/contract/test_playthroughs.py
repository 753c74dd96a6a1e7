import pytest

from game.catalog import CATALOG
from tests.contract.playthroughs import recorded_match, recorded_story


@pytest.mark.parametrize("game_id", CATALOG)
def test_the_recorded_game_still_plays_as_it_did(game_id):
    match = recorded_match(game_id)
    assert match.story(0) == recorded_story(game_id)
    assert match.outcome
