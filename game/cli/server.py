"""A small web server for the built site, with a relay on the same port."""

import asyncio
import contextlib
import errno
import ipaddress
import socket
import sys
import threading
from pathlib import Path

import ifaddr
from aiohttp import web

from game.cli.relay.broker import BuiltInRelay
from game.cli.relay.limits import Limits
from game.cli.static_files import StaticFiles
from game.core.errors import ParlorError, quoted
from game.sitebuild.relays import PUBLIC_RELAYS, SETTINGS_FILE, own_relay, settings

EVERY_ADDRESS = ("0.0.0.0", "::")
BACKLOG = 1024
OPEN_FILES = 10240
"""A browser opens six connections, and a process starts with as few as 256 files."""
USUAL_LIMITS = Limits()


class Server:
    """`run` serves until Ctrl+C, or until another thread calls `close`."""

    def __init__(self, site: Path, listener: socket.socket, url: str, limits: Limits | None):
        self.relay: BuiltInRelay | None = None
        self._files = StaticFiles(site)
        self._listener = listener
        self._url = url
        self._limits = limits
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._closed = threading.Event()

    def run(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._serve())
        finally:
            self._closed.set()

    def close(self) -> None:
        """Returns once the port is free."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self._closed.wait()

    def addresses(self) -> list[str]:
        """Where other devices can reach this server."""
        bound = self._listener.getsockname()[0]
        if bound in EVERY_ADDRESS:
            return addresses_for_others(self._url)
        return [] if ipaddress.ip_address(bound).is_loopback else [self._url]

    async def _serve(self) -> None:
        app = web.Application()
        if self._limits:
            self.relay = BuiltInRelay(self._limits)
            await self.relay.broker.start()
            app.router.add_get("/relay", self.relay.handle)
        app.router.add_get(f"/{SETTINGS_FILE}", self._settings)
        app.router.add_get("/{path:.*}", self._files.handle)
        # aiohttp sets TCP_NODELAY on each connection.
        runner = web.AppRunner(app, access_log=None, keepalive_timeout=120, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.SockSite(runner, self._listener, backlog=BACKLOG).start()
            await self._closing.wait()
        finally:
            # Nobody is waited for: a page reconnects by itself.
            for connection in runner.server.connections if runner.server else ():
                if connection.transport:
                    connection.transport.abort()
            await runner.cleanup()
            if self.relay:
                await self.relay.broker.shutdown()

    async def _settings(self, _: web.Request) -> web.Response:
        relays = [own_relay("./relay")] if self.relay else PUBLIC_RELAYS
        text = settings(relays, self.addresses())
        return web.json_response(text=text, headers={"Cache-Control": "no-store"})


def make_server(
    site: Path, host: str, port: int, relay: Limits | None = USUAL_LIMITS
) -> tuple[Server, str]:
    """A server that is already listening, and its address."""
    _allow_more_open_files()
    listener = _listen(host, port)
    shown = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    url = f"http://{shown}:{listener.getsockname()[1]}/"
    return Server(site, listener, url, relay), url


def addresses_for_others(url: str) -> list[str]:
    """The same site as other devices on this machine's networks would reach it."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = (ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254.")))
    return [url.replace("localhost", ip) for ip in usable]


def _allow_more_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise ParlorError(
                f"Port {port} is in use. Choose another with --port, or with PORT for make."
            ) from None
        raise ParlorError(f"Can't listen on {quoted(host)}, port {port}: {error}") from None
