"""The app's manifest, and the service worker with its list of every file."""

import json
from pathlib import Path

from game.app.screen import TAGLINE, TITLE
from game.sitebuild.files import files_in, fingerprint


def web_manifest() -> str:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    manifest = {
        "name": TITLE,
        "short_name": TITLE,
        "description": TAGLINE,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#0a3123",
        "theme_color": "#2b1a10",
        "icons": icons,
    }
    return json.dumps(manifest)


def service_worker(site: Path, app: Path, code: str) -> str:
    """Files in folders have their hash in their address. The others need a revision."""
    files = [
        {
            "url": path.relative_to(site).as_posix(),
            "revision": fingerprint([path]) if path.parent == site else None,
        }
        for path in files_in(site)
    ]
    return f"self.APP={json.dumps(app.name)};self.FILES={json.dumps(files)};\n{code}"
