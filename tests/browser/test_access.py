"""Every screen passes axe-core, light and dark, and every game can be played by keys alone."""

import pytest
from playwright.sync_api import expect

from game.sitebuild.files import NODE_MODULES
from tests.browser.harness import DESKTOP, PHONE, new_tab
from tests.browser.pressing import STRAYS
from tests.browser.screenshots import scenes, stage
from tests.matches import new_match

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text
CHECK = """async (only) => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const runOnly = only ? {type: "rule", values: [only]} : tags;
    // The scores are held back a moment, and axe would pass over them.
    for (const each of document.querySelector(".shade")?.getAnimations({subtree: true}) ?? [])
      each.finish();
    const {violations} = await axe.run({runOnly, iframes: false, resultTypes: ["violations"]});
    return violations.map(({id, nodes}) => `${id}: ${nodes.map((node) => node.target)}`);
}"""
# Cards and the ends of branches are as large as their table allows.
SMALL_CONTROLS = """() => [...document.querySelectorAll("button, select, input, .button")]
    .filter((each) => !each.closest("[inert], .card, .tip, .meld, .on-focus"))
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => `small: ${each.id}`)"""
SCROLLS_SIDEWAYS = "() => document.documentElement.scrollWidth > innerWidth ? ['too wide'] : []"


def faults(page):
    found = [
        *page.evaluate(CHECK),
        *page.evaluate(SMALL_CONTROLS),
        *page.evaluate(STRAYS),
        *page.evaluate(SCROLLS_SIDEWAYS),
    ]
    if page.locator(".sheet:visible, .paper, .tile").count():
        page.emulate_media(color_scheme="dark")
        found += page.evaluate(CHECK, "color-contrast")
        page.emulate_media(color_scheme="light")
    return found


@pytest.mark.parametrize("half", [0, 1])
def test_every_screen(browser, url, half):
    every, found = list(scenes()), {}
    middle = next(n for n, (name, *_) in enumerate(every) if name == "race-setup")
    with new_tab(browser, url, PHONE) as tab:
        tab.open().page.evaluate(AXE(encoding="utf-8"))
        for number, (name, subject, taps) in enumerate((every[:middle], every[middle:])[half]):
            stage(tab, number, subject, taps)
            found[name] = faults(tab.page)
            if name in ("lobby", "uffda-4-late", "rummy-crowded", "race-6", "class-rummy"):
                tab.page.set_viewport_size(DESKTOP)
                found[name] += faults(tab.page)
                tab.page.set_viewport_size(PHONE)
        for name in ("credits", "print", "print-guide") * half:
            tab.page.goto(f"{url}{name}.html")
            tab.page.evaluate(AXE(encoding="utf-8"))
            found[name] = faults(tab.page)
        assert "\n".join(f"{name}: {each}" for name, each in found.items() if each) == ""
        assert tab.problems == []


KEYS = {
    "word-rummy": ["1", "cat", "z", "2", "dog", "q", "1", "cats", "x"],
    "siamese-rummy": ["1", "car", "z", "2", "race", "q", "1", "dogs", "x"],
    "names-or-stuff": ["2", "2", "cat", "2", "8", "2", "4\t\n", "\t\n", "bee"],
}


def test_the_word_games_can_be_finished_by_keys_alone_with_the_focus_never_lost(tab):
    page = tab.open().page
    for game_id, turns in KEYS.items():
        page.evaluate(
            "link => { location.hash = link }", f"game={game_id}&role=learner&speed=instant"
        )
        page.wait_for_selector(f"#room[data-game={game_id}]")
        for keys in turns:
            tab.wait_for_bots()
            for key in keys + "\n" * keys.isalpha():
                tab.press({"\n": "Enter", "\t": "Tab"}.get(key, key))
            assert page.evaluate("document.activeElement !== document.body"), (game_id, keys)
        tab.wait_for("result")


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
        assert (flying, tab.saved()["moves"]) == (1, ["0 lay 0/1 0", "0 coin off"])
        tab.page.wait_for_function("() => window.sounded")
        tab.press("/")
        expect(tab.page.locator("#announcer")).to_contain_text("You hold 1 2 and 3 4")
        assert tab.problems == []
