"""Drops what Pyodide exports only for C extensions, which the page never loads.

That is all but 300 of 8,500 names, and every start would wrap each of them.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

from game.sitebuild.files import NODE_MODULES
from game.sitebuild.webassembly import binaryen

PYODIDE = NODE_MODULES / "pyodide"
WHOLE = PYODIDE / "pyodide.asm.wasm"
# Emscripten's script declares a variable for each export, and sets them all in one function.
LISTS = re.compile(r"var ([\w,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
EXPORT = re.compile(r'wasmExports\["(\w+)"\]')


class Script(NamedTuple):
    text: str
    exports: list[str]
    """Those that it still asks for."""


def trimmed_script() -> Script:
    """An export stays if any other part of Pyodide's scripts has its name."""
    script = (PYODIDE / "pyodide.asm.mjs").read_text(encoding="utf-8")
    before, variables, assignments, after = LISTS.split(script)
    loader = (PYODIDE / "pyodide.mjs").read_text(encoding="utf-8")
    words = set(re.findall(r"\w+", f"{before} {after} {loader}"))
    by_export = {EXPORT.findall(each)[0]: each for each in assignments.split(";")}
    kept = {name: each for name, each in by_export.items() if {name, f"_{name}"} & words}
    body = ";".join(kept.values())
    needed = set(re.findall(r"\w+", body))
    declared = ",".join(each for each in variables.split(",") if each in needed)
    lists = f"var {declared};function assignWasmExports(wasmExports){{{body}}}"
    return Script(before + lists + after, sorted({*kept, *EXPORT.findall(before + after)}))


def write_trimmed(path: Path) -> None:
    """Also without the functions that only the dropped exports reach."""
    roots = [{"name": name, "export": name, "root": True} for name in trimmed_script().exports]
    (graph := path.with_suffix(".json")).write_text(json.dumps(roots), encoding="utf-8")
    binaryen.run("wasm-metadce", WHOLE, "--graph-file", graph, "-o", path)
