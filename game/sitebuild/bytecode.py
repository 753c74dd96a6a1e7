"""Runs inside Pyodide: compiles the games, and the part of the standard library that they use.

Most of a stock Pyodide's start is spent compiling its library from source.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import re
import sys
import traceback
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.sitebuild.slimming import ONLY_FOR_DEFERRED, compiled

Sources = dict[str, bytes]

FIRST, STDLIB = "game.archive", "python_stdlib.zip"
"""The two archives that every page gets."""
# Imported only when first used, so that no trace of imports finds them.
LATE_IMPORTS = {
    FIRST: (
        *("htpy", "pathlib", "pyodide.code", "pyodide.ffi", "pyodide.ffi.wrappers"),
        *("_colorize", "ipaddress"),
        *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig", "utf_32")),
        *(f"encodings.utf_16{order}" for order in ("", "_le", "_be")),
    ),
    "code-practice": ("pyuegc",),
    "code-classroom": (
        *(f"encodings.cp{number}" for number in (874, 932, 949, *range(1250, 1259))),
        *(f"encodings.{name}" for name in ("big5hkscs", "gb18030", "mac_roman")),
        "html.entities",
    ),
    "code-encodings": ("chardet", "importlib.resources._adapters", "importlib.readers"),
    "code-qr": ("segno",),
    "code-workbooks": ("openpyxl",),
}
"""Each later archive here brings whatever more of the standard library it needs."""
# asyncio does without them.
OPTIONAL = ("ssl.py", "_ssl.py")
UNUSED_PYSCRIPT = ("fs.py", "media.py", "web.py")
BEFORE_OUR_IMPORTER = (
    *("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py"),
    *("game/__init__.py", "game/browser/__init__.py", "game/browser/importer.py"),
)
"""Python reads these from a zip, which also holds an archive of the standard library."""
AT_THE_VERY_START = b"""
import gc
gc.disable()  # Imports make no garbage. The page turns it on once its first screen is drawn.
from game.browser.importer import add
add(__loader__.get_data("archive"))
"""
UNCHECKED_HASH_FLAGS = (1).to_bytes(4, "little")


def imported_names(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def import_all_that_is_used(sources: Sources, late: Iterable[str]) -> None:
    ours = (text for path, text in sources.items() if re.match(r"(game|pyscript)/.*\.py$", path))
    names = {name for text in ours for name in imported_names(text)}
    for name in (*(n for n in names if n.partition(".")[0] in sys.stdlib_module_names), *late):
        importlib.import_module(name)
    try:
        _ = sys.pth  # type: ignore[attr-defined]
    except AttributeError:
        traceback.format_exc()  # Reporting an error imports modules of its own.


def forget_deferred_imports() -> None:
    """So that one is shipped only where some other code imports it."""
    importlib.import_module("html")
    for name in list(sys.modules):
        if any(f"{name}.".startswith(f"{each}.") for each in ONLY_FOR_DEFERRED):
            del sys.modules[name]


def compiled_files(sources: Sources) -> Sources:
    """Styles and a library's data stay as they are."""
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH_FLAGS + bytes(8)
    return dict(
        (f"{path}c", header + marshal.dumps(compiled(path, text)))
        if path.endswith(".py")
        else (path, text)
        for path, text in sorted(sources.items())
    )


def packed_up(sources: Sources) -> bytes:
    """For `game.browser.importer`. Marshal's second format is the same from build to build."""
    return marshal.dumps({f"/{path}": data for path, data in compiled_files(sources).items()}, 2)


def write_stdlib(sources: Sources, ours: Sources) -> None:
    """Not compressed: the zip is compressed whole afterwards, which does better."""
    early = {path: (ours if path in ours else sources).pop(path) for path in BEFORE_OUR_IMPORTER}
    files = compiled_files(early | {"sitecustomize.py": AT_THE_VERY_START})
    with zipfile.ZipFile(f"/archives/{STDLIB}", "w") as zipped:
        for path, data in (files | {"archive": packed_up(sources)}).items():
            # A bare ZipInfo has a fixed date, so the same sources give the same zip.
            zipped.writestr(zipfile.ZipInfo(path), data)


def read_zip(path: str) -> Sources:
    with zipfile.ZipFile(path) as archive:
        names = (name for name in archive.namelist() if name.endswith((".py", ".bin", ".css")))
        return {name: archive.read(name) for name in names}


def main() -> None:
    stdlib_path = next(path for path in sys.path if path.endswith(".zip"))
    stdlib, archives = read_zip(stdlib_path), dict[str, Sources]()
    for path, text in read_zip("/sources.zip").items():
        name, _, inner = path.partition("/")
        archives.setdefault(name, {})[inner] = text
    sys.path += [f"/sources.zip/{name}" for name in archives]
    texts = json.loads(Path("/pyscript.json").read_text())
    pyscript = {f"pyscript/{n}": t.encode() for n, t in texts.items() if n not in UNUSED_PYSCRIPT}

    def loaded() -> Sources:
        """By origin, which leaves out the modules that are frozen into the interpreter."""
        specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
        paths = {str(spec.origin).removeprefix(f"{stdlib_path}/") for spec in specs if spec}
        return {path: stdlib[path] for path in paths if path in stdlib and path not in OPTIONAL}

    forget_deferred_imports()
    import_all_that_is_used(pyscript, ())
    for name in archives.keys() - LATE_IMPORTS.keys() | {FIRST}:
        import_all_that_is_used(archives[name], LATE_IMPORTS.get(name, ()))
    base = loaded()
    for name, late in LATE_IMPORTS.items():
        if name != FIRST:
            import_all_that_is_used(archives[name], late)
            archives[name] |= {path: text for path, text in loaded().items() if path not in base}
    # chardet looks up codecs beyond those that it is asked to choose from.
    codecs = (path for path in stdlib if path.startswith("encodings/") and path not in base)
    archives["code-encodings"] |= {path: stdlib[path] for path in codecs}
    Path("/archives").mkdir()
    write_stdlib(base | pyscript, archives[FIRST])
    for name, sources in archives.items():
        Path("/archives", name).write_bytes(packed_up(sources))
