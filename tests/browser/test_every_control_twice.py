"""On every screen, a hurried second press reaches nothing, or the same unchanged control."""

import re

import pytest

from tests.browser.pressing import restore, set_scene
from tests.browser.screenshots import scenes

WATCH = """() => {
    const CONTROLS = "button, a[href], input, select, textarea, summary";
    window.reached = [];
    window.watching = new AbortController();
    const until = {capture: true, signal: watching.signal};
    // The second press of each pair is hurried.
    for (const kind of ["pointerup", "keyup"]) {
        addEventListener(kind, () => { pressGap = 400 }, until);
    }
    window.open = window.print = Element.prototype.requestFullscreen = () => true;
    HTMLAnchorElement.prototype.click = () => {};
    // On the document, and capturing: after the page's guard, and before what it guards.
    const note = (event) => {
        const control = event.target.closest(CONTROLS);
        if (control) reached.push(`${control.id}: ${control.textContent} ${control.ariaPressed}`);
        if (control?.matches("a, [type=file]")) event.preventDefault();
    };
    document.addEventListener("click", note, until);
    document.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && event.target.matches("[data-enter]")) note(event);
    }, until);
}"""
CONTROLS = """() => [...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("button[id]:enabled:not([inert] *, .on-focus)")]
    .filter((each) => each.checkVisibility() && each.dataset.action !== "")
    .map((each) => [each.id, each.ariaKeyShortcuts])"""
SCREEN = "location.hash + document.body.innerHTML"
AIM = """(id) => {
    const control = document.getElementById(id);
    [reached, pressGap] = [[], 1000];
    control.focus();
    control.scrollIntoView({block: "center"});
    const {x, y, width, height} = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def kind_of(control):
    """Cards, seats, games and the choices of an option differ only in what follows their name."""
    return (
        control if control.startswith(("menu-", "open-")) else re.split(r"-(?!round)", control)[0]
    )


def by_touch(tab, control, _):
    point = tab.page.evaluate(AIM, control)
    return lambda: tab.page.touchscreen.tap(*point)


def by_key(tab, control, shortcut):
    tab.page.evaluate(AIM, control)
    return lambda: tab.page.keyboard.press(shortcut or "Enter")


@pytest.fixture
def tab(still):
    still.page.evaluate(WATCH)
    yield still
    still.page.evaluate("watching.abort()")


def test_every_kind_of_control_is_pressed_twice_by_touch_and_by_key(tab):
    page, faults, tried = tab.page, [], set()
    for name, subject, taps in scenes():
        # A scene with no subject goes on from the one before.
        if subject is not None:
            steps, stored = [], page.evaluate("({...localStorage})")
        steps.append((subject, *taps))
        set_scene(tab, subject, *taps)
        before = page.evaluate(SCREEN)
        for control, shortcut in page.evaluate(CONTROLS):
            if (kind := kind_of(control)) in tried:
                continue
            tried.add(kind)
            for how in (by_touch, by_key):
                press = how(tab, control, shortcut)
                press()
                press()
                reached, after = page.evaluate(f"[reached, {SCREEN}]")
                if len(set(reached)) != 1 or not reached[0].startswith(f"{control}:"):
                    faults.append(f"{name}, {control}, {how.__name__}: {reached}")
                if after != before:
                    restore(tab, stored)
                    for step in steps:
                        set_scene(tab, *step)
                    before = page.evaluate(SCREEN)
    assert ("\n".join(faults), len(tried) > 60) == ("", True)
