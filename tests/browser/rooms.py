"""Opening and joining rooms, and playing in them, as people on separate devices do."""

import json
import shutil

from game.sitebuild.compress import write_gzip_twins

QUICK_UFFDA = "game=uffda&rounds=1&calls=auto&speed=instant"
SEED = 22
"""Its round of UFF-DA is half the usual length, and the guest begins."""
# A room draws its own seed, as 16 bytes from the browser. This stands in for that one draw.
_NEXT_DRAW = """seed => {
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {
    if (bytes.length !== 16) return real(bytes);
    delete crypto.getRandomValues;
    return bytes.fill(0).fill(seed - 1, 15);
  };
}"""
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


def with_a_quick_hash(site, folder):
    """A copy whose codes are cheap to guess, since each real hash takes a third of a second."""
    shutil.copytree(site, folder)
    scripts = [*folder.glob("app-*/relay.js"), *folder.glob("app-*/pad.js")]
    for script in scripts:
        before, after = script.read_bytes().split(b"N:2**15,")
        script.write_bytes(before + b"N:2**2," + after)
    write_gzip_twins(scripts)
    return folder


def open_room(host, link):
    host.open(link).wait_for("room")
    return host.page.input_value("[data-invite]")


def sit_down(guest, invitation, name):
    guest.page.goto(invitation)
    guest.ready().fill("[data-name]", name)
    guest.press("Enter")
    return guest


def start(host, *guests):
    host.page.evaluate(_NEXT_DRAW, SEED)
    host.page.click("[data-start]")
    for tab in (host, *guests):
        tab.wait_for("table")
    assert [json.loads(save)["seed"] for save in stored(host, "parlor:match:")] == [SEED]


def play_on(*tabs, moves=10**6):
    for tab in tabs:
        tab.page.evaluate(_PLAYER, moves)


def stored(tab, prefix):
    script = "p => Object.entries(localStorage).filter(([k]) => k.startsWith(p)).map(([, v]) => v)"
    return tab.page.evaluate(script, prefix)
