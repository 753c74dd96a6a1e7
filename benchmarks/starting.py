"""Cold starts, each in a new browser profile, taken in turn with the stock page's."""

from statistics import median
from typing import NamedTuple

from game.core.saves import write_save
from tests.browser.harness import new_tab
from tests.matches import new_match, play_until

RUNS, SLOW_RUNS = 9, 3
UFFDA = "#game=uffda&seats=human,easy&seed=7"
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 0.75e6 / 8,
}
WATCH = """
new MutationObserver(() => {
  if (!document.documentElement?.hasAttribute("data-ready") || window.readyAt) return;
  window.readyAt = performance.now();
}).observe(document, {attributes: true, subtree: true, attributeFilter: ["data-ready"]});
"""
READ = """() => {
  const files = performance.getEntries().filter((f) => f.transferSize && f.startTime < readyAt);
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  return [readyAt, files.reduce((sum, f) => sum + f.transferSize, 0), paint?.startTime ?? readyAt];
}"""


class Start(NamedTuple):
    milliseconds: float
    bytes: float
    readable: float


def slow_down(page):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})


def cold_start(browser, url, link="", slow=False, stored=None):
    items = [{"name": key, "value": text} for key, text in (stored or {}).items()]
    storage = {"origins": [{"origin": url.rstrip("/"), "localStorage": items}]} if items else None
    with new_tab(browser, url, storage_state=storage, reduced_motion="no-preference") as tab:
        tab.page.set_default_timeout(300_000)
        tab.page.add_init_script(WATCH)
        if slow:
            slow_down(tab.page)
        tab.page.goto(url + link, wait_until="commit")
        tab.page.wait_for_function("() => window.readyAt", polling=200)
        return Start(*tab.page.evaluate(READ))


def _medians(browser, runs, cases):
    taken = [[cold_start(browser, **case) for case in cases] for _ in range(runs)]
    return [Start(*map(median, zip(*each, strict=True))) for each in zip(*taken, strict=True)]


def fast_starts(browser, url, stock_url):
    finished = play_until(new_match("uffda", "human" + ",medium" * 7), lambda _: False)
    cases = [
        {"url": stock_url},
        {"url": url, "link": UFFDA},
        {"url": url, "link": "#game=siamese-rummy&seed=7"},
        {
            "url": url,
            "link": "#game=uffda&match=x",
            "stored": {"parlor:match:x": write_save(finished)},
        },
    ]
    stock, uffda, words, reopened = _medians(browser, RUNS, cases)
    yield "Cold start, UFF-DA", uffda.milliseconds, stock.milliseconds, "ms", 0.6
    yield "Cold start, Siamese Rummy", words.milliseconds, stock.milliseconds, "ms", 0.7
    yield "Bytes until `data-ready`, UFF-DA", uffda.bytes / 1000, stock.bytes / 1000, "KB", 0.85
    title = f"Reopening ten rounds for eight ({len(finished.moves):,} moves)"
    yield title, reopened.milliseconds, uffda.milliseconds, "ms", 1.2


def slow_starts(browser, url, stock_url):
    cases = [{"url": stock_url, "slow": True}, {"url": url, "link": UFFDA, "slow": True}]
    stock, ours = _medians(browser, SLOW_RUNS, cases)
    yield "Cold start, slow line and processor", ours.milliseconds, stock.milliseconds, "ms", 0.85
    yield "Lobby readable, likewise", ours.readable, stock.milliseconds, "ms", 0.1
