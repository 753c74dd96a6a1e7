import re

import pytest
from playwright.sync_api import expect

from game.sitebuild.export import export_site
from game.sitebuild.files import ROOT
from tests.browser.harness import new_tab, plain_server
from tests.matches import new_match

WASM_NEVER_COMES = """{
  const real = fetch;
  window.fetch = (path, options) => /wasm/.test(path) ? new Promise(() => {}) : real(path, options);
}"""


def test_the_lobby_is_there_before_python_and_an_early_tap_is_honoured(tab):
    page, held = tab.page, []
    page.route("**/*.wasm.bin", lambda route: held.append(route))
    page.goto(tab.url, wait_until="domcontentloaded")
    expect(page.locator("#tile-uffda")).to_contain_text("2–8 players")
    page.wait_for_function("() => document.querySelector('progress').value > 0")
    assert page.evaluate("document.querySelector('progress').value") < 0.5
    page.click("#read-uffda")
    expect(page.locator("#rules-uffda .picture").first).to_be_visible()
    page.keyboard.press("Escape")
    page.click("#quick-uffda")
    expect(page.locator("#table-preview-title")).to_have_text("UFF-DA")
    held[0].continue_()
    assert tab.ready().screen == "table"
    expect(page.locator("#loading")).to_be_hidden()
    page.go_back()
    expect(page.locator("#in-progress")).to_contain_text("Continue UFF-DA")


def test_a_game_s_link_shows_its_table_and_how_to_play_while_python_is_on_its_way(phone):
    page = phone.page
    page.add_init_script(WASM_NEVER_COMES)
    page.goto(phone.url + "word-rummy.html")
    expect(page.locator("#table-preview[data-game=word-rummy] .card").first).to_be_visible()
    expect(page.locator("#table-preview-rules")).to_contain_text("Every card is two letters")
    assert "500" in page.text_content("#rules-word-rummy")
    assert "500" not in phone.text("#table-preview-rules")  # This page opens the quick game.
    expect(page.locator("#lobby")).to_be_hidden()
    expect(page.locator("#loading-amount")).to_have_text(re.compile(r"0\.[1-9] of [2-4]\.\d MB"))
    [rules], [strip] = phone.boxes("#table-preview-rules"), phone.boxes("#loading")
    assert rules["bottom"] <= strip["top"]
    page.goto(phone.url + "#game=uffda&rounds=3")
    expect(page.locator("#table-preview-rules")).to_contain_text("Your table changes some")


@pytest.mark.parametrize(
    ("pattern", "answer", "reason"),
    [
        ("**/*.wasm.bin", None, "pyodide.asm.wasm.bin could not be downloaded"),
        ("**/game.archive.bin", {"status": 404}, "answered 404 for game.archive.bin"),
        ("**/python_stdlib.zip.bin", {"body": "<html>"}, "python_stdlib.zip.bin arrived damaged"),
        ("**/pyodide.asm.js", None, "pyodide.asm.js could not be downloaded"),
        ("**/pyodide.js", {"body": ";", "content_type": "text/plain"}, "pyodide.js as text/plain"),
    ],
    ids=range(5),
)
def test_a_failed_load_says_why_and_a_retry_works(troubled_tab, pattern, answer, reason):
    page = troubled_tab.page
    page.route(pattern, lambda route: route.fulfill(**answer) if answer else route.abort())
    page.goto(troubled_tab.url)
    page.wait_for_selector("#loading.failed")
    expect(page.locator("#loading")).to_contain_text(reason)
    page.unroute(pattern)
    page.click("#retry")
    assert troubled_tab.ready().screen == "lobby"


