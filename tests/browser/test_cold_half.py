"""Play needs only Python’s hot half, and a call to the cold half is right whenever it comes."""

import pytest

from game.sitebuild.webassembly import binaryen
from tests.browser.harness import COLD_CALL
from tests.browser.kept import with_kept
from tests.browser.test_uffda import take_a_step
from tests.browser.test_word_rummy import play_to_result
from tests.classroom.pupils import ENGLISH, link_to

pytestmark = pytest.mark.skipif(not binaryen.is_available(), reason="Splitting needs micromamba")
WITHHOLD = """const real = fetch;
window.fetch = (path, options) => /cold/.test(path) ? new Promise(() => {}) : real(path, options)"""


def sudden_fetches(tab):
    """The list grows each time that the page stops to fetch the cold half."""
    found = []
    tab.page.on("request", lambda each: each.resource_type == "xhr" and found.append(each.url))
    return found


def test_ordinary_play_never_needs_it(tab):
    """If this fails, take the profile again: python -m tests.browser.hot_functions"""
    tab.page.add_init_script(WITHHOLD)
    fetches = sudden_fetches(tab)
    tab.open("game=uffda&seats=human,hard&seed=17&rounds=1&speed=instant")
    while tab.screen != "result":
        take_a_step(tab)
    for game in ("word-rummy", "siamese-rummy"):
        tab.open(f"game={game}&seats=human,easy&seed=2&target=1&speed=instant").wait_for("table")
        play_to_result(tab)
    tab.open("game=names-or-stuff&seats=hard,easy&seed=2&target=2&speed=instant")
    tab.wait_for("result")
    tab.open(link_to(ENGLISH)).fill("#pupil-name", "Amira")
    for control in ("#go", "#begin"):
        tab.tap(control)
    assert fetches == []


def test_nor_does_waking_from_a_snapshot(troubled_tab):
    tab = troubled_tab
    tab.page.add_init_script('Object.defineProperty(navigator, "deviceMemory", {value: 8})')
    with_kept(tab.open("game=uffda&seed=3").page, "snapshot")
    tab.page.route("**/cold.wasm", lambda route: route.abort())
    fetches = sudden_fetches(tab)
    assert tab.reload().has("html[data-woken]")
    assert fetches == []


def test_a_cold_call_before_it_has_come_fetches_it_once(tab):
    tab.page.add_init_script(WITHHOLD)
    fetches = sudden_fetches(tab.open("game=uffda&seed=3"))
    assert tab.page.evaluate(COLD_CALL) == 42
    assert len(fetches) == 1


def test_a_cold_call_that_cannot_be_made_says_so_and_keeps_the_game(troubled_tab):
    tab = troubled_tab
    tab.page.route("**/cold.wasm", lambda route: route.abort())
    saved = tab.open("game=uffda&seats=human,human&seed=3").saved_text()
    tab.page.evaluate(f"({COLD_CALL})().catch(() => {{}})")
    assert "cold.wasm could not be downloaded" in tab.text("#loading-text")
    tab.page.unroute("**/cold.wasm")
    assert tab.reload().saved_text() == saved
