"""One client's WebSocket, as the reader and the writer that amqtt expects."""

import asyncio
import contextlib
import secrets

from aiohttp import WSMsgType, web

from game.cli.relay.gate import PUBLISH, SUBSCRIBE, Gate, Unwelcome, packet, prefixed
from game.cli.relay.limits import Limits, Pace

LAST_WORDS_SECONDS = 5


class ClientSocket:
    def __init__(self, socket: web.WebSocketResponse, limits: Limits) -> None:
        self._socket = socket
        self._limits = limits
        self._admitted = asyncio.StreamReader()
        self._unsent = asyncio.Queue[bytes]()
        self._unsent_bytes = 0
        self._gate = Gate(limits)
        self._marker = prefixed(secrets.token_hex(16).encode())
        self._leaving = False
        self._finished = asyncio.Event()

    async def listen(self) -> None:
        """Passes what the gate admits to the broker, until the client goes or must."""
        limits, gate = self._limits, self._gate
        packets, volume = Pace(limits.packets_a_second), Pace(limits.bytes_a_second)
        with contextlib.suppress(Unwelcome, TimeoutError, ConnectionError):
            async with asyncio.timeout(limits.seconds_to_connect) as deadline:
                async for message in self._socket:
                    if message.type is not WSMsgType.BINARY:
                        return
                    await volume.spend(len(message.data))
                    # A message with no whole packet in it counts as one.
                    await packets.spend(1)
                    for number, passage in enumerate(gate.feed(message.data)):
                        await packets.spend(1 if number else 0)
                        self._admitted.feed_data(passage.to_broker)
                        self.write(passage.to_client)
                    if gate.connected:
                        deadline.reschedule(None)

    async def finish(self) -> None:
        """amqtt drops what it holds when a client goes, so a marker follows the last words."""
        self._leaving = True
        if self._gate.connected:
            self._admitted.feed_data(packet(SUBSCRIBE, b"\x00\x01" + self._marker + b"\x00"))
            self._admitted.feed_data(packet(PUBLISH, self._marker + b"."))
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._finished.wait(), LAST_WORDS_SECONDS)

    async def speak(self) -> None:
        """Sends from a queue, so that a slow client never holds the broker up."""
        with contextlib.suppress(ConnectionError):
            while True:
                data = await self._unsent.get()
                await self._socket.send_bytes(data)
                self._unsent_bytes -= len(data)

    async def read(self, n: int = -1) -> bytes:
        return await self._admitted.readexactly(n)

    def feed_eof(self) -> None:
        self._admitted.feed_eof()

    def write(self, data: bytes) -> None:
        """amqtt writes a whole packet at a time, so one can be dropped."""
        if self._leaving:
            if data.startswith(self._marker, 2):
                self._finished.set()
        elif data and self._unsent_bytes + len(data) <= self._limits.unsent_bytes:
            self._unsent_bytes += len(data)
            self._unsent.put_nowait(bytes(data))

    async def drain(self) -> None:
        pass

    async def close(self) -> None:
        pass

    def get_peer_info(self) -> tuple[str, int]:
        return "client", 0

    def get_ssl_info(self) -> None:
        return None
