"""Runs inside Pyodide: compiles the games, and the part of the standard library that they use.

Most of a stock Pyodide's start is spent compiling its library from source.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import traceback
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

# Imported only when first used, so that no trace of imports finds them.
LATE_IMPORTS = (
    "pathlib",
    "pyodide.code",
    "pyodide.ffi",
    "pyodide.ffi.wrappers",
    "pyodide.webloop",
    *(
        f"encodings.{name}"
        for name in (
            "ascii",
            "cp437",
            "latin_1",
            "utf_8_sig",
            "utf_16",
            "utf_16_le",
            "utf_16_be",
            "utf_32",
            "cp874",
            *(f"cp{number}" for number in range(1250, 1259)),
            "mac_roman",
        )
    ),
)
# asyncio does without it.
OPTIONAL = ("ssl",)
ON_FIRST_USE = {"qr": ("segno",), "workbooks": ("openpyxl", "et_xmlfile", "defusedxml")}
"""Archives that the page fetches when it needs them, each with its libraries."""
OURS_ON_FIRST_USE = {
    "live": ("game/live/",),
    "puzzles": ("game/puzzles/",),
    "classroom": ("game/classroom/", "game/words/class_lists/"),
}
"""Likewise, folders of our own."""
FOR_EVERY_TABLE = tuple(
    f"game/words/class_lists/{name}.py"
    for name in ("__init__", "entries", "giveaways", "languages", "marking", "options")
)
"""These stay behind. The rest of their folder only reads a teacher's files."""
UNCHECKED_HASH_FLAGS = (1).to_bytes(4, "little")


def imported_names(source: str | bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def import_all_that_is_used(sources: dict[str, bytes]) -> None:
    ours = [source for name, source in sources.items() if name.startswith("game/")]
    for source in (*ours, *json.loads(Path("/pyscript.json").read_text())):
        for name in imported_names(source):
            if name.partition(".")[0] in sys.stdlib_module_names:
                importlib.import_module(name)
    sys.path.insert(0, "/sources.zip")
    for name in (*LATE_IMPORTS, "htpy"):
        importlib.import_module(name)
    try:
        _ = sys.pth  # type: ignore[attr-defined]
    except AttributeError:
        traceback.format_exc()  # Reporting an error imports modules of its own.


def write_bytecode(name: str, sources: dict[str, bytes]) -> None:
    """Not compressed: the archive is compressed whole afterwards, which does better."""
    with zipfile.ZipFile(f"/archives/{name}", "w") as archive:
        for path, source in sorted(sources.items()):
            # Pyodide reads its own docstrings as it starts, so those are kept.
            optimize = 1 if path.startswith(("_pyodide/", "pyodide/")) else 2
            code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
            header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH_FLAGS + bytes(8)
            # A bare ZipInfo has a fixed date, so the same sources give the same archive.
            archive.writestr(zipfile.ZipInfo(path + "c"), header + marshal.dumps(code))


def read_archive(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def package_of(path: str) -> str:
    return path.partition("/")[0].removesuffix(".py")


def main() -> None:
    stdlib_path = next(path for path in sys.path if path.endswith(".zip"))
    sources, stdlib = read_archive("/sources.zip"), read_archive(stdlib_path)

    def loaded() -> dict[str, bytes]:
        files = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
        return {path: text for path, text in stdlib.items() if f"{stdlib_path}/{path}" in files}

    def library(names: Iterable[str]) -> dict[str, bytes]:
        return {path: text for path, text in sources.items() if package_of(path) in names}

    Path("/archives").mkdir()
    import_all_that_is_used(sources)
    base = {path: text for path, text in loaded().items() if package_of(path) not in OPTIONAL}
    packages = set(map(package_of, base))
    for name, libraries in ON_FIRST_USE.items():
        importlib.import_module(libraries[0])
        # A package can't be split between two archives.
        base |= {path: text for path, text in loaded().items() if package_of(path) in packages}
        extra = {path: text for path, text in loaded().items() if path not in base}
        write_bytecode(f"code-{name}", library(libraries) | extra)
    for name, folders in OURS_ON_FIRST_USE.items():
        paths = [p for p in sources if p.startswith(folders) and p not in FOR_EVERY_TABLE]
        write_bytecode(f"code-{name}", {path: sources.pop(path) for path in paths})
    write_bytecode("python_stdlib.zip", base)
    write_bytecode("game.zip", library(("game", "htpy", "markupsafe")))


if __name__ == "__main__":
    main()
