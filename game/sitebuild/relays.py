"""Which relays a site offers: its relay.json, and the policy that lets its pages reach them."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from game.core.errors import ParlorError, quoted

SETTINGS_FILE = "relay.json"
HOST_AND_PORT = r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:(?P<port>[0-9]{1,5}))?"
"""All that a content security policy can name. It has no way to write an IPv6 address."""
RELAY_URL = re.compile(rf"wss?://{HOST_AND_PORT}([/?][A-Za-z0-9._~%/?&=+:@,-]*)?")
CONNECT_SOURCES = re.compile(rb"(connect-src 'self')([^;\"]*)")


class RelayEntry(NamedTuple):
    id: str
    name: str
    url: str
    slot: int
    """What a room's code says of its relay, from 0 to 3. It must never be given to another."""
    public: bool


PUBLIC_RELAYS = (
    RelayEntry("emqx", "EMQX", "wss://broker.emqx.io:8084/mqtt", 1, True),
    # Slot 2 stays empty: old codes with it name HiveMQ, whose terms forbid this use.
    RelayEntry("mosquitto", "Eclipse Mosquitto", "wss://test.mosquitto.org:8081/mqtt", 3, True),
)


def own_relay(url: str) -> RelayEntry:
    return RelayEntry("own", "This site’s relay", url, 0, False)


def checked_relay(url: str) -> RelayEntry:
    found = RELAY_URL.fullmatch(url)
    if not found or not 0 < int(found["port"] or 80) < 65536:
        raise ParlorError(
            "--relay is a ws or wss address with a host name or IPv4 address and no password, "
            f"unlike {quoted(url)}."
        )
    return own_relay(url)


def settings(relays: Iterable[RelayEntry], addresses: Sequence[str] = ()) -> str:
    return json.dumps({"relays": [each._asdict() for each in relays], "addresses": addresses})


def origins(relays: Iterable[RelayEntry]) -> list[str]:
    return ["://".join(urlsplit(relay.url)[:2]) for relay in relays]


def allowing(page: bytes, sources: Iterable[str]) -> bytes:
    """The page, with a policy that lets it connect to itself and to these alone."""
    named = "".join(f" {source}" for source in sources).encode()
    return CONNECT_SOURCES.sub(lambda found: found[1] + named, page, count=1)
