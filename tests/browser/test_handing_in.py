"""What only a browser has: the share sheet, the camera, and the way from a pad to handing in."""

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.checks import faults
from tests.browser.harness import PHONE, new_tab
from tests.browser.pressing import restore
from tests.classroom.pupils import Pupil, slip_from
from tests.classroom.reports import set_practice, teacher_of

SHARE = """outcome => {
  navigator.share = async (what) => {
    window.shared = what.url;
    if (outcome) throw new DOMException("", outcome);
  };
}"""
# The camera sees a canvas, on which `holdUp` draws a picture at a slant.
CAMERA = """() => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 800, height: 600 });
  const pen = canvas.getContext("2d");
  window.holdUp = async (src) => {
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    pen.reset();
    pen.fillRect(0, 0, 800, 600);
    pen.rotate(0.1);
    pen.drawImage(picture, 220, 30, 460, 460);
  };
  navigator.mediaDevices.getUserMedia = async () => {
    if (window.refusal) throw new DOMException("", refusal);
    return (window.filmed = canvas.captureStream());
  };
}"""


@pytest.fixture(scope="module")
def work():
    """The teacher's storage, and her link."""
    teacher = teacher_of("Amira Khan\nBen Ortiz")
    link = set_practice(teacher)
    return teacher.stored, link


def test_sending_says_what_happened(warm_phone, work):
    page = warm_phone.page
    warm_phone.open(work[1].partition("#")[2]).fill("#pupil-name", "Ben")
    for control in ("#go", "#begin", "#my-turn", "#letter-0", "#check", "#finish"):
        warm_phone.tap(control)
    for outcome, words in (("", "Passed to"), ("AbortError", "wasn’t sent"), ("Other", "Copied")):
        page.evaluate(SHARE, outcome)
        warm_phone.tap("#send-slip")
        expect(page.locator(".notice")).to_contain_text(words)
    assert page.evaluate("shared") == page.input_value("[data-slip]")
    page.evaluate("delete navigator.share")
    warm_phone.tap(".notice button")
    warm_phone.tap("#send-slip")
    expect(page.locator(".notice")).to_contain_text("Copied, but not sent yet.")


def test_the_camera_reads_one_slip_after_another(warm_tab, work):
    page, status = warm_tab.page, warm_tab.page.locator("#scan-status")
    restore(warm_tab, work[0])
    page.evaluate(CAMERA)
    page.evaluate("refusal = 'NotAllowedError'")
    warm_tab.open("collect").tap("#scan")
    expect(status).to_contain_text("wasn’t allowed")
    page.evaluate("refusal = ''")
    warm_tab.tap("#scan-again")
    expect(status).to_contain_text("Hold each")
    amira, ben = (slip_from(work[1], name) for name in ("Amira", "Ben"))
    for text, words in (
        (amira, "Amira Khan has handed in"),
        ("A cereal box", "isn’t a slip"),
        (ben, "Ben Ortiz has handed in"),
        (amira, "Amira Khan has already"),
    ):
        picture = segno.make_qr(text, error="L", boost_error=False).png_data_uri(scale=6)
        page.evaluate("src => holdUp(src)", picture)
        expect(status).to_contain_text(words)
    expect(page.locator("[data-arrived]")).to_have_count(2)
    assert faults(page) == []
    warm_tab.tap("#leave")
    assert not page.evaluate("filmed.active")
    page.evaluate("delete navigator.mediaDevices.getUserMedia")


def test_a_code_typed_on_the_pad_leads_to_handing_in(warm_tab, browser, url, work):
    at_home = Pupil(work[1].partition("#")[2]).begin("Amira")
    at_home.play()
    restore(warm_tab, work[0])
    warm_tab.open("collect").tap("#collect-live")
    with new_tab(browser, url, PHONE) as pupil:
        pupil.page.goto(f"{url}join.html")
        pupil.page.evaluate("stored => Object.assign(localStorage, stored)", at_home.stored)
        pupil.ready().page.keyboard.type(f"{warm_tab.text('#code')}\n")
        expect(pupil.page.locator("#hand-in h1")).to_have_text("Amira, hand in your 1 piece?")
        assert faults(pupil.page) == []
        pupil.tap("#agree")
        expect(pupil.page.locator("[data-arrived]")).to_contain_text("Week 3")
        expect(warm_tab.page.locator("[data-arrived]")).to_contain_text("Amira Khan")
        assert faults(warm_tab.page) == []
        assert pupil.problems == []
