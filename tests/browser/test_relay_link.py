"""relay.js in Chromium, through real brokers. tests/relay has the protocol's own tests."""

import contextlib
import json
import os
import shutil
import time

import pytest

from game.sitebuild.export import export_site
from tests.browser.bare_site import Device, write_bare_site
from tests.browser.harness import plain_server
from tests.browser.rooms import with_a_quick_hash
from tests.mqtt_client import Client
from tests.relays import Mosquitto, ParlorServer

WATCH_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...values) {
    super(...values);
    sockets.push(Object.assign(this, { sent: 0 }));
    this.addEventListener("message", (event) => this.halfOpen && event.stopImmediatePropagation());
  }
  send(data) {
    this.sent += data.length;
    if (!this.halfOpen) super.send(data);
  }
};
"""


@pytest.fixture(scope="module")
def quick_site(site, tmp_path_factory):
    return with_a_quick_hash(site, tmp_path_factory.mktemp("quick") / "site")


@pytest.fixture
def bare(quick_site, tmp_path):
    return write_bare_site(quick_site, tmp_path / "bare")


@pytest.fixture
def served(bare):
    with ParlorServer(bare) as served:
        yield served


@pytest.fixture
def device(browser):
    """Opens a page with storage of its own, which must never throw."""
    with contextlib.ExitStack() as stack:
        opened = []

        def open_device(url, script=""):
            context = stack.enter_context(contextlib.closing(browser.new_context()))
            context.add_init_script(WATCH_SOCKETS + script)
            opened.append(Device(context.new_page(), url))
            return opened[-1]

        yield open_device
        assert [error for each in opened for error in each.errors] == []


@pytest.fixture
def mosquitto_site(bare, tmp_path):
    with Mosquitto(tmp_path) as broker, plain_server(tmp_path / "exported") as url:
        export_site(bare, tmp_path / "exported", relay_url=broker.relay_url)
        yield broker, url


@pytest.fixture(params=["built in", "mosquitto"])
def relay_and_site(request):
    if request.param == "mosquitto":
        return request.getfixturevalue("mosquitto_site")
    served = request.getfixturevalue("served")
    return served, served.url.replace("127.0.0.1", "school.lan")


def test_a_room_outlasts_reloads_a_restart_and_a_half_open_socket(device, relay_and_site):
    relay, url = relay_and_site
    host, guest = device(url), device(url)
    code = host.host()
    typed = f" {code[:5]}-{code[5:]} ".lower().replace("0", "o").replace("1", "l")
    assert guest.do("join", typed).hear("relay-joining") == code
    peer = guest.meet(host)
    guest.talk(host, peer, "שלום 🂡")
    guest.do("send", "host", "one\nanother forged")
    assert host.hear(f"relay-message {peer} one") == "another forged"
    host.do("send", peer, "x" * 2**20)
    assert len(guest.hear("relay-message host x")) == 2**20 - 1

    guest.page.reload()
    assert "host" in guest.page.evaluate(f"JSON.parse(localStorage['parlor-key:guest:{code}'])")
    assert guest.do("join", code).meet(host) == peer
    guest.talk(host, peer, "after the guest's reload")
    host.page.reload()
    assert host.do("rehost", code).hear("relay-hosting") == code
    assert guest.meet(host) == peer
    guest.talk(host, peer, "after the host's reload")
    relay.restart()
    assert guest.meet(host) == peer
    guest.talk(host, peer, "after the restart")
    host.page.evaluate("sockets.at(-1).halfOpen = true; dispatchEvent(new Event('online'))")
    guest.talk(host, peer, "on another network")


def test_a_listener_learns_nothing_and_can_replay_nothing(device, mosquitto_site):
    broker, url = mosquitto_site
    with Client(broker.relay_url, "#") as listener:
        host, guest = device(url), device(url)
        code = host.host()
        peer = guest.do("join", code).meet(host)
        guest.do("send", "host", "the queen of spades")
        host.hear("relay-message")
        listener.publish("end", b"")
        seen = list(iter(listener.receive, ("end", b"")))
        assert len(seen) >= 5
        everything = b"".join(topic.encode() + payload for topic, payload in seen)
        assert [
            text for text in ("queen", code, peer, "parlor-") if text.encode() in everything
        ] == []
        for topic, payload in seen:
            for forged in (payload, payload[:-1], payload[::-1], b"", bytes(20_000)):
                listener.publish(topic, forged)
        listener.publish("end", b"")
        assert len(list(iter(listener.receive, ("end", b"")))) >= 5 * len(seen)
    guest.talk(host, peer, "goes on")
    assert [each for each in host.unheard("relay-message") if "goes on" not in each] == []


def test_sending_reaches_the_socket_at_once_and_a_hidden_tab_needs_no_timer(device, served):
    host, guest = device(served.url), device(served.url)
    peer = guest.do("join", host.host()).meet(host)
    for each in (host, guest):
        each.page.evaluate("window.setTimeout = () => 0")
        each.page.evaluate("Object.defineProperty(document, 'hidden', {value: true}) && 0")
    script = """peer => [10, 100000, 10].map((length) => {
        const before = sockets.at(-1).sent;
        parlor.relay("send", peer, "x".repeat(length));
        return sockets.at(-1).sent - before > length;
    })"""
    assert host.page.evaluate(script, peer) == [True] * 3
    assert [len(guest.hear("relay-message host")) for _ in range(3)] == [10, 100_000, 10]
    guest.page.evaluate("parlor.relay('send', 'host', 'bye'); parlor.relay('close')")
    assert host.hear(f"relay-message {peer}") == "bye"


def test_nothing_is_fetched_before_the_first_command_and_listing_opens_no_socket(device, served):
    one = device(served.url)
    fetched = "performance.getEntriesByType('resource').filter((e) => /relay/.test(e.name)).length"
    assert one.page.evaluate(fetched) == 0
    assert json.loads(one.do("list").hear("relay-list")) == {
        "relays": [{"id": "own", "name": "This site’s relay", "public": False}],
        "addresses": [],
    }
    for _ in range(2):
        one.do("join", "0000000001").hear("relay-state bad-code")
    one.do("join", "000000001X").hear("relay-state no-relay")
    one.do("host", "emqx").hear("relay-state no-relay")
    one.do("rehost", "0000000000").hear("relay-state no-key")
    assert one.page.evaluate("sockets.length") == 0
    assert one.unheard() == []


def test_a_guest_waits_for_the_site_the_relay_and_the_host(device, served):
    host, guest = device(served.url), device(served.url)
    code = host.host()
    host.do("close")
    served.stop()
    guest.do("join", code).hear("relay-state unreachable")
    host.page.clock.install()
    host.do("rehost", code).page.wait_for_function("() => sockets.length > 2")
    host.page.clock.fast_forward(6000)
    host.hear("relay-state unreachable")
    host.do("close")
    served.start()
    guest.hear("relay-state connected")
    host.do("rehost", code)
    guest.talk(host, guest.meet(host), "at last")


def test_a_relay_on_another_host_may_need_the_browser_s_permission(device, served, bare, tmp_path):
    export_site(bare, tmp_path / "exported", relay_url=served.relay_url)
    served.stop()
    with plain_server(tmp_path / "exported") as url:
        host = device(url, "navigator.permissions.query = async () => ({ state: 'prompt' });")
        host.page.clock.install()
        host.host()
        host.page.clock.fast_forward(6000)
        host.hear("relay-state needs-permission")
        served.start()
        host.hear("relay-state connected")


def test_the_newer_of_two_tabs_wins_and_keys_work_without_storage(device, served):
    full = "Storage.prototype.setItem = () => { throw new Error('full') };"
    host, older = device(served.url, full), device(served.url)
    code = host.host()
    assert host.do("rehost", code).hear("relay-hosting") == code
    older.page.evaluate(
        """() => { for (let n = 0; n < 60; n++) localStorage[`parlor-key:guest:${n}`] =
            JSON.stringify({ secret: "0".repeat(64), used: Date.now() - n }) }"""
    )
    peer = older.do("join", code).meet(host)
    kept = older.page.evaluate("Object.keys(localStorage)")
    assert len(kept) == 50
    assert f"parlor-key:guest:{code}" in kept
    newer = Device(older.page.context.new_page(), served.url)
    assert newer.do("join", code).meet(host) == peer
    older.hear("relay-state replaced")
    assert older.page.evaluate("sockets.every((each) => each.readyState > 1)")
    newer.talk(host, peer, "mine now")


def keep_offline(one):
    one.page.evaluate("() => navigator.serviceWorker.register('./sw.js').then(() => {})")
    one.page.wait_for_function("() => navigator.serviceWorker.controller")


def test_whoever_is_behind_updates_once_and_a_guest_who_is_ahead_waits(
    device, served, quick_site, tmp_path
):
    old_host, behind, stale, host = (device(served.url) for _ in range(4))
    old_host.page.clock.install()
    old_code = old_host.host()
    for each in (behind, stale, host):
        keep_offline(each)
    for each in (behind, host):
        each.do("list").hear("relay-list")
    served.site = write_bare_site(quick_site, tmp_path / "newer", "app-aaaaaaaaaa")
    served.restart()
    # Another tab holds the update back, so this host is told instead.
    other_tab = Device(host.page.context.new_page(), served.url)
    host.host()
    host.hear("relay-behind")
    other_tab.page.close()
    with host.page.expect_navigation():
        host.do("host", "own")
    assert host.page.evaluate("parlor.app") == "./app-aaaaaaaaaa/"
    code = host.host()
    # The second has yet to fetch the old release's relay.js, which is gone.
    for each in (behind, stale):
        with each.page.expect_navigation():
            each.do("join", code)
        assert each.page.evaluate("parlor.app") == "./app-aaaaaaaaaa/"
        assert "relay-state updating" in each.page.evaluate("sessionStorage.heard")
    behind.talk(host, behind.do("join", code).meet(host), "together")
    stale.do("join", old_code).hear("relay-state other-release")
    assert stale.page.evaluate("parlor.updateAndReload()") is False
    old_host.page.clock.fast_forward(60_000)
    old_host.hear("relay-behind")
    with old_host.page.expect_navigation():
        old_host.do("rehost", old_code)
    old_host.do("rehost", old_code)
    stale.talk(old_host, stale.meet(old_host), "the host has caught up")


def test_a_kept_page_follows_its_site_to_another_relay(device, served, bare, tmp_path):
    folder = shutil.copytree(bare, tmp_path / "exported")
    with plain_server(folder) as url:
        keep_offline(guest := device(url))
        export_site(bare, tmp_path / "moved", relay_url=served.relay_url)
        shutil.copytree(tmp_path / "moved", folder, dirs_exist_ok=True, copy_function=shutil.copy)
        # This server tells files apart by the second in which they were written.
        for path in folder.iterdir():
            os.utime(path, (time.time() + 5,) * 2)
        host = device(served.url)
        code = host.host()
        with guest.page.expect_navigation():
            guest.do("join", code)
        guest.talk(host, guest.do("join", code).meet(host), "one release, two builds")
