"""On a crowded table a tap reaches the end that it is on, and lit places can be found."""

import pytest
from playwright.sync_api import expect

from game.catalog import CATALOG
from tests.browser.pressing import middle, set_scene, touch
from tests.matches import new_match, play

CROWDED = (
    "2 draw, 3 lay 0/5 3, 4 lay 0/9 4, 5 lay 0/8 5, 6 lay 0/3 6, 7 draw, 0 draw, 1 draw, 2 draw, "
    "3 lay 2/5 3, 4 draw, 5 lay 9/9 4, 5 lay 5/9 4 9/9, 6 draw, 7 lay 7/9 4 9/9, 0 lay 7/7 4 7/9, "
    "0 lay 5/7 4 7/7, 1 lay 1/7 4 7/7, 2 lay 5/5 4 5/7, 2 lay 1/5 4 5/5, 3 draw, 4 draw, 5 draw, "
    "6 lay 5/6 4 5/5, 7 lay 3/3 6, 7 lay 3/8 6 3/3, 0 lay 1/3 6 3/3, 1 lay 6/9 4 5/6, "
    "2 lay 1/1 4 1/7, 2 lay 1/2 4 1/1, 3 draw, 4 draw, 4 lay 1/9 4 1/1, 5 lay 2/2 3, 5 draw, "
    "5 lay 2/4 3 2/2, 6 draw, 7 draw, 0 draw, 0 lay 0/2 3 2/2"
)


@pytest.fixture
def phone(still):
    return still


def resize(tab, width, height):
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.next_frame()


def crowded():
    match = new_match("uffda", "easy,human" + ",easy" * 6, 137, rounds=1, calls="auto")
    return play(match, *CROWDED.split(", "))


@pytest.mark.parametrize(("height", "down"), [(640, 5), (560, 0)])
def test_a_tap_on_a_lit_end_lays_the_card_there_and_not_on_the_end_beneath(phone, height, down):
    resize(phone, 360, height)
    set_scene(phone, crowded(), "#held-18")
    x, y = middle(phone, '.lit .free-end[data-face="8"] >> nth=-1')
    touch(phone, (x, y + down))
    assert phone.saved()["moves"][-1] == "1 lay 1/8 6 3/8"


def test_a_lit_end_is_brought_into_view_or_pointed_to(phone):
    def hidden():
        (board,) = phone.boxes("#board")
        return [box for box in phone.boxes(".lit .free-end") if box["bottom"] > board["bottom"]]

    above, below = phone.page.locator("#more-above"), phone.page.locator("#more-below")
    resize(phone, 360, 460)
    set_scene(phone, crowded())
    phone.next_frame()
    expect(below).to_have_text("↓ More", use_inner_text=True)
    phone.tap("#held-18")
    phone.next_frame()
    assert hidden() == []
    resize(phone, 360, 300)
    expect(below).to_have_text("↓ Fits here too", use_inner_text=True)
    for left in (3, 2):
        assert len(hidden()) == left
        touch(phone, middle(phone, "#more-below"))
    assert hidden() == []
    phone.page.eval_on_selector("#board", "board => { board.scrollTop = board.scrollHeight }")
    expect(above).to_have_text("↑ Fits here too", use_inner_text=True)
    expect(below).to_be_hidden()
    touch(phone, middle(phone, "#more-above"))
    expect(phone.page.locator(".lit .free-end").last).to_be_in_viewport(ratio=1)


def test_all_four_games_are_on_a_phone_s_first_screen_under_those_in_progress(still):
    for game_id in CATALOG:
        set_scene(still, f"game={game_id}")
    set_scene(still, "")
    (saved,), tiles = still.boxes("#in-progress"), still.boxes(".tile")
    assert [saved["bottom"] <= each["top"] < each["bottom"] <= 640 for each in tiles] == [True] * 4
