"""A pupil's pad in a new profile: how soon it is ready and in the class, and what it weighs."""

import contextlib
from statistics import median

from benchmarks.lesson import WORDS
from benchmarks.starting import cold_start, slow_down
from tests.browser.harness import PHONE, new_tab
from tests.browser.rooms import open_room
from tests.classroom.pupils import link_to

RUNS, SLOW_RUNS = 5, 3
MOST_KILOBYTES = 150
# Gives a name as soon as it is asked for, notes when the pupil is in, and counts the relay's bytes.
JOIN = """
new MutationObserver(() => {
  const field = document.querySelector("[data-ready] [data-name]");
  if (field && !window.hasTyped) {
    window.hasTyped = field.value = "Maya";
    field.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}));
  }
  if (document.querySelector("[data-screen=room]")) window.inAt ??= performance.now();
}).observe(document, {attributes: true, subtree: true});
window.relayed = 0;
window.WebSocket = class extends WebSocket {
  constructor(...values) {
    super(...values);
    this.addEventListener("message", ({data}) => (relayed += data.byteLength));
  }
};
"""
WEIGH = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), relayed)"


def starts(browser, url, stock_url):
    with new_tab(browser, url) as teacher:
        invitation = open_room(teacher, link_to(WORDS, "class=race"))
        link = invitation.removeprefix(url)
        joins = {
            "": [_time_to_join(browser, invitation, False) for _ in range(SLOW_RUNS)],
            ", slow line and processor": [
                _time_to_join(browser, invitation, True) for _ in range(SLOW_RUNS)
            ],
        }
        with _joined(browser, invitation, False) as page:
            teacher.page.click("[data-start]")
            page.wait_for_selector(".mat.answer")
            weight = page.evaluate(WEIGH)

    pairs = [(cold_start(browser, url, link), cold_start(browser, stock_url)) for _ in range(RUNS)]
    ours, stock = (median(each.milliseconds for each in side) for side in zip(*pairs, strict=True))
    yield "Pad ready", ours, stock, "ms", 0.1
    ours = median(cold_start(browser, url, link, slow=True).milliseconds for _ in range(SLOW_RUNS))
    # Once, since it takes most of a minute, and nearly all of that is the line's fixed rate.
    stock = cold_start(browser, stock_url, slow=True).milliseconds
    yield "Pad ready, slow line and processor", ours, stock, "ms", 0.1
    yield "A pad's bytes until it can answer", weight / 1000, MOST_KILOBYTES, "KB", 1
    for where, times in joins.items():
        yield f"From an invitation to being in the class{where}", median(times), None, "ms", None


def _time_to_join(browser, invitation, slow):
    with _joined(browser, invitation, slow) as page:
        return page.evaluate("inAt")


@contextlib.contextmanager
def _joined(browser, invitation, slow):
    with new_tab(browser, invitation, PHONE, reduced_motion="no-preference") as tab:
        tab.page.add_init_script(JOIN)
        if slow:
            slow_down(tab.page)
        tab.page.goto(invitation, wait_until="commit")
        tab.page.wait_for_function("() => window.inAt", polling=200)
        yield tab.page
