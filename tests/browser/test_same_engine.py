"""The page runs the same games as CPython does."""

import pytest

from game.catalog import CATALOG, find_game
from game.core.director import Director
from game.table.sheets import EVENTS_IN_LOG
from tests.contract.playthroughs import recorded_match, recorded_story
from tests.matches import new_match

pytestmark = pytest.mark.parametrize("game_id", CATALOG)


def finish(tab, match):
    tab.open_match(match).wait_for("result")
    return tab


def test_the_recorded_game_tells_the_same_story(warm_tab, game_id):
    match = recorded_match(game_id)
    assert match.event_count <= EVENTS_IN_LOG
    tab = finish(warm_tab, match)
    tab.page.dispatch_event("#open-log", "click")
    tab.page.wait_for_selector("#log")
    assert tab.page.locator("#log li").all_text_contents()[::-1] == recorded_story(game_id)


def test_bots_make_the_same_moves_from_the_same_seed(warm_tab, game_id):
    match = new_match(game_id, "easy,hard,medium", seed=11, **find_game(game_id).quick_options)
    tab = finish(warm_tab, match)
    Director(match).run()
    assert tab.saved()["moves"] == match.moves
