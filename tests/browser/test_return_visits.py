"""One device, visited again and again. Each test but the last mends what it spoils."""

import pytest

from tests.browser.harness import LITTLE_MEMORY, new_tab
from tests.browser.kept import with_kept

SECRET = "Zebulon"
ASK_PYTHON = """async () => (await parlor.python).runPython(`
import os
f"{os.urandom(16).hex()} {hash('parlor')}"`).split(" ")"""
HOLDS = "return new TextDecoder('latin1').decode(kept.bytes).includes({!r})"
FLIP_A_BIT = "new Uint8Array(kept.bytes)[kept.bytes.byteLength >> 1] ^= 1"
AS_IF_OF_ANOTHER_PYODIDE = """
const words = new Int32Array(kept.bytes);
words[4] ^= 1;
const sum = words.reduce((sum, word) => Math.imul(sum ^ word, 0x01000193), 0x811c9dc5);
kept.checksum = `${kept.bytes.byteLength} ${sum} `;
"""


@pytest.fixture(scope="module")
def device(browser, url):
    with new_tab(browser, url) as tab:
        page = tab.page
        page.add_init_script('Object.defineProperty(navigator, "deviceMemory", {value: 8})')
        tab.open(f"game=names-or-stuff&seats=human,human&category={SECRET}")
        assert (SECRET in tab.saved_text(), is_woken(tab)) == (True, False)
        tab.first_hash = page.evaluate(ASK_PYTHON)[1]
        with_kept(page, "snapshot")
        page.add_init_script(LITTLE_MEMORY)  # So that no new one replaces what a test spoils.
        tab.asked, tab.warnings = [], []
        page.on("request", lambda request: tab.asked.append(request.url.rpartition("/")[2]))
        page.on("console", lambda m: m.type == "warning" and tab.warnings.append(m.text))
        yield tab
        assert tab.problems == []


def is_woken(tab):
    return tab.has("html[data-woken]")


def visit(tab):
    """Deals a new game, and gives the large files that were asked for."""
    tab.page.evaluate("localStorage.clear()")
    tab.page.goto("about:blank")
    tab.asked.clear()
    assert tab.open("game=uffda").screen == "table"
    return sorted(name for name in tab.asked if name.endswith(".bin"))


def test_the_snapshot_holds_our_code_and_nothing_of_the_player_s(device):
    assert with_kept(device.page, "snapshot", HOLDS.format("game.table.screen"))
    assert not with_kept(device.page, "snapshot", HOLDS.format(SECRET))


def test_return_visits_unpack_nothing_and_share_no_shuffle_or_entropy(device):
    seen = []
    for _ in range(2):
        assert (visit(device), is_woken(device)) == (["code-uffda.bin"], True)
        seen.append((device.saved()["seed"], *device.page.evaluate(ASK_PYTHON)))
    seeds, entropy, hashes = map(set, zip(*seen, strict=True))
    assert (len(seeds), len(entropy)) == (2, 2)
    assert device.first_hash not in hashes  # The snapshot's Python drew a seed of its own.


def test_a_stale_snapshot_is_passed_over(device):
    with_kept(device.page, "snapshot", "kept.version += '?'")
    assert (visit(device), is_woken(device)) == (["code-uffda.bin"], False)
    with_kept(device.page, "snapshot", "kept.version = kept.version.slice(0, -1)")


def test_a_damaged_snapshot_is_passed_over_and_a_damaged_file_is_fetched_again(device):
    for role in ("snapshot", "stdlib"):
        with_kept(device.page, role, FLIP_A_BIT)
    assert (visit(device), is_woken(device)) == (["code-uffda.bin", "python_stdlib.zip.bin"], False)
    with_kept(device.page, "snapshot", FLIP_A_BIT)


def test_a_snapshot_that_pyodide_refuses_is_passed_over(device):
    with_kept(device.page, "snapshot", AS_IF_OF_ANOTHER_PYODIDE)
    visit(device)
    assert not is_woken(device)
    assert "build id mismatch" in "".join(device.warnings)
