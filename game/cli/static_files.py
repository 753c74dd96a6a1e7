"""Answers requests for the built site's files."""

import functools
import gzip
import hashlib
import re
from pathlib import Path

from aiohttp import web

from game.sitebuild.files import files_in
from game.sitebuild.relays import HOST_AND_PORT, PUBLIC_RELAYS, allowing, origins

# Named here because Windows takes types from its registry, where they are often wrong.
MIME_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".toml": "application/toml",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
HASHED_FOLDER = re.compile(r"/[a-z]+-[0-9a-f]{10}/")
FOR_EVER = "max-age=315360000, public, immutable"
ASK_EACH_TIME = "max-age=0, public"


class StaticFiles:
    def __init__(self, site: Path) -> None:
        # Only what is listed here is served, so no path can lead out of the site.
        found = (path for path in files_in(site) if path.suffix != ".gz")
        self._files = {f"/{path.relative_to(site).as_posix()}": path for path in found}

    async def handle(self, request: web.Request) -> web.StreamResponse:
        name = request.path + ("index.html" if request.path.endswith("/") else "")
        path = self._files.get(name)
        if not path or not path.is_file():
            raise web.HTTPNotFound(text="There is no such page in Card Parlor.")
        headers = {
            "Content-Type": MIME_TYPES.get(path.suffix, "application/octet-stream"),
            "Cache-Control": FOR_EVER if HASHED_FOLDER.match(name) else ASK_EACH_TIME,
            "Access-Control-Allow-Origin": "*",
            "Vary": "Accept-Encoding",
        }
        if path.suffix == ".html":
            return _page_response(request, path, headers)
        # This sends the file's .gz twin to whoever accepts it.
        return web.FileResponse(path, headers=headers)


def _page_response(request: web.Request, path: Path, headers: dict[str, str]) -> web.Response:
    packed = "gzip" in request.headers.get("Accept-Encoding", "")
    host = request.headers.get("Host", "")
    nameable = len(host) < 260 and re.fullmatch(HOST_AND_PORT, host)
    body, tag = _page(path, path.stat().st_mtime_ns, host if nameable else "", packed)
    headers["ETag"] = tag
    if tag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    if packed:
        headers["Content-Encoding"] = "gzip"
    return web.Response(body=body, headers=headers)


@functools.lru_cache(maxsize=128)
def _page(path: Path, _changed: int, host: str, packed: bool) -> tuple[bytes, str]:
    """Safari has not always taken 'self' to include WebSockets, so the policy names this host.

    The public relays stay, since a browser keeps the page when --no-relay comes or goes.
    """
    own = [f"ws://{host}", f"wss://{host}"] if host else []
    page = allowing(path.read_bytes(), [*own, *origins(PUBLIC_RELAYS)])
    body = gzip.compress(page, mtime=0) if packed else page
    return body, f'"{hashlib.sha256(body).hexdigest()[:16]}"'
