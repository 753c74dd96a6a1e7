"""Gathers what runs in the browser: Pyodide, PyScript, our scripts and styles, and our bytecode."""

import importlib.util
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

from game.app.archives import STYLE_SHEETS, archive_of
from game.app.downloads import PRACTICE_CODE
from game.sitebuild import node
from game.sitebuild.bytecode import FIRST, STDLIB
from game.sitebuild.compress import xz, xz_once
from game.sitebuild.files import PACKAGE, files_in
from game.sitebuild.webassembly.exports import PYODIDE, trimmed_script
from game.sitebuild.webassembly.splitting import COLD, HOT, halves

NOT_FOR_BROWSERS = ("cli", "sitebuild", "printing", "printables.py")
"""Folders and files, wherever in the package they are."""
BUNDLED_LIBRARIES = {
    **dict.fromkeys(("htpy", "markupsafe"), FIRST),
    "segno": "code-qr",
    "pyuegc": PRACTICE_CODE,
    "chardet": "code-encodings",
    **dict.fromkeys(("openpyxl", "et_xmlfile", "defusedxml"), "code-workbooks"),
}
"""Each with its archive."""
SELDOM_CHANGED = (STDLIB, "code-qr", "code-workbooks", "code-encodings")
UNUSED_LIBRARY_FILES = ("django.py", "html2htpy.py", "starlette.py")


def write_webassembly(pyodide: Path) -> None:
    hot, cold = halves()
    (pyodide / f"{HOT}.bin").write_bytes(xz_once(hot))
    # Not as xz, which can't be unpacked in the middle of a call.
    (pyodide / COLD).write_bytes(cold)


def write_runtime(pyodide: Path, app: Path, scratch: Path) -> None:
    # Browsers refuse a module of unknown type, and stock nginx has none for .mjs.
    loader = (PYODIDE / "pyodide.mjs").read_bytes()
    (pyodide / "pyodide.js").write_bytes(loader.replace(b"pyodide.asm.mjs", b"pyodide.asm.js"))
    (pyodide / "pyodide.asm.js").write_bytes(trimmed_script().text.encode())
    shutil.copyfile(PACKAGE / "static" / "interpreter.js", pyodide / "interpreter.js")
    sheets = (PACKAGE / path for path in STYLE_SHEETS.values())
    node.run_script("bundle.mjs", PACKAGE / "static", app, scratch / "styles", *sheets)
    sources = scratch / "sources.zip"
    with zipfile.ZipFile(sources, "w") as archive:
        for path, name in _browser_sources():
            archive.writestr(name, path.read_bytes())
        for name, sheet in STYLE_SHEETS.items():
            archive.write(scratch / "styles" / sheet, f"{name}/game/{sheet}")
    archives = scratch / "archives"
    archives.mkdir()
    node.run_script("bytecode.mjs", sources, archives)
    for path in archives.iterdir():
        folder = pyodide if path.name == STDLIB else app
        pack = xz_once if path.name in SELDOM_CHANGED else xz
        (folder / f"{path.name}.bin").write_bytes(pack(path.read_bytes()))


def _browser_sources() -> Iterator[tuple[Path, str]]:
    """Each with its name, in a folder for its archive."""
    for package in (PACKAGE, *map(_installed_folder, BUNDLED_LIBRARIES)):
        for path in files_in(package):
            name = path.relative_to(package.parent)
            unwanted = NOT_FOR_BROWSERS if package == PACKAGE else UNUSED_LIBRARY_FILES
            is_wanted = path.suffix == ".py" or (path.suffix == ".bin" and package != PACKAGE)
            if is_wanted and set(name.parts).isdisjoint(unwanted):
                module = ".".join(name.with_suffix("").parts).removesuffix(".__init__")
                archive = BUNDLED_LIBRARIES.get(package.name) or archive_of(module) or FIRST
                yield path, f"{archive}/{name.as_posix()}"


def _installed_folder(library: str) -> Path:
    spec = importlib.util.find_spec(library)
    assert spec is not None
    return Path(str(spec.origin)).parent
