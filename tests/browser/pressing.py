"""Fingers on a page whose bots and timers stand still."""

import contextlib
import itertools

from game.core.saves import write_save
from tests.browser.harness import PATIENCE_MILLISECONDS, PHONE, Tab, new_tab
from tests.browser.screenshots import show

STOP_THE_CLOCK = """{
  const real = performance.now.bind(performance);
  let [now, since] = [0, null];
  performance.now = () => (since === null ? now : now + real() - since);
  window.runClock = (runs) => ([now, since] = [performance.now(), runs ? real() : null]);
  window.passTime = (milliseconds) => {
    now += milliseconds;
    dispatchEvent(new CustomEvent("parlor:action", {detail: "tick"}));
  };
}"""
PRESS_ALL = """async ([taps, patience, isNewScene]) => {
  const BUSY = "main[data-screen=loading], main progress:not(#plane *)";
  const settled = async (wanted) => {
    const deadline = Date.now() + patience;
    do {
      if (Date.now() > deadline) throw new Error(`Still waiting for ${wanted}`);
      await new Promise(requestAnimationFrame);
    } while (document.querySelector(BUSY) || !document.querySelector(wanted));
  };
  if (isNewScene) {
    await settled("main");
    document.querySelector("#projector-off")?.click();
  }
  for (const tap of taps) {
    const [selector, text] = [tap].flat();
    await settled(selector);
    const control = document.querySelector(selector);
    if (text === undefined) control.click();
    else {
      control.focus();
      control.value = text;
      control.dispatchEvent(new Event("input", {bubbles: true}));
    }
  }
  await settled("main");
}"""
RESTORE = """(stored) => {
    for (const key of new Set([...Object.keys(localStorage), ...Object.keys(stored)])) {
        const newValue = stored[key] ?? null;
        if (newValue === localStorage.getItem(key)) continue;
        newValue === null ? localStorage.removeItem(key) : localStorage.setItem(key, newValue);
        dispatchEvent(new StorageEvent("storage", {key, newValue}));
    }
}"""
# An end of a branch shows only its card and its number, and a meld's badges stand out from it.
STRAYS = """() => {
    const CONTROLS = "button, a[href], input, select, textarea, summary";
    const front = document.querySelector("dialog[open]") ?? document;
    const name = (each) => each?.id || each?.outerHTML.slice(0, 60);
    const strays = new Set();
    let tried = 0;
    for (const control of front.querySelectorAll(CONTROLS)) {
        if (control.matches(":disabled, [inert] *, .on-focus")) continue;
        // A link in running text has no shape but its ink.
        if (getComputedStyle(control).display === "inline") continue;
        const shapes = [...control.querySelectorAll(".card, .free-end, .bonus")];
        if (!control.matches(".tip")) shapes.push(control);
        let [above, below, start, end] = [0, innerHeight, -Infinity, Infinity];
        for (let each = control.parentElement; each; each = each.parentElement) {
            if (getComputedStyle(each).overflowY === "visible") continue;
            const {top, bottom, left, right} = each.getBoundingClientRect();
            if (getComputedStyle(each).overflowX === "auto") [start, end] = [left, right];
            [above, below] = [Math.max(above, top), Math.min(below, bottom)];
        }
        for (const shape of shapes.filter((each) => each.checkVisibility())) {
            const box = shape.getBoundingClientRect();
            // A fanned card is turned, and smaller than the box round it.
            let turn = 0;
            for (let each = shape; each; each = each.parentElement) {
                turn += (parseFloat(getComputedStyle(each).rotate) || 0) * Math.PI / 180;
            }
            const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
            const [flat, tilt] = [Math.abs(cos), Math.abs(sin)];
            const width = (box.width * flat - box.height * tilt) / (flat ** 2 - tilt ** 2);
            const height = (box.height * flat - box.width * tilt) / (flat ** 2 - tilt ** 2);
            const corner = getComputedStyle(shape).borderRadius.includes("%") ? 0.68 : 0.8;
            for (const across of [-1, 0, 1]) for (const down of [-1, 0, 1]) {
                const share = across && down ? corner : 1;
                const right = across * share * (width / 2 - 1.5);
                const low = down * share * (height / 2 - 1.5);
                const x = box.x + box.width / 2 + right * cos - low * sin;
                const y = box.y + box.height / 2 + right * sin + low * cos;
                if (y < above + 1 || y > below - 1 || x < start + 1 || x > end - 1) continue;
                const hit = document.elementFromPoint(x, y);
                // These are meant to cover things, and are seen to.
                const cover = hit?.closest(".page-foot, .letters, .notice, .edge-sign");
                if (cover && !cover.contains(control)) continue;
                // The mat's field lies unseen under its cards, for the taps that miss them.
                if (control.matches(".mat input") && hit?.closest(".mat button")) continue;
                tried++;
                const reached = hit?.closest(CONTROLS);
                if (reached !== control) strays.add(`${name(control)} > ${name(reached ?? hit)}`);
            }
        }
    }
    return tried || !front.querySelector("button") ? [...strays] : ["nothing to press"];
}"""
_numbers = itertools.count()


class WarmTab(Tab):
    """Opens links and matches in the page that it has, which saves a start of seconds."""

    def open(self, link=""):
        set_scene(self, link)
        return self

    def open_match(self, match, speed="instant", match_id="set"):
        restore(self, {f"parlor:match:{match_id}": write_save(match)})
        return self.open(f"game={match.game.id}&speed={speed}&match={match_id}")


@contextlib.contextmanager
def still_phone(browser, url, link=""):
    with new_tab(browser, url, PHONE, WarmTab, has_touch=True, is_mobile=True) as tab:
        tab.page.add_init_script(STOP_THE_CLOCK)
        Tab.open(tab, link)
        yield tab


def restore(tab, stored):
    tab.page.evaluate(RESTORE, stored)


def refresh(tab):
    """As good as a new page, which would take seconds to start."""
    tab.problems.clear()
    tab.page.set_viewport_size(PHONE)
    tab.page.evaluate("runClock(false); delete document.documentElement.dataset.keyboard")
    if tab.page.evaluate("JSON.parse(sessionStorage['parlor:draft'] ?? '[]')[3]"):
        tab.open("teachers")  # It says that the projector is off, which an earlier test left on.
    set_scene(tab, "")
    restore(tab, {})
    # A turn of the wheel makes the page forget the last tap.
    tab.page.evaluate("pressGap = 1000; dispatchEvent(new Event('wheel'))")


def set_scene(tab, subject, *taps):
    """What `screenshots.stage` does, in a fraction of the time: its taps are a script's."""
    tab.page.evaluate("document.querySelector('dialog[open]')?.close()")
    show(tab, next(_numbers), subject)
    tab.page.evaluate(PRESS_ALL, [taps, PATIENCE_MILLISECONDS, subject is not None])


def pass_time(tab, milliseconds):
    tab.page.evaluate("milliseconds => passTime(milliseconds)", milliseconds)
    tab.next_frame()


def middle(tab, selector):
    return tab.page.eval_on_selector(
        selector,
        """(control) => {
            if (!control.closest("#room")) control.scrollIntoView({block: "center"});
            const {x, y, width, height} = control.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }""",
    )


def touch(tab, *points):
    """All at the same moment."""
    if len(points) == 1:
        tab.page.touchscreen.tap(*points[0])
    else:
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        session = tab.page.context.new_cdp_session(tab.page)
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.next_frame()
