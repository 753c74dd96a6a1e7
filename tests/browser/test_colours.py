"""Colours that the browser imposes: Chrome's forced dark mode, and Windows' high contrast."""

import base64
import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness import PHONE, new_tab
from tests.matches import new_match

BRIGHTNESS_AT_CENTRE = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (each) => each.charCodeAt());
    const picture = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.drawImage(picture, -(picture.width >> 1), -(picture.height >> 1));
    const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
    return (red + green + blue) / 3 / 255;
}"""


def shade(tab, selector, across=0.5, down=0.5):
    """How a point of an element is painted, which computed styles don't tell in these modes."""
    element = tab.page.locator(selector).first
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    x, y = box["x"] + box["width"] * across, box["y"] + box["height"] * down
    png = tab.page.screenshot(clip={"x": int(x), "y": int(y), "width": 1, "height": 1})
    brightness = tab.page.evaluate(BRIGHTNESS_AT_CENTRE, base64.b64encode(png).decode())
    return "dark" if brightness < 0.3 else "light" if brightness > 0.7 else "grey"


def open_black_cards(tab):
    return tab.open_match(new_match("word-rummy", "human,easy", deal="gB gP | gD gO | gM |"))


def shape_and_card(tab):
    half = '#hand .lower[data-colour="k"]'
    box = tab.boxes(half)[0]
    return shade(tab, half, 0.845, 0.165 * box["width"] / box["height"]), shade(
        tab, half, 0.06, 0.6
    )


def test_forced_dark_mode_leaves_cards_and_paper_alone(browser, url):
    with new_tab(browser, url, color_scheme="dark") as tab:
        page = tab.page
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
        assert shape_and_card(open_black_cards(tab)) == ("dark", "light")
        # Forced on a browser that says it prefers light, the mode can't be declined.
        page.emulate_media(color_scheme="light")
        assert shape_and_card(tab.reload()) == ("light", "dark")
        page.emulate_media(color_scheme="dark")
        page.goto(url + "print-word-rummy-english-deck.html")
        assert shade(tab, ".cutout", 0.05, 0.4) == "light"
        page.goto(url + "credits.html")
        assert "only" in page.get_attribute("meta[name=color-scheme]", "content")
        assert tab.problems == []


def test_a_qr_code_can_be_scanned_in_a_dark_mode_that_can_t_be_declined(tab):
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    tab.page.emulate_media(color_scheme="light")
    open_black_cards(tab).tap("#open-pause")
    tab.tap("#menu-share")
    picture = Image.open(io.BytesIO(tab.page.locator("#qr").screenshot())).convert("L")
    (scanned,) = zxingcpp.read_barcodes(picture, zxingcpp.QRCode)
    assert "game=word-rummy" in scanned.text
    assert picture.getpixel((4, 4)) == 255


def test_high_contrast_keeps_the_suits_and_the_timer_and_hides_what_a_bar_covers(browser, url):
    with new_tab(browser, url, PHONE, forced_colors="active") as tab:
        page = tab.page
        assert shape_and_card(open_black_cards(tab)) == ("dark", "light")
        page.evaluate("location.hash = 'setup=uffda'")
        expect(page.locator(".page-foot")).to_have_css("background-color", "rgb(255, 255, 255)")
        page.evaluate("location.hash = 'game=names-or-stuff'")
        expect(page.locator(".timer span")).to_have_css("background-color", "rgb(0, 0, 0)")
        assert tab.problems == []
