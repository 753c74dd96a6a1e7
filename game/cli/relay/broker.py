"""Runs amqtt, and hands it each WebSocket that arrives."""

import asyncio
import logging

from aiohttp import web
from amqtt.broker import Broker

from game.cli.relay.connection import ClientSocket
from game.cli.relay.limits import Limits
from game.cli.relay.places import Places

HEARTBEAT_SECONDS = 30
"""Browsers answer these pings even for a hidden tab, so only a dead socket misses one."""


class BuiltInRelay:
    """Made inside the event loop that will run it."""

    def __init__(self, limits: Limits) -> None:
        # They warn of every client that leaves without a goodbye.
        for name in ("amqtt", "transitions", "aiohttp.websocket"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        anyone = "amqtt.plugins.authentication.AnonymousAuthPlugin"
        self.broker = Broker(
            {
                "listeners": {"default": {"type": "external"}},
                "plugins": {anyone: {"allow_anonymous": True}},
            }
        )
        self._limits = limits
        self._places = Places(limits.connections)

    @property
    def connections(self) -> int:
        return self._places.taken

    async def handle(self, request: web.Request) -> web.StreamResponse:
        address, transport = request.remote or "", request.transport
        if not (transport and self._places.take(address, transport.abort)):
            raise web.HTTPServiceUnavailable(text="The relay is full.")
        socket = web.WebSocketResponse(
            protocols=["mqtt"],
            compress=False,
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=4 * self._limits.packet_bytes,
            timeout=1,
        )
        try:
            await socket.prepare(request)
            await self._carry(ClientSocket(socket, self._limits))
        except ConnectionError:
            # The client left during the handshake, and aiohttp can't finish a socket half made.
            return web.Response()
        finally:
            self._places.give_back(address, transport.abort)
        return socket

    async def _carry(self, connection: ClientSocket) -> None:
        speaking = asyncio.create_task(connection.speak())
        session = asyncio.create_task(
            self.broker.external_connected(connection, connection, "default")
        )
        try:
            await connection.listen()
            await connection.finish()
        finally:
            connection.feed_eof()
            await asyncio.gather(session, return_exceptions=True)
            speaking.cancel()
