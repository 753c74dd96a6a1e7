"""What goes into the snapshot that a device makes for its next visits, and what must not stay."""

import gc
import sys
from importlib import import_module
from pathlib import Path
from zipimport import zipimporter

from game.browser.archives import ARCHIVES

FOR_THE_PAGE = ("html", "base64")
"""What PyScript goes on to import."""


def prepare(first: str) -> None:
    """Imports the first archive, and the games' from the working folder.

    The rest of `game.browser` is left out, since it holds on to the page.
    """
    for game in Path().glob("*.bin"):
        assert ARCHIVES.add(game.stem, game.read_bytes()), f"{game} is damaged."
    for archive in (first, *ARCHIVES.paths.values()):
        # `zipfile` isn't sent to every page.
        for path in zipimporter(archive)._get_files():  # type: ignore[attr-defined]
            if path.endswith(".pyc") and path.startswith("game/") and "/browser/" not in path:
                import_module(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
    for name in FOR_THE_PAGE:
        import_module(name)
    ARCHIVES.paths.clear()  # Files are no part of a snapshot.
    gc.freeze()


def wake() -> None:
    """Shuffles and keys ask the browser each time, but a library may have brought `random` in."""
    if random := sys.modules.get("random"):
        random.seed()
