"""Splits Python's WebAssembly into the functions that play calls, and the rest, which can wait."""

import hashlib
import sys
from pathlib import Path

from game.core.errors import ParlorError
from game.sitebuild.files import built_once, files_in
from game.sitebuild.webassembly import binaryen
from game.sitebuild.webassembly.exports import WHOLE, write_trimmed
from game.sitebuild.webassembly.tables import with_tables_moved

HOT, COLD = WHOLE.name, "cold.wasm"
PROFILE = Path(__file__).with_name("hot-functions.txt")
"""The checksum of the trimmed WebAssembly, and the numbers of its functions that were called."""
EMPTY_MODULE = b"\0asm\1\0\0\0"


def halves() -> tuple[bytes, bytes]:
    """The hot and the cold. Without Binaryen, all is hot."""
    if not binaryen.is_available():
        print("With micromamba installed, the site would start sooner.", file=sys.stderr)
        return WHOLE.read_bytes(), EMPTY_MODULE
    folder = built_once("halves", [WHOLE, *files_in(PROFILE.parent)], _split)
    return with_tables_moved((folder / HOT).read_bytes(), (folder / COLD).read_bytes())


def checksum(trimmed: Path) -> str:
    return hashlib.sha256(trimmed.read_bytes()).hexdigest()


def _split(scratch: Path) -> Path:
    write_trimmed(trimmed := scratch / "trimmed.wasm")
    profiled, *numbers = PROFILE.read_text(encoding="utf-8").split()
    if profiled != checksum(trimmed):
        raise ParlorError("Pyodide has changed. See “The two halves of Python” in the manual.")
    (kept := scratch / "kept").write_text("\n".join(numbers), encoding="utf-8")
    (folder := scratch / "halves").mkdir()
    # No C function's name begins with the prefix.
    options = f"--keep-funcs=@{kept}", "--export-prefix=%"
    binaryen.run("wasm-split", trimmed, *options, "-o1", folder / HOT, "-o2", folder / COLD)
    return folder
