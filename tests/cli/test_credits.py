import html
import json
import re

import pytest

from game.sitebuild.files import NODE_MODULES, ROOT


@pytest.fixture
def page(site):
    return html.unescape((site / "credits.html").read_text(encoding="utf-8"))


def test_every_entry_names_its_licence_and_has_its_text(page):
    entries = re.findall(r"<summary>(.*?) \(([^()]*)\)</summary><pre>(.*?)</pre>", page, re.S)
    licences = {name.split()[0]: licence for name, licence, _ in entries}
    assert licences["segno"] == "BSD License"
    assert not {"None", ""} & set(licences.values())
    assert min(len(text) for *_, text in entries) > 500


def test_the_wordnet_notice_is_that_of_the_data(page):
    assert "WordNet 3.1 Copyright 2011 by Princeton University." in page
    assert "LICENSEE agrees to preserve same.</pre>" in page
    assert "WordNet 3.0" not in page


def test_every_package_in_pyscript_s_source_maps_is_credited(page):
    """Its makers' own bundle has all that ours does."""
    maps = (NODE_MODULES / "@pyscript" / "core" / "dist").glob("core*.js.map")
    sources = [source for each in maps for source in json.loads(each.read_bytes())["sources"]]
    bundled = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", " ".join(sources)))
    assert "polyscript" in bundled
    assert [name for name in bundled if not re.search(f">{name}[ <]", page)] == []


def test_every_package_in_the_relay_s_script_is_credited(page):
    scripts = "".join(each.read_text() for each in (ROOT / "game/static/relay").glob("*.js"))
    names = set(re.findall(r'from "((?:@[^/]+/)?[^./"][^/"]*)', scripts))
    assert {"u8-mqtt-packet", "@noble/ciphers"} <= names
    assert [name for name in names if not re.search(f">{name}[ <]", page)] == []


def test_what_is_compiled_into_pyodide_is_linked(page):
    linked = re.findall(r'<a href="https://[^"]+">([^<]+)</a> \(', page)
    assert {"Pyodide", "Emscripten", "musl", "libffi", "zlib", "SQLite"} <= set(linked)
