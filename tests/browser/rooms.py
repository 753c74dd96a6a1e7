"""Opening and joining rooms, and playing in them, as people on separate devices do."""

import contextlib

from tests.browser.harness import PHONE, new_tab

QUICK_UFFDA = "game=uffda&rounds=1&calls=auto&speed=instant&seed=22"
# Makes up to that many moves, by pressing whatever is lit.
_PLAYER = """moves => {
  const find = (selector) => document.querySelector(`${selector}:not([inert] *)`);
  const timer = setInterval(() => {
    if (!find("main[data-idle]") || !find(".dock.mine")) return;
    const choice = [".lit", ".usable", ".dock .primary"].map(find).find(Boolean);
    if (choice && !choice.matches(".usable") && --moves <= 0) clearInterval(timer);
    choice?.click();
  }, 120);
}"""


def open_room(host, link):
    host.open(link).wait_for("room")
    return host.page.input_value("[data-invite]")


def sit_down(guest, invitation, name):
    guest.page.goto(invitation)
    guest.ready().fill("[data-name]", name)
    guest.press("Enter")
    return guest


def start(host, *guests):
    host.page.click("[data-start]")
    for tab in (host, *guests):
        tab.wait_for("table")


@contextlib.contextmanager
def table_for_two(browser, url, link=f"{QUICK_UFFDA}&seats=human,guest"):
    with new_tab(browser, url) as host, new_tab(browser, url, PHONE, has_touch=True) as guest:
        sit_down(guest, open_room(host, link), "Maya").wait_for("room")
        start(host, guest)
        yield host, guest


def play_on(*tabs, moves=10**6):
    for tab in tabs:
        tab.page.evaluate(_PLAYER, moves)


def stored(tab, prefix):
    script = "p => Object.entries(localStorage).filter(([k]) => k.startsWith(p)).map(([, v]) => v)"
    return tab.page.evaluate(script, prefix)