def test_a_file_of_the_right_size_that_does_not_unpack_is_called_damaged(troubled_tab, site):
    spoilt = bytearray(next(site.glob("*/python_stdlib.zip.bin")).read_bytes())
    spoilt[len(spoilt) // 2] ^= 1
    troubled_tab.page.route("**/python_stdlib.zip.bin", lambda r: r.fulfill(body=bytes(spoilt)))
    troubled_tab.page.goto(troubled_tab.url)
    expect(troubled_tab.page.locator("#loading")).to_contain_text("zip.bin arrived damaged")


def test_opening_a_file_says_what_to_do(troubled_tab, site):
    page = troubled_tab.page
    page.goto((site / "index.html").as_uri())
    expect(page.locator("#loading")).to_contain_text("won’t run this page from a file")
    page.goto((ROOT / "index.html").as_uri())
    expect(page.locator("main")).to_contain_text("make run")


def test_play_goes_on_when_storage_is_blocked(tab):
    tab.page.add_init_script(
        """const refuse = () => { throw new DOMException("denied", "SecurityError") };
        Object.defineProperty(window, "localStorage", {get: refuse});
        IDBFactory.prototype.open = refuse;"""
    )
    refusal = "IDBFactory.prototype.open = () => { throw new DOMException('denied') };"
    tab.page.route(
        "**/unpacker.js",
        lambda route: route.fulfill(response=(real := route.fetch()), body=refusal + real.text()),
    )
    tab.open("game=uffda&seed=1&speed=instant").page.wait_for_selector(".dock.mine")
    expect(tab.page.locator("#unsaved")).to_contain_text("Storage is blocked")
    tab.tap("#draw")
    expect(tab.page.locator("#news")).to_contain_text("You drew")


def test_all_of_storage_reads_the_same_at_once_as_key_by_key(tab):
    text = 'é "ש" \\ 🐧\n\0'
    tab.open().page.evaluate(
        """text => Object.assign(localStorage, {"parlor:odd": text, toJSON: "another page's"})""",
        text,
    )
    read = """import json
from game.browser.storage import LocalStorage
entries = LocalStorage().entries()
json.dumps([entries["parlor:odd"], LocalStorage().get("parlor:odd"), "toJSON" in entries])"""
    script = "async (code) => JSON.parse((await parlor.python).runPython(code))"
    assert tab.page.evaluate(script, read) == [text, text, False]


def test_it_starts_without_a_database_and_asks_again_for_a_refused_wake_lock(tab):
    tab.page.add_init_script(
        """IDBFactory.prototype.open = () => {
          const request = { error: new DOMException("Internal error", "UnknownError") };
          setTimeout(() => request.onerror({ target: request }));
          return request;
        };
        window.locks = [];
        let isTapped = false;
        addEventListener("pointerup", () => (isTapped = true), true);
        navigator.wakeLock.request = async () => {
          locks.push(isTapped ? "granted" : "refused");
          if (!isTapped) throw new DOMException("No tap", "NotAllowedError");
          return { released: false, release() {} };
        };"""
    )
    tab.open("game=uffda&seed=1&speed=instant").page.wait_for_selector(".dock.mine")
    assert tab.saved()["game"] == "uffda"
    assert tab.page.evaluate("locks") == ["refused"]
    tab.tap("#draw")
    assert tab.page.evaluate("locks") == ["refused", "granted"]


def test_an_old_browser_gets_a_plain_message(troubled_tab):
    troubled_tab.page.add_init_script("delete window.DecompressionStream")
    troubled_tab.page.goto(troubled_tab.url)
    expect(troubled_tab.page.locator("#loading")).to_contain_text("too old for Card Parlor")


def test_a_fault_of_ours_is_calm_and_loses_nothing(troubled_tab):
    tab = troubled_tab.open_match(new_match("uffda", "human,easy", deal="0/1 1/2 | 0/2 5/6 |"))
    tab.page.evaluate("() => { parlor.morph = () => { throw new Error('broken') } }")
    tab.tap("#draw")
    expect(tab.page.locator("#loading")).to_contain_text("Your game is saved")
    with tab.page.expect_navigation():
        tab.page.click("#retry")
    assert tab.ready().screen == "table"
    assert tab.saved()["moves"] == ["0 draw"]


def test_plain_http_on_a_school_network_plays_copies_and_says_it_is_online_only(
    browser, site, tmp_path
):
    export_site(site, tmp_path / "my games")
    with (
        plain_server(tmp_path, "school.lan") as url,
        new_tab(browser, url + "my%20games/", service_workers="allow") as tab,
    ):
        tab.page.goto(tab.url + "uffda.html")
        assert tab.ready().screen == "table"
        assert not tab.page.evaluate("isSecureContext")
        for control in ("#open-pause", "#menu-share", "#copy-link"):
            tab.tap(control)
        expect(tab.page.locator("#notice")).to_contain_text("Copied")
        expect(tab.page.locator("#address-warning")).to_contain_text("only on your own network")
        for control in ("#notice-close", "#share-close", "#pause-leave", "#open-plane"):
            tab.tap(control)
        expect(tab.page.locator("#plane-state")).to_contain_text("only online")
        assert tab.problems == []
