"""Decides which of a client's MQTT 3.1.1 packets the broker sees. It does no I/O.

amqtt has no limits of its own, stores whatever it is asked to, and never forgets a client that it
has dropped for a bad topic. So only well-formed packets that leave nothing behind get through.
"""

import secrets
from collections.abc import Iterator
from typing import NamedTuple

from game.cli.relay.limits import Limits

CONNECT, PUBLISH, SUBSCRIBE, SUBACK, PINGREQ = 0x10, 0x30, 0x82, 0x90, 0xC0
RETAIN = 0x01
PROTOCOL = b"\x00\x04MQTT\x04"
CLEAN_SESSION = b"\x02"
REFUSED = b"\x80"


class Unwelcome(Exception):
    """The client has left, or has sent something that ends its connection."""


class Crossing(NamedTuple):
    to_broker: bytes = b""
    to_client: bytes = b""


def packet(kind: int, body: bytes) -> bytes:
    head, length = bytearray([kind]), len(body)
    while length > 0x7F:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*head, length]) + body


def prefixed(text: bytes) -> bytes:
    return len(text).to_bytes(2) + text


class Gate:
    def __init__(self, limits: Limits) -> None:
        self.connected = False
        self._limits = limits
        self._unread = bytearray()
        self._subscriptions = 0

    def feed(self, data: bytes) -> Iterator[Crossing]:
        """A WebSocket message may hold several packets, or part of one."""
        self._unread += data
        while found := self._next_packet():
            yield self._judge(*found)

    def _next_packet(self) -> tuple[int, bytes] | None:
        length = 0
        for place, byte in enumerate(self._unread[1:5]):
            length |= (byte & 0x7F) << 7 * place
            if length > self._limits.packet_bytes or (place == 3 and byte > 0x7F):
                raise Unwelcome
            if byte <= 0x7F:
                start, end = place + 2, place + 2 + length
                if len(self._unread) < end:
                    return None
                found = self._unread[0], bytes(self._unread[start:end])
                del self._unread[:end]
                return found
        return None

    def _judge(self, kind: int, body: bytes) -> Crossing:
        if not self.connected:
            return self._connect(kind, body)
        if kind & ~RETAIN == PUBLISH and self._is_plain(_topic_at(body, 0)):
            return Crossing(packet(PUBLISH, body))
        if kind == SUBSCRIBE:
            return self._subscribe(body)
        if kind == PINGREQ and not body:
            return Crossing(packet(PINGREQ, b""))
        raise Unwelcome

    def _connect(self, kind: int, body: bytes) -> Crossing:
        if kind != CONNECT or not body.startswith(PROTOCOL):
            raise Unwelcome
        self.connected = True
        # Whatever was asked for: no will, no kept session, and an id that displaces nobody.
        own_id = prefixed(secrets.token_hex(11).encode())
        return Crossing(packet(CONNECT, PROTOCOL + CLEAN_SESSION + b"\x00\x00" + own_id))

    def _subscribe(self, body: bytes) -> Crossing:
        packet_id, at, topics = body[:2], 2, list[bytes]()
        while at < len(body) and len(topics) <= self._limits.subscriptions:
            topics.append(_topic_at(body, at))
            at += len(topics[-1]) + 3
        if not topics or at != len(body):
            raise Unwelcome
        too_many = self._subscriptions + len(topics) > self._limits.subscriptions
        if too_many or not all(map(self._is_plain, topics)):
            return Crossing(to_client=packet(SUBACK, packet_id + REFUSED * len(topics)))
        self._subscriptions += len(topics)
        at_most_once = b"".join(prefixed(topic) + b"\x00" for topic in topics)
        return Crossing(packet(SUBSCRIBE, packet_id + at_most_once))

    def _is_plain(self, topic: bytes) -> bool:
        allowed = all(0x20 < byte < 0x7F and byte not in b"#+$" for byte in topic)
        return allowed and 0 < len(topic) <= self._limits.topic_bytes


def _topic_at(body: bytes, at: int) -> bytes:
    end = at + 2 + int.from_bytes(body[at : at + 2])
    if end > len(body):
        raise Unwelcome
    return body[at + 2 : end]
