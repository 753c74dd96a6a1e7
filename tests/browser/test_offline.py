import lzma
import shutil

import pytest
from playwright.sync_api import expect

from game.catalog import CATALOG
from game.sitebuild.compress import xz
from game.sitebuild.export import export_site
from game.sitebuild.files import name_by_contents
from tests.browser.bare_site import write_bare_site
from tests.browser.harness import COLD_CALL, LITTLE_MEMORY, new_tab, plain_server
from tests.language.pseudo import copy_with
from tests.matches import new_match, play

NEWS = "Better-known"
CALL_COLD_AT_ONCE = f'addEventListener("parlor:ready", () => (window.coldAnswer = ({COLD_CALL})()))'
COUNT_REGISTRATIONS = """() => {
    const workers = navigator.serviceWorker, register = workers.register.bind(workers);
    window.registrations = 0;
    workers.register = (path) => (registrations++, register(path));
}"""
# As it is for a first screen, which comes before that half is in place.
SLOW_COLD_HALF = """const compile = WebAssembly.compile;
WebAssembly.compile = (bytes) =>
    document.documentElement.hasAttribute("data-ready") ? new Promise(() => {}) : compile(bytes)"""
KEPT_WHILE_WAITING = """async () => {
    while (!(await navigator.locks.query()).pending.length);
    const name = (await caches.keys()).find((each) => each.includes("precache"));
    return name ? (await (await caches.open(name)).keys()).length : 0;
}"""
DICTIONARIES_KEPT = """async () => {
    const names = await caches.keys();
    const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().flatMap(({ url }) => url.match(/dictionary-(\\w+)/)?.[1] ?? []).sort();
}"""


def wait_until_cached(tab, ready="Ready."):
    tab.tap("#open-plane")
    expect(tab.page.locator("#plane-state")).to_contain_text(ready)
    tab.tap("#plane-close")


def test_after_one_visit_everything_works_with_the_server_stopped(browser, site, tmp_path):
    export_site(site, tmp_path / "parlor")
    with new_tab(browser, "", service_workers="allow") as tab:
        page = tab.page
        page.add_init_script(LITTLE_MEMORY)
        with plain_server(tmp_path) as url:
            tab.url = url + "parlor/"
            tab.open("game=word-rummy&alphabet=hebrew&target=1")
            page.wait_for_selector("#room[data-game=word-rummy]")
            page.evaluate("location.hash = ''")
            wait_until_cached(tab)
            assert page.evaluate(DICTIONARIES_KEPT) == ["english", "hebrew"]
            session = page.context.new_cdp_session(page)
            assert session.send("Page.getAppManifest")["errors"] == []
            session.send("Network.clearBrowserCache")
        page.add_init_script(SLOW_COLD_HALF)
        page.add_init_script(CALL_COLD_AT_ONCE)
        deal = "rA rR rS gB | gJ gQ | gM rC |"
        match = new_match("siamese-rummy", "human,easy", deal=deal)
        tab.open_match(play(match, "0 draw", "0 play 0 rC,rA,rR")).tap("#meld-0")
        expect(page.locator("#meaning")).to_contain_text("vehicle")
        assert page.evaluate("coldAnswer") == 42
        for game_id in CATALOG:
            more = {"word-rummy": "&alphabet=hebrew", "names-or-stuff": "&category=artists"}
            page.evaluate(
                "link => { location.hash = link }", f"game={game_id}{more.get(game_id, '')}"
            )
            page.wait_for_selector(f"#room[data-game={game_id}]")
        tab.tap("#open-pause")
        tab.tap("#menu-share")
        page.wait_for_selector("#qr")
        for game_id in CATALOG:
            page.evaluate("link => { location.hash = link }", f"puzzle={game_id}")
            page.wait_for_selector(f".puzzle[data-game={game_id}]")
        tab.open("teachers").tap("#open-markbook")
        tab.wait_for("markbook")
        assert page.goto(tab.url + "print-uffda-rules.html?from=a-newsletter").ok
        assert tab.problems == []


def with_other_code(site, folder):
    """A release whose Python differs by a word, without the seconds that a build takes."""
    app = next(shutil.copytree(site, folder / "changed").glob("app-*"))
    code = lzma.decompress((archive := app / "game.archive.bin").read_bytes())
    # Of the same length, and an import checks no sum.
    archive.write_bytes(xz(code.replace(b"Little-known", NEWS.encode()), preset=0))
    name_by_contents(app.rename(app.with_name("app")))
    return copy_with(folder / "changed", folder / "site")


def test_an_update_is_offered_between_games_and_arrives_whole(browser, site, tmp_path):
    newer, served = with_other_code(site, tmp_path), tmp_path / "served"
    export_site(site, served)
    with plain_server(served) as url, new_tab(browser, url, service_workers="allow") as tab:
        page = tab.page
        wait_until_cached(tab.open())
        tab.tap("#quick-uffda")
        export_site(newer, served)
        page.evaluate(
            "navigator.serviceWorker.ready.then((each) => { (window.worker = each).update() })"
        )
        page.wait_for_function("() => worker.waiting")
        assert tab.reload().screen == "table"
        assert not tab.has("#update")
        other = page.context.new_page()
        other.goto(url + "credits.html")
        tab.tap("#leave")
        assert NEWS not in tab.text("#lobby")
        tab.tap("#update")
        expect(page.locator("#notice")).to_contain_text("another tab")
        other.close()
        with page.expect_navigation():
            page.click("#update")
        assert NEWS in tab.ready().text("#lobby")
        expect(page.locator("#in-progress")).to_contain_text("Continue UFF-DA")
        folders = page.evaluate("performance.getEntries().map((each) => each.name).join()")
        assert next(site.glob("app-*")).name not in folders
        assert tab.problems == []


@pytest.fixture
def bare(browser, site, tmp_path):
    """The page's scripts without Python, on a clock that the test moves."""
    with (
        plain_server(write_bare_site(site, tmp_path)) as url,
        new_tab(browser, url, service_workers="allow") as tab,
    ):
        tab.page.clock.install()
        yield tab


def become_ready(tab):
    tab.page.goto(tab.url)
    tab.page.evaluate(COUNT_REGISTRATIONS)
    tab.page.evaluate("dispatchEvent(new Event('parlor:ready'))")
    tab.page.clock.fast_forward("01:00")


def test_whoever_is_saving_data_gets_the_offline_copy_only_by_asking(bare):
    bare.page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: 1})")
    become_ready(bare)
    assert bare.page.evaluate("registrations") == 0
    bare.page.evaluate("parlor.offline('keep')")
    assert bare.page.evaluate("navigator.serviceWorker.ready.then((each) => !!each.active)")


def test_the_offline_copy_comes_unasked_but_waits_for_the_page_s_own_downloads(bare):
    bare.page.add_init_script(
        """navigator.locks.request("parlor-line", {mode: "shared"},
            () => new Promise((done) => (window.finishDownload = done)))"""
    )
    become_ready(bare)
    assert bare.page.evaluate("registrations") == 1
    assert bare.page.evaluate(KEPT_WHILE_WAITING) == 0
    bare.page.evaluate("finishDownload()")
    assert bare.page.evaluate("navigator.serviceWorker.ready.then((each) => !!each.active)")
