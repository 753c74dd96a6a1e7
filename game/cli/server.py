"""A small web server for the built site."""

import errno
import logging
import socket
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import ifaddr
from waitress.server import create_server
from whitenoise import WhiteNoise

from game.core.errors import ParlorError, quoted

# Named here because Windows takes types from its registry, where they are often wrong.
MIME_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".toml": "application/toml",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
}
MOST_CONNECTIONS = 400
"""A browser opens six."""
EVERY_ADDRESS = ("0.0.0.0", "::")
HASHED_FOLDER = r"^/[a-z]+-[0-9a-f]{10}/"


def make_server(site: Path, host: str, port: int) -> tuple[Any, str]:
    """A server that is already listening, and its address."""
    app = WhiteNoise(
        _not_found,
        root=site,
        index_file=True,
        mimetypes=MIME_TYPES,
        charset="utf-8",
        max_age=0,
        immutable_file_test=HASHED_FOLDER,
    )
    listener = _listen(host, port)
    # A browser asks for every file at once, which is no reason to warn of a queue.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        threads=8,
        connection_limit=MOST_CONNECTIONS,
        asyncore_use_poll=True,
    )
    shown = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    return server, f"http://{shown}:{listener.getsockname()[1]}/"


def addresses_for_others(url: str) -> list[str]:
    """The same site as other devices on this machine's networks would reach it."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = (ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254.")))
    return [url.replace("localhost", ip) for ip in usable]


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise ParlorError(
                f"Port {port} is in use. Choose another with --port, or with PORT for make."
            ) from None
        raise ParlorError(f"Can't listen on {quoted(host)}, port {port}: {error}") from None


def _not_found(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    start_response("404 Not Found", [("Content-Type", "text/plain; charset=utf-8")])
    return [b"There is no such page in Card Parlor."]
