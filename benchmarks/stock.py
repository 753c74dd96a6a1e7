"""The yardstick: an unmodified PyScript and Pyodide page of the same versions."""

import shutil
from pathlib import Path

from game.sitebuild.compress import write_gzip_twins
from game.sitebuild.files import NODE_MODULES, files_in

PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("hello")
document.documentElement.setAttribute("data-ready", "")
</script>
"""


def write_stock_site(folder: Path) -> Path:
    unused = shutil.ignore_patterns("*.map", "*.ts", "*.html")
    shutil.copytree(NODE_MODULES / "pyodide", folder / "pyodide", ignore=unused)
    shutil.copytree(
        NODE_MODULES / "@pyscript" / "core" / "dist", folder / "pyscript", ignore=unused
    )
    (folder / "index.html").write_text(PAGE, encoding="utf-8")
    write_gzip_twins(files_in(folder))
    return folder
