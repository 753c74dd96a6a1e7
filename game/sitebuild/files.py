"""Where the project's files are, and fingerprints of them."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
ROOT = PACKAGE.parent
NODE_MODULES = ROOT / "node_modules"
BUILD = ROOT / "build"
CACHE = BUILD / "cache"
INSTALLED_SITE = PACKAGE / "site"
BUILDS_KEPT = 3
"""A server may still be serving an earlier one."""


def files_in(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path for path in found if "__pycache__" not in path.parts)


def fingerprint(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:10]


def name_by_contents(folder: Path) -> Path:
    """So that a browser can cache it for ever, and never mixes two versions."""
    return folder.rename(folder.with_name(f"{folder.name}-{fingerprint(files_in(folder))}"))


def built_once(kind: str, sources: Iterable[Path], build: Callable[[Path], Path]) -> Path:
    """The folder that `build` makes in a scratch folder, kept until a source changes."""
    folder = BUILD / f"{kind}-{fingerprint(sources)}"
    if folder.is_dir():
        return folder
    BUILD.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
        built = build(Path(scratch))
        try:
            built.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise another process has just built the same.
                raise
    builds = sorted(BUILD.glob(f"{kind}-*"), key=lambda path: path.stat().st_mtime)
    for old in builds[:-BUILDS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    return folder
