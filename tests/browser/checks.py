"""What is asked of every screen."""

from collections import defaultdict

from game.sitebuild.files import NODE_MODULES
from tests.browser.harness import DESKTOP, PHONE
from tests.browser.pressing import STRAYS

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text
CHECK = """async (only) => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const runOnly = only ? {type: "rule", values: [only]} : tags;
    // The scores are held back a moment, and axe would pass over them.
    for (const each of document.querySelector(".shade")?.getAnimations({subtree: true}) ?? [])
      each.finish();
    const {violations} = await axe.run({runOnly, iframes: false, resultTypes: ["violations"]});
    return violations.map(({id, nodes}) => `${id}: ${nodes.map((node) => node.target)}`);
}"""
# Cards and the ends of branches are as large as their table allows.
SMALL_CONTROLS = """() => [...document.querySelectorAll("button, select, input, .button")]
    .filter((each) => !each.closest("[inert], .card, .tip, .meld, .on-focus"))
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => `small: ${each.id}`)"""
SCROLLS_SIDEWAYS = """() => {
    const {scrollWidth, clientWidth} = document.documentElement;
    return scrollWidth > clientWidth ? ["too wide"] : [];
}"""
# Data is marked translate="no", or isolated as a message's argument. A key's cap is as it is.
UNTRANSLATED = r"""() => {
    const found = new Set();
    const note = (text, where) => {
        const ours = text?.replace(/\u2068[^\u2069]*\u2069/g, "");
        if (/[A-Za-z]/.test(ours ?? "")) found.add(`${where}: ${ours.trim().slice(0, 60)}`);
    };
    if (document.dir !== "rtl") found.add("left to right");
    note(document.title, "title");
    const LABELS = "aria-label aria-valuetext title placeholder alt label data-mark".split(" ");
    const NO_PROSE = "script, style, noscript, textarea, kbd, script-py";
    for (const each of document.querySelectorAll(`body *:not(${NO_PROSE})`)) {
        if (each.closest("[translate]")?.translate === false) continue;
        const place = each.closest("[id]")?.id.replace(/-?\d.*/, "");
        const where = `#${place} ${each.localName}`;
        for (const {nodeType, data} of each.childNodes) if (nodeType === 3) note(data, where);
        for (const name of LABELS) note(each.getAttribute(name), `${where} ${name}`);
    }
    return [...found];
}"""
# Text that is clipped or spills from its button, where no scrolling would show it. Data may be cut.
CUT_OFF = r"""() => {
    const found = new Set(), range = new Range(), SLACK = 2;
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const isCut = (text, holder) => {
        const {left, right, top, bottom} = text;
        // A line's box is taller than its ink.
        const spare = parseFloat(getComputedStyle(holder).fontSize) / 2;
        let [across, down] = [true, true];
        for (let each = holder; each !== document.body; each = each.parentElement) {
            const style = getComputedStyle(each);
            if (style.clipPath.startsWith("inset(50%")) return false;
            const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
            across &&= !scrolls(style.overflowX);
            down &&= !scrolls(style.overflowY);
            const holds = (overflow) => overflow !== "visible" || each.matches("button, .room");
            const box = each.getBoundingClientRect();
            const isWider = left < box.left - SLACK || right > box.right + SLACK;
            const isTaller = top < box.top - spare || bottom > box.bottom + spare;
            if (across && isWider && holds(style.overflowX)) return true;
            if (down && isTaller && holds(style.overflowY)) return true;
        }
        return across && (left < -SLACK || right > document.documentElement.clientWidth + SLACK);
    };
    while (texts.nextNode()) {
        const node = texts.currentNode, holder = node.parentElement;
        if (!/\p{L}/u.test(node.data) || !holder.translate) continue;
        if (holder.closest(".unseen, .on-focus")) continue;
        if (!holder.checkVisibility({visibilityProperty: true})) continue;
        range.selectNodeContents(node);
        const box = range.getBoundingClientRect();
        if (box.width && isCut(box, holder)) {
            const place = holder.closest("[id]")?.id.replace(/-?\d.*/, "");
            found.add(`cut off: #${place} .${holder.closest("[class]")?.classList[0]}`);
        }
    }
    return [...found];
}"""


def faults(page):
    """What would hinder someone who uses a finger, a screen reader or dark colours."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE(encoding="utf-8"))
    found = [
        *page.evaluate(CHECK),
        *page.evaluate(SMALL_CONTROLS),
        *page.evaluate(STRAYS),
        *page.evaluate(SCROLLS_SIDEWAYS),
    ]
    if page.locator(".sheet:visible, .paper, .tile").count():
        page.emulate_media(color_scheme="dark")
        found += page.evaluate(CHECK, "color-contrast")
        page.emulate_media(color_scheme="light")
    return found


def language_faults(page, frame=None):
    """Of a page in the pseudo-language, on a desktop and on a phone. It stays at either."""
    frame = frame or page
    found = frame.evaluate(UNTRANSLATED)
    # The size that it has comes first, since each change draws the whole page afresh.
    for size in (DESKTOP, PHONE) if page.viewport_size == DESKTOP else (PHONE, DESKTOP):
        page.set_viewport_size(size)
        unfit = frame.evaluate(f"[{CUT_OFF}, {SCROLLS_SIDEWAYS}].flatMap((check) => check())")
        found += [f"{each} at {size['width']}" for each in unfit]
    return found


def assert_none(found):
    """Takes each screen's faults. Fails with a line for each, naming the first screens with it."""
    screens = defaultdict(list)
    for name, its_faults in found.items():
        for fault in its_faults:
            screens[fault].append(name)
    lines = [f"{fault} ({', '.join(names[:3])})" for fault, names in screens.items()]
    assert not lines, "\n".join(lines)
