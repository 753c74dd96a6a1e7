"""One device, visited again and again. Each test but the last mends what it spoils."""

import pytest

from tests.browser.harness import COLD_CALL, LITTLE_MEMORY, new_tab
from tests.browser.kept import with_kept

SECRET = "Zebulon"
ASK_PYTHON = """async () => (await parlor.python).runPython(`
import os
f"{os.urandom(16).hex()} {hash('parlor')}"`).split(" ")"""
HOLDS = "return new TextDecoder('latin1').decode(bytes).includes({!r})"
FLIP_A_BIT = "new Uint8Array(bytes)[bytes.byteLength >> 1] ^= 1"
AS_IF_OF_ANOTHER_PYODIDE = """
const words = new Int32Array(bytes);
words[4] ^= 1;
const sum = words.reduce((sum, word) => Math.imul(sum ^ word, 0x01000193), 0x811c9dc5);
kept.checksum = `${bytes.byteLength} ${sum} `;
"""
# As Safari there gives them: a Mac's, but for the touch points, which no worker is told.
AS_AN_IPAD = """
const userAgent = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.3 Safari/605.1.15";
const traits = { userAgent, platform: "MacIntel", maxTouchPoints: 5, deviceMemory: undefined };
for (const name in traits) Object.defineProperty(navigator, name, { value: traits[name] });

// Pyodide's two modules of wasm-gc, by what they export.
window.withWasmGc = [];
const { Module, compile } = WebAssembly;
const noted = (module) => {
  const names = Module.exports(module).map(({ name }) => name);
  withWasmGc.push(...names.filter((name) => /^(trampoline_call|JsvError_Check)$/.test(name)));
  return module;
};
WebAssembly.Module = new Proxy(Module, { construct: (_, given) => noted(new Module(...given)) });
WebAssembly.compile = (bytes) => compile(bytes).then(noted);
"""


@pytest.fixture(scope="module")
def device(browser, url):
    with new_tab(browser, url) as tab:
        page = tab.page
        page.add_init_script('Object.defineProperty(navigator, "deviceMemory", {value: 8})')
        tab.open(f"game=names-or-stuff&seats=human,human&category={SECRET}")
        assert SECRET in tab.saved_text()
        assert not is_woken(tab)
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
        assert visit(device) == ["code-uffda.bin"]
        assert is_woken(device)
        assert device.page.evaluate(COLD_CALL) == 42
        seen.append((device.saved()["seed"], *device.page.evaluate(ASK_PYTHON)))
    seeds, entropy, hashes = map(set, zip(*seen, strict=True))
    assert len(seeds) == 2
    assert len(entropy) == 2
    assert device.first_hash not in hashes  # The snapshot's Python drew a seed of its own.


def test_an_ipad_is_spared_wasm_gc_and_wakes_from_its_snapshot(browser, url):
    with new_tab(browser, url) as ipad:
        ipad.page.add_init_script(AS_AN_IPAD)
        ipad.open("game=uffda")
        assert ipad.page.evaluate("withWasmGc") == []
        with_kept(ipad.page, "snapshot")
        assert is_woken(ipad.reload())
        assert ipad.page.evaluate("withWasmGc") == []
        assert ipad.screen == "table"
        assert ipad.problems == []


def test_a_stale_snapshot_is_passed_over(device):
    with_kept(device.page, "snapshot", "kept.version += '?'")
    assert visit(device) == ["code-uffda.bin"]
    assert not is_woken(device)
    with_kept(device.page, "snapshot", "kept.version = kept.version.slice(0, -1)")


def test_a_damaged_snapshot_is_passed_over_and_a_damaged_file_is_fetched_again(device):
    for role in ("snapshot", "stdlib"):
        with_kept(device.page, role, FLIP_A_BIT)
    assert visit(device) == ["code-uffda.bin", "python_stdlib.zip.bin"]
    assert not is_woken(device)
    with_kept(device.page, "snapshot", FLIP_A_BIT)


def test_a_snapshot_that_pyodide_refuses_is_passed_over(device):
    with_kept(device.page, "snapshot", AS_IF_OF_ANOTHER_PYODIDE)
    visit(device)
    assert not is_woken(device)
    assert "build id mismatch" in "".join(device.warnings)
