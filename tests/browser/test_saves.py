import json

from playwright.sync_api import expect

from tests.browser.harness import Tab
from tests.matches import new_match

DEAL = "0/1 1/2 3/4 | 0/2 5/6 7/8 | 9/9"
NAME = "<img src=x onerror=f()>"


def test_everything_is_exported_and_imported_and_a_damaged_save_downloaded(warm_tab, tmp_path):
    page = warm_tab.open_match(new_match("uffda", "human,easy", deal=DEAL, names=[NAME])).page
    warm_tab.tap("#draw")
    page.evaluate("""() => {
        localStorage.setItem("parlor:match:bad", "{cut");
        dispatchEvent(new StorageEvent("storage", {key: "parlor:match:bad"}));
    }""")
    warm_tab.tap("#leave")
    with page.expect_download() as damaged:
        warm_tab.tap("#download-bad")
    assert damaged.value.path().read_text() == "{cut"
    warm_tab.tap("#open-saves")
    with page.expect_download() as backup:
        warm_tab.tap("#export")
    warm_tab.tap("#delete-set")
    warm_tab.tap("#delete-yes")
    page.set_input_files("#import", backup.value.path())
    expect(page.locator("#notice")).to_contain_text("Added 1 game")
    expect(page.locator("#resume-set")).to_contain_text(NAME)
    warm_tab.tap("#resume-set")
    assert warm_tab.saved()["moves"] == ["0 draw"]
    assert not warm_tab.has("img")


def test_full_storage_warns_and_play_goes_on(tab):
    tab.open_match(new_match("uffda", "human,easy", deal=DEAL)).page.evaluate("""() => {
        for (let size = 1 << 22, n = 0; size; n++)
            try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }
    }""")
    tab.tap("#draw")
    expect(tab.page.locator("#unsaved")).to_contain_text("Storage is full")
    (mark,), (room,) = tab.boxes("#unsaved"), tab.boxes("#room")
    assert mark["bottom"] <= room["top"]
    with tab.page.expect_download() as file:
        tab.tap("#download-unsaved")
    assert "0 draw" in file.value.path().read_text()
    tab.tap("#next")
    tab.wait_for_bots().tap("#open-log")
    expect(tab.page.locator("#log")).to_contain_text("Moose laid")


def test_a_reload_keeps_what_was_typed(tab):
    tab.open("edit-list").fill("#words", "cat\ndog")
    expect(tab.reload().page.locator("#words")).to_have_value("cat\ndog")


def test_a_tab_that_missed_another_s_move_does_not_overwrite_it(tab):
    tab.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    tab.open_match(new_match("uffda", "human,easy", deal=DEAL))
    other = Tab(tab.page.context, tab.url).open("game=uffda&match=set")
    other.tap("#draw")
    tab.page.wait_for_function("() => localStorage['parlor:match:set'].includes('0 draw')")
    tab.tap("#held-01")
    tab.tap("#end-0-0")
    expect(tab.page.locator("#notice")).to_contain_text("another tab")
    assert json.loads(other.saved_text())["moves"] == ["0 draw"]


def test_the_content_security_policy_stops_injected_script(troubled_tab):
    troubled_tab.page.route("**/*.wasm.bin", lambda route: None)
    troubled_tab.page.goto(troubled_tab.url, wait_until="domcontentloaded")
    blocked = troubled_tab.page.evaluate("""() => new Promise((done) => {
        addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
        document.body.insertAdjacentHTML("beforeend", "<img src=data:, onerror=f()>");
    })""")
    assert blocked == "script-src-attr"
