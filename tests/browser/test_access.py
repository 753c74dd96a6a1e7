"""Every game can be played by keys alone, and with motion and sound."""

from playwright.sync_api import expect

from tests.browser.harness import new_tab
from tests.matches import new_match

KEYS = {
    "word-rummy": ["1", "cat", "z", "2", "dog", "q", "1", "cats", "x"],
    "siamese-rummy": ["1", "car", "z", "2", "race", "q", "1", "dogs", "x"],
    "names-or-stuff": ["2", "2", "cat", "2", "8", "2", "4\t\n", "\t\n", "bee"],
}


def test_the_word_games_can_be_finished_by_keys_alone_with_the_focus_never_lost(warm_tab):
    page = warm_tab.open().page
    for game_id, turns in KEYS.items():
        page.evaluate(
            "link => { location.hash = link }", f"game={game_id}&role=learner&speed=instant"
        )
        page.wait_for_selector(f"#room[data-game={game_id}]")
        for keys in turns:
            warm_tab.wait_for_bots()
            for key in keys + "\n" * keys.isalpha():
                warm_tab.press({"\n": "Enter", "\t": "Tab"}.get(key, key))
            assert page.evaluate("document.activeElement !== document.body"), (game_id, keys)
        warm_tab.wait_for("result")


def test_with_motion_and_sound_on_a_flying_card_does_not_block_the_next_tap(browser, url):
    with new_tab(browser, url, reduced_motion="no-preference") as tab:
        tab.page.add_init_script(
            "const start = OscillatorNode.prototype.start;"
            "OscillatorNode.prototype.start = function (at) {"
            "  window.sounded = true; start.call(this, at) }"
        )
        tab.open_match(new_match("uffda", "human,easy", deal="0/1 1/2 3/4 | 0/2 5/6 |"))
        tab.tap("#held-01")
        flying = tab.page.evaluate("""() => {
            document.getElementById("end-0-0").click();
            const flights = document.getElementById("laid-01").getAnimations().length;
            document.getElementById("coin").click();
            return flights;
        }""")
        assert flying == 1
        assert tab.saved()["moves"] == ["0 lay 0/1 0", "0 coin off"]
        tab.page.wait_for_function("() => window.sounded")
        tab.press("/")
        expect(tab.page.locator("#announcer")).to_contain_text("You hold 1 2 and 3 4")
        assert tab.problems == []
