"""What goes into the snapshot that a device makes for its next visits, and what must not stay."""

import gc
import sys
from importlib import import_module
from zipimport import zipimporter

FOR_THE_PAGE = ("html", "lzma")
"""What PyScript and `game.browser` go on to import."""


def prepare(archive: str) -> None:
    """Only imports. `game.browser` is left out, since it holds on to the page."""
    # `zipfile` isn't sent to every page.
    for path in zipimporter(archive)._get_files():  # type: ignore[attr-defined]
        if path.endswith(".pyc") and path.startswith("game/") and "/browser/" not in path:
            import_module(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
    for name in FOR_THE_PAGE:
        import_module(name)
    gc.freeze()


def wake() -> None:
    """Shuffles and keys ask the browser each time, but a library may have brought `random` in."""
    if random := sys.modules.get("random"):
        random.seed()
