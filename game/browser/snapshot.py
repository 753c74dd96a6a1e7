"""What goes into the snapshot that a device makes for its next visits, and what must not stay."""

import gc
import sys
from importlib import import_module

from game.browser.importer import FILES

FOR_PYSCRIPT = ("html", "base64")


def prepare() -> None:
    """Only imports. The rest of `game.browser` is left out, since it holds on to the page."""
    for path in FILES:
        if path.endswith(".pyc") and path.startswith("/game/") and "/browser/" not in path:
            import_module(path[1:].removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
    for name in FOR_PYSCRIPT:
        import_module(name)
    gc.freeze()


def wake() -> None:
    """Shuffles and keys ask the browser each time, but a library may have brought `random` in."""
    if random := sys.modules.get("random"):
        random.seed()
