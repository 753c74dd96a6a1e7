import json

from playwright.sync_api import expect

from game.sitebuild.export import export_site
from tests.browser.checks import faults
from tests.browser.harness import PHONE, new_tab, plain_server
from tests.browser.rooms import (
    QUICK_UFFDA,
    open_room,
    play_on,
    start,
    stored,
    table_for_two,
)
from tests.relays import Mosquitto, ParlorServer


def moves_kept(tab):
    (save,) = stored(tab, "parlor:match:")
    return json.loads(save)["moves"]


def finish(host, guest):
    play_on(host, guest)
    for tab in (host, guest):
        tab.wait_for("result")
    assert moves_kept(guest) == moves_kept(host)


def test_a_game_outlasts_reloads_and_a_restart_of_the_relay(browser, site):
    with ParlorServer(site) as server, table_for_two(browser, server.url) as (host, guest):
        hand = guest.page.locator("#dock .card").all_inner_texts()
        assert len(hand) > 6
        guest.reload().wait_for("table")
        assert guest.page.locator("#dock .card").all_inner_texts() == hand
        assert host.problems == guest.problems == []

        host.tap("#leave")
        expect(guest.page.locator("#trouble")).to_contain_text("The host is away")
        host.reload().tap("[id^=resume-]")
        expect(guest.page.locator("#trouble")).to_be_empty()

        play_on(guest, moves=1)
        host.page.wait_for_selector(".dock.mine")
        server.stop()
        expect(host.page.locator("#trouble")).to_contain_text("No connection")
        server.start()
        finish(host, guest)
        host.tap("#again")
        guest.wait_for("table")


def test_a_game_through_mosquitto_which_sees_no_name(browser, site, tmp_path):
    with Mosquitto(tmp_path) as broker:
        export_site(site, tmp_path / "site", relay_url=broker.relay_url)
        with (
            plain_server(tmp_path / "site", "school.lan") as url,
            new_tab(browser, url) as host,
            new_tab(browser, url, PHONE) as guest,
        ):
            frames = []
            for kind in ("framesent", "framereceived"):
                guest.page.on("websocket", lambda ws, k=kind: ws.on(k, lambda f: frames.append(f)))
            assert faults(host.open("friends").page) == []
            invitation = open_room(host, f"{QUICK_UFFDA}&seats=human,guest")
            guest.page.goto(invitation)
            guest.ready().fill("[data-name]", "Mayabelle")
            assert faults(guest.page) == []
            guest.press("Enter")
            guest.wait_for("room")
            assert faults(guest.page) == []
            assert faults(host.page) == []
            start(host, guest)
            play_on(guest, moves=1)
            host.page.wait_for_selector(".dock.mine")
            assert host.problems == guest.problems == []
    assert len(frames) > 10
    code = invitation.rpartition("=")[2].encode()
    assert not any(secret in each for each in frames for secret in (b"Mayabelle", b"uffda", code))


def test_a_page_that_opens_no_room_fetches_none_of_it(tab):
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.page.on("websocket", lambda socket: asked.append(socket.url))
    tab.open().tap("#open-friends")
    tab.tap("#leave")
    tab.tap("#quick-uffda")
    tab.wait_for("table")
    assert asked
    assert [url for url in asked if "relay" in url or "live" in url] == []


def test_a_tables_code_typed_on_a_pad_leads_to_the_table(browser, site):
    with ParlorServer(site) as server, new_tab(browser, server.url) as host:
        code = open_room(host, f"{QUICK_UFFDA}&seats=human,guest").rpartition("=")[2]
        pad = host.page.context.new_page()
        pad.goto(f"{server.url}join.html#{code}")
        pad.wait_for_url(f"**/#join={code}", wait_until="commit")
