import pytest

from tests.contract.playthroughs import RECORDED, recorded_match, recorded_story


@pytest.mark.parametrize("name", RECORDED)
def test_the_recorded_game_still_plays_as_it_did(name):
    match = recorded_match(name)
    assert match.story(0) == recorded_story(name)
    assert match.outcome
