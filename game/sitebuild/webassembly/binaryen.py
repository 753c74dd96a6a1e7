"""Runs Binaryen's tools. Neither npm nor PyPI has `wasm-split`, so they come through micromamba."""

import shutil
import subprocess
from pathlib import Path

from game.core.errors import ParlorError
from game.sitebuild.files import CACHE

VERSION = "121"
"""Other versions number the table's slots differently, and `cold.js` goes by those numbers."""
# Not wasm-gc, on which iOS 18 crashes.
FEATURES = (
    *("bulk-memory", "exception-handling", "multivalue", "mutable-globals"),
    *("nontrapping-float-to-int", "reference-types", "sign-ext"),
)


def is_available() -> bool:
    return bool(shutil.which("micromamba"))


def run(tool: str, *arguments: str | Path) -> None:
    home = CACHE / f"binaryen-{VERSION}"
    if not home.exists():
        _micromamba("create", "-qy", "-p", home, "-c", "conda-forge", f"binaryen={VERSION}")
    _micromamba("run", "-p", home, tool, *(f"--enable-{each}" for each in FEATURES), *arguments)


def _micromamba(*arguments: str | Path) -> None:
    done = subprocess.run(["micromamba", *arguments], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise ParlorError(f"Python could not be split. micromamba said: {done.stderr[-2000:]}")
