"""What the relay takes from its clients. docs/relay.md states these."""

import asyncio
import time
from typing import NamedTuple


class Limits(NamedTuple):
    connections: int = 1000
    packet_bytes: int = 16 * 1024
    """Pages cut their messages into pieces of under 4 KB."""
    packets_a_second: float = 500
    bytes_a_second: float = 2 * 1024 * 1024
    unsent_bytes: int = 4 * 1024 * 1024
    """What may wait for one slow client. More is dropped."""
    subscriptions: int = 8
    topic_bytes: int = 128
    seconds_to_connect: float = 10


class Pace:
    """Holds its caller to a rate, after a burst of two seconds' worth."""

    BURST_SECONDS = 2

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._paid_until = float("-inf")

    async def spend(self, amount: int) -> None:
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now - self.BURST_SECONDS) + amount / self._rate
        if self._paid_until > now:
            await asyncio.sleep(self._paid_until - now)
