"""The relay that `parlor serve` brings."""

import asyncio
import contextlib
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.cli.relay.connection import ClientSocket
from game.cli.relay.gate import Gate, Unwelcome, packet, prefixed
from game.cli.relay.limits import Limits
from game.cli.relay.places import Places
from tests.mqtt_client import Client, greeting, open_socket, publishing
from tests.relays import PATIENCE_SECONDS, ParlorServer, wait_until

HANDSHAKE = (
    b"GET /relay HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.fixture
def relay(tmp_path):
    """Starts a relay with these limits."""
    with contextlib.ExitStack() as stack:
        yield lambda **limits: stack.enter_context(ParlorServer(tmp_path, Limits(**limits)))


def test_messages_reach_their_topic_s_subscribers_in_order_however_they_are_cut(relay):
    url = relay().relay_url
    with Client(url, "a") as reader, Client(url) as writer:
        stream = b"".join(publishing(topic, bytes([n])) for n in range(9) for topic in "ab")
        for start in range(0, len(stream), 17):
            writer.socket.send(stream[start : start + 17])
        assert [reader.receive() for _ in range(9)] == [("a", bytes([n])) for n in range(9)]


def test_what_a_client_says_as_it_leaves_is_delivered(relay):
    url = relay().relay_url
    with Client(url, "a") as reader:
        with Client(url) as writer:
            writer.socket.send(publishing("a", b"bye") * 50 + packet(0xE0, b""))
        assert [reader.receive() for _ in range(50)] == [("a", b"bye")] * 50


def test_wildcards_and_too_many_subscriptions_are_refused(relay):
    with Client(relay(subscriptions=2).relay_url) as client:
        assert not any(map(client.subscribe, ["#", "parlor/+", "+/#", "$SYS/x", "", "x" * 129]))
        assert [client.subscribe(topic) for topic in "abc"] == [True, True, False]
        for topic in ("parlor/x", "c", "a"):
            client.publish(topic, b"hello")
        assert client.receive() == ("a", b"hello")


def test_the_longest_message_passes(relay):
    with Client(relay().relay_url, "a") as client:
        client.publish("a", longest := bytes(Limits().packet_bytes - 3))
        assert client.receive() == ("a", longest)


UNWELCOME = {
    "too long": publishing("a", bytes(2000)),
    "said to be too long": b"\x30\xff\xff\x7f",
    "to be acknowledged": publishing("a", b"\x00\x01x", flags=0x02),
    "to a wildcard": publishing("#", b"x"),
    "a second greeting": greeting(),
    "garbage": b"\xf0\x00",
    "text": "hello",
}


@pytest.mark.parametrize("message", UNWELCOME.values(), ids=UNWELCOME)
def test_a_bad_packet_ends_only_its_own_connection(relay, message):
    url = relay(packet_bytes=1000).relay_url
    with Client(url, "a") as reader, Client(url) as writer:
        writer.socket.send(message)
        with pytest.raises(ConnectionClosed):
            writer.next_packet()
        reader.publish("a", b"still here")
        assert reader.receive() == ("a", b"still here")


@pytest.mark.parametrize("limit", [{"packets_a_second": 50}, {"bytes_a_second": 50 * 100}])
def test_a_flood_is_slowed_to_the_limit(relay, limit):
    with Client(relay(**limit).relay_url, "a") as client:
        start = time.monotonic()
        for _ in range(125):
            client.publish("a", bytes(95))
        for _ in range(125):
            client.receive()
        # A hundred are the burst.
        assert time.monotonic() - start > 0.45


def test_connections_are_capped_and_a_place_is_freed_by_leaving(relay):
    served = relay(connections=2)
    with Client(served.relay_url):
        with Client(served.relay_url), pytest.raises(InvalidStatus, match="503"):
            Client(served.relay_url)
        wait_until(lambda: served.server.relay.connections == 1)
        with Client(served.relay_url) as third:
            assert third.subscribe("a")


def test_one_address_may_have_every_place_until_another_wants_one():
    places, closed = Places(4), []

    def take(address, name):
        return places.take(address, lambda: closed.append(name))

    assert [take("school", n) for n in range(5)] == [True, True, True, True, False]
    assert [take("home", name) for name in "abc"] == [True, True, False]
    assert closed == [3, 2]
    assert not take("school", 5)
    assert places.taken == 4


def test_the_addresses_of_one_ipv6_network_count_as_one():
    places = Places(2)
    taken = [places.take(f"2001:db8::{n}", lambda: None) for n in (1, 2, 3)]
    assert taken == [True, True, False]
    assert places.take("2001:db8:0:1::1", lambda: None)


@pytest.mark.skipif(sys.platform != "linux", reason="It needs a second loopback address")
def test_a_full_relay_makes_room_for_another_address(relay):
    served = relay(connections=2)
    url = served.relay_url
    with Client(url, "a") as older, Client(url) as newer, Client(url, source="127.0.0.2") as other:
        with pytest.raises(ConnectionClosed):
            newer.next_packet()
        other.publish("a", b"let in")
        assert older.receive() == ("a", b"let in")
    wait_until(lambda: not (served.server.relay.connections or served.server.relay.broker.sessions))


def test_a_dropped_handshake_is_not_logged_and_keeps_no_place(relay, caplog):
    served = relay(connections=1)
    wait_until(lambda: served.server.relay)
    # The server is held up, so that it finds the request and the end of the line together.
    dropped = threading.Event()
    served.server._loop.call_soon_threadsafe(dropped.wait)
    with socket.create_connection(("127.0.0.1", served.port)) as hasty:
        hasty.sendall(HANDSHAKE)
    dropped.set()
    with contextlib.closing(HTTPConnection("127.0.0.1", served.port)) as later:
        later.request("GET", "/relay.json")
        assert later.getresponse().status == 200
    wait_until(lambda: not served.server.relay.connections)
    with Client(served.relay_url) as client:
        assert client.subscribe("a")
    assert caplog.text == ""


def test_a_connection_that_never_greets_is_closed(relay):
    url = relay(seconds_to_connect=0.05).relay_url
    with open_socket(url) as silent, pytest.raises(ConnectionClosed):
        silent.recv(PATIENCE_SECONDS)


def test_no_retained_message_will_or_session_is_kept(relay):
    served = relay()
    url, will = served.relay_url, prefixed(b"a") + prefixed(b"will")
    with Client(url, "a") as watcher:
        with Client(url, "old", name=b"ann", flags=0x24, will=will) as first:
            first.publish("a", b"retained", flags=0x01)
            assert watcher.receive() == ("a", b"retained")
        wait_until(lambda: served.server.relay.connections == 1)
        with Client(url, "a", name=b"ann", flags=0) as second:
            watcher.publish("old", b"for the old session")
            watcher.publish("a", b"new")
            assert second.receive() == watcher.receive() == ("a", b"new")


def test_taking_a_client_s_name_does_not_displace_it(relay):
    url = relay().relay_url
    with Client(url, "a", name=b"ann") as first, Client(url, name=b"ann") as second:
        second.publish("a", b"hello")
        assert first.receive() == ("a", b"hello")


def test_nothing_is_left_of_clients_however_they_go(relay):
    served = relay()
    with Client(served.relay_url):
        loop, broker = served.server._loop, served.server.relay.broker
        tasks_with_one = len(asyncio.all_tasks(loop))
    for number, last in enumerate([*UNWELCOME.values(), b"\x30", packet(0xE0, b"")] * 2):
        with Client(served.relay_url, f"topic{number}") as client:
            client.socket.send(last)
        with open_socket(served.relay_url) as hasty:
            hasty.send(greeting() if number % 2 else b"\x10")
            hasty.socket.shutdown(socket.SHUT_RDWR)
    wait_until(lambda: not (served.server.relay.connections or broker.sessions))
    wait_until(lambda: not broker.subscriptions and len(asyncio.all_tasks(loop)) < tasks_with_one)
    assert broker.retained_messages == {}


def test_only_so_much_waits_for_a_client_that_does_not_read():
    async def waiting():
        connection = ClientSocket(None, Limits(unsent_bytes=1000))
        for _ in range(50):
            connection.write(bytes(100))
        return connection._unsent.qsize()

    # Not on this thread, where a browser test may have left a loop running.
    with ThreadPoolExecutor() as pool:
        assert pool.submit(asyncio.run, waiting()).result() == 10


KINDS = st.sampled_from([0x30, 0x31, 0x82, 0xC0]) | st.integers(0, 255)
TOPICS = st.text("ab/#+", max_size=3).map(lambda topic: prefixed(topic.encode()))
BODIES = st.lists(TOPICS | st.binary(max_size=2), max_size=4).map(b"".join)


@given(st.lists(st.builds(packet, KINDS, BODIES) | st.binary(max_size=6)))
def test_the_gate_admits_only_what_it_would_admit_again_unchanged(messages):
    gate, again = Gate(Limits()), Gate(Limits())
    assert len([*gate.feed(greeting()), *again.feed(greeting())]) == 2
    admitted = []
    with contextlib.suppress(Unwelcome):
        for message in messages:
            for passage in gate.feed(message):
                admitted += filter(None, [passage.to_broker])
    assert {each[0] for each in admitted} <= {0x30, 0x82, 0xC0}
    assert [passage.to_broker for passage in again.feed(b"".join(admitted))] == admitted
