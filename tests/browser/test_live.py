"""A table for two on separate devices. It is one long test, since each start takes seconds."""

import json
from contextlib import ExitStack

from playwright.sync_api import expect

import tasks
from game.sitebuild.export import export_site
from tests.browser.checks import faults
from tests.browser.harness import PHONE, new_tab, plain_server
from tests.browser.pressing import restore
from tests.browser.rooms import QUICK_UFFDA, play_on, start, stored, with_a_quick_hash
from tests.relays import Mosquitto, ParlorServer


def moves_kept(tab):
    (save,) = stored(tab, "parlor:match:")
    return json.loads(save)["moves"]


def check_that_no_room_means_none_of_its_code(tab):
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.page.on("websocket", lambda socket: asked.append(socket.url))
    tab.open().tap("#open-friends")
    assert faults(tab.page) == []
    tab.tap("#leave")
    tab.tap("#quick-uffda")
    tab.wait_for("table")
    assert asked
    assert [url for url in asked if "relay" in url or "live" in url] == []
    tab.tap("#leave")
    restore(tab, {})


def frames_of(tab):
    frames = []
    for kind in ("framesent", "framereceived"):
        tab.page.on("websocket", lambda ws, k=kind: ws.on(k, lambda each: frames.append(each)))
    return frames


def seat_a_guest(host, guest):
    """Returns the room's code."""
    host.page.evaluate("link => { location.hash = link }", f"{QUICK_UFFDA}&seats=human,guest")
    invitation = host.page.input_value("[data-invite]")
    guest.page.goto(invitation)
    guest.ready().fill("[data-name]", "Mayabelle")
    assert faults(guest.page) == []
    guest.press("Enter")
    guest.wait_for("room")
    assert faults(guest.page) == []
    assert faults(host.page) == []
    return invitation.rpartition("=")[2]


def come_back_by_way_of_a_pad(guest, code):
    hand = guest.page.locator("#dock .card").all_inner_texts()
    assert len(hand) > 6
    guest.page.goto(f"{guest.url}join.html#{code}", wait_until="commit")
    guest.page.wait_for_url(f"{guest.url}#join={code}", wait_until="commit")
    guest.ready().wait_for("table")
    assert guest.page.locator("#dock .card").all_inner_texts() == hand


def test_a_game_outlasts_reloads_and_a_restart_of_a_relay_that_sees_no_name(
    browser, site, tmp_path
):
    site = with_a_quick_hash(site, tmp_path / "quick")
    with ExitStack() as stack:
        relay = stack.enter_context(
            Mosquitto(tmp_path) if tasks.mosquitto() else ParlorServer(site)
        )
        export_site(site, tmp_path / "site", relay_url=relay.relay_url)
        url = stack.enter_context(plain_server(tmp_path / "site", "school.lan"))
        host = stack.enter_context(new_tab(browser, url))
        guest = stack.enter_context(new_tab(browser, url, PHONE, has_touch=True))
        frames = frames_of(guest)
        check_that_no_room_means_none_of_its_code(host)
        code = seat_a_guest(host, guest)
        start(host, guest)
        come_back_by_way_of_a_pad(guest, code)
        assert host.problems == guest.problems == []

        host.tap("#leave")
        host.reload()
        expect(guest.page.locator("#trouble")).to_contain_text("The host is away")
        host.tap("[id^=resume-]")
        expect(guest.page.locator("#trouble")).to_be_empty()

        play_on(guest, moves=1)
        host.page.wait_for_selector(".dock.mine")
        relay.stop()
        expect(host.page.locator("#trouble")).to_contain_text("No connection")
        relay.start()
        play_on(host, guest)
        for tab in (host, guest):
            tab.wait_for("result")
        assert moves_kept(guest) == moves_kept(host)
        host.tap("#again")
        guest.wait_for("table")
    assert len(frames) > 10
    secrets = b"Mayabelle", b"uffda", code.encode()
    assert not any(secret in each for each in frames for secret in secrets)
