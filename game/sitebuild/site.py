"""Builds the site, when the sources have changed since it was last built."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.sitebuild import node
from game.sitebuild.compress import write_gzip_twins
from game.sitebuild.days import packed_days
from game.sitebuild.extraction import all_templates
from game.sitebuild.files import (
    INSTALLED_SITE,
    PACKAGE,
    ROOT,
    built_once,
    files_in,
    name_by_contents,
)
from game.sitebuild.languages import LOCALES, languages_in
from game.sitebuild.library import LIBRARY_FILES, packed_library_file
from game.sitebuild.offline import web_manifest, write_service_worker
from game.sitebuild.pages import previews
from game.sitebuild.pictures import write_pictures
from game.sitebuild.relays import PUBLIC_RELAYS, SETTINGS_FILE, settings
from game.sitebuild.runtime import write_runtime, write_webassembly
from game.sitebuild.translating import write_pages
from game.sitebuild.webassembly import binaryen
from game.sitebuild.words import words_folder

ROOT_SOURCES = ("index.html", "pyscript.toml", "package-lock.json", "pyproject.toml", "LICENSE")


def current_site() -> Path:
    """The site that came in the wheel or, in a checkout, one built from its sources."""
    if INSTALLED_SITE.is_dir():
        return INSTALLED_SITE
    sources = [*files_in(PACKAGE), *(ROOT / name for name in ROOT_SOURCES)]
    # Apart, so that installing micromamba takes effect at the next build.
    return built_once("site" if binaryen.is_available() else "unsplit-site", sources, _build)


def _build(scratch: Path) -> Path:
    node.install_packages()
    print("Building the site", file=sys.stderr, flush=True)
    site = scratch / "site"
    pyodide, app = site / "pyodide", site / "app"
    pyodide.mkdir(parents=True)
    app.mkdir()
    with ThreadPoolExecutor() as beside:
        languages = beside.submit(languages_in, LOCALES)
        beside.submit(all_templates)  # The pages need them, and Node leaves time to find them.
        word_data = beside.submit(words_folder)
        webassembly = beside.submit(write_webassembly, pyodide)
        write_runtime(pyodide, app, scratch)
        webassembly.result()
    name_by_contents(pyodide)

    worker = (app / "sw.js").rename(scratch / "sw.js").read_text(encoding="utf-8")
    shutil.copyfile(PACKAGE / "static" / "icon.svg", app / "icon.svg")
    _write(app / "previews.json", previews())
    name_by_contents(app)

    words = shutil.copytree(word_data.result(), site / "words")
    for name, data in packed_days():
        (words / f"{name}.bin").write_bytes(data)
    for name in LIBRARY_FILES:
        (words / f"{name}.bin").write_bytes(packed_library_file(name))
    name_by_contents(words)
    write_pictures(site, scratch)
    _write(site / "manifest.json", web_manifest())
    write_pages(site, languages.result())
    write_service_worker(site, worker)
    _write(site / SETTINGS_FILE, settings(PUBLIC_RELAYS))
    write_gzip_twins(files_in(site))
    return site


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())
