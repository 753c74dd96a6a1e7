from playwright.sync_api import expect

from tests.browser.pressing import set_scene
from tests.matches import new_match, play

FAMILY = ["Grandma", "Grandpa", "Bartholomew", "Grandma Josephine Wright", "Eli", "Fay"]
FLIP = ("table ready", "table flip")
SMALLEST_TARGET = """() => Math.min(...[...document.querySelectorAll("[data-play]:enabled")]
    .flatMap((each) => [each.offsetWidth, each.offsetHeight]))"""
CUT_SHORT = """(names) => names
    .filter((each) => each.scrollWidth > each.clientWidth
        || each.scrollHeight > each.clientHeight + 3)
    .map((each) => each.textContent)"""

PLACES = """(cards) => cards.map(
    (each) => [each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight])"""
BROKEN_WORDS = r"""(names) => names.flatMap(({firstChild: text}) =>
    [...text.data.matchAll(/\S+/g)].filter(({0: word, index}) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word))"""


def open_table(tab, players, deal, **options):
    options = {"flips": "manual", "answer_seconds": 0} | options
    return tab.open_match(new_match("names-or-stuff", players, deal=deal, **options))


def flip(tab):
    flips = tab.page.locator(".flip:not(.face-down)")
    before = flips.count()
    tab.tap("#flip")
    expect(flips).to_have_count(before + 1)


def call(tab, key, word):
    tab.press(key)
    expect(tab.page.locator("#give-up")).to_be_visible()
    expect(tab.page.locator("#typed")).to_be_focused()
    tab.page.keyboard.type(word)
    tab.press("Enter")


def taps(tab, controls):
    for control in controls.split():
        tab.tap(f"#{control}")


def expect_chips(tab, *chips):
    expect(tab.page.locator(".chips strong")).to_have_text(list(map(str, chips)))


def test_stuff_at_a_shared_keyboard_with_each_challenge_won_and_lost_and_a_tie(warm_tab):
    open_table(warm_tab, 2, "CT DG BE FY CT", target=9, scoring="flips", referee="table")
    flip(warm_tab)
    call(warm_tab, "1", "cat")
    taps(warm_tab, "challenge ground-spelling")
    expect_chips(warm_tab, 4, 0)
    flip(warm_tab)
    call(warm_tab, "1", "cow")
    taps(warm_tab, "challenge ground-spelling")
    expect_chips(warm_tab, 3, 0)
    call(warm_tab, "0", "dog")
    taps(warm_tab, "challenge ground-category vote-0-yes vote-1-yes")
    expect_chips(warm_tab, 1, 4)
    flip(warm_tab)
    call(warm_tab, "0", "bike")
    taps(warm_tab, "challenge ground-category vote-0-no vote-1-no")
    expect_chips(warm_tab, 1, 2)
    call(warm_tab, "1", "beagle")
    taps(warm_tab, "challenge ground-category vote-0-yes vote-1-no")
    expect_chips(warm_tab, 5, 2)
    assert warm_tab.saved()["moves"][-2:] == ["0 vote yes", "1 vote no"]
    flip(warm_tab)
    call(warm_tab, "1", "fly")
    warm_tab.press("8")
    warm_tab.wait_for("result")
    expect(warm_tab.page.locator("#result h2")).to_have_text("Player 1 wins!")


def test_names_alone_against_a_bot_by_just_typing(warm_tab):
    open_table(warm_tab, "human,easy", "JR CD", category="authors", target=2)
    flip(warm_tab)
    warm_tab.page.keyboard.type("jk rowling\n")
    expect_chips(warm_tab, 1, 0)
    flip(warm_tab)
    warm_tab.page.keyboard.type("charles dikens\n")
    expect(warm_tab.page.locator("#question")).to_contain_text("Did you mean “Charles Dickens”?")
    warm_tab.tap("#reply-suggestion")
    warm_tab.wait_for("result")
    expect(warm_tab.page.locator("#result")).to_contain_text("J. K. Rowling")


def test_a_spoken_game_on_a_phone_where_two_fingers_buzz_at_once(warm_phone):
    open_table(warm_phone, 3, "CAT", answers="spoken", target=1)
    flip(warm_phone)
    fingers = [
        {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": number}
        for number, box in enumerate(warm_phone.boxes(".buzzer")[1:])
    ]
    touch = warm_phone.page.context.new_cdp_session(warm_phone.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(warm_phone.page.locator("#prompt")).to_contain_text("tap its two cards, Player 2")
    assert warm_phone.saved()["moves"][-1] == "1+2 claim"
    taps(warm_phone, "letter-0-0 letter-0-2 accept")
    warm_phone.wait_for("result")


def test_with_a_phone_s_keyboard_up_the_letters_stay_in_sight_under_a_question(warm_phone):
    open_table(warm_phone, "human,easy", "ET")
    flip(warm_phone)
    warm_phone.page.set_viewport_size({"width": 360, "height": 330})
    warm_phone.page.focus("#typed")
    warm_phone.page.keyboard.type("elephnat\n")
    expect(warm_phone.page.locator("#question")).to_contain_text("Did you mean")
    for letter in ("#letter-0-0", "#letter-0-1"):
        expect(warm_phone.page.locator(letter)).to_be_in_viewport(ratio=1)


def test_letters_typed_after_a_miss_leave_the_field(warm_tab):
    open_table(warm_tab, "human,easy", "HS CT")
    flip(warm_tab)
    warm_tab.page.keyboard.type("hippo")
    warm_tab.tap("#give-up")
    warm_tab.page.focus("#typed")
    warm_tab.page.keyboard.type("potamus")
    expect(warm_tab.page.locator("#typed")).to_have_value("")


def test_with_six_players_and_any_number_of_flips_every_control_takes_a_finger(still):
    for flips in (2, 3, 8):
        match = new_match("names-or-stuff", 6, names=FAMILY, answers="spoken")
        set_scene(still, play(match, *FLIP * flips, "1 claim"))
        expect(still.page.locator(".flip .card:enabled")).to_have_count(6 * flips)
        assert still.page.evaluate(SMALLEST_TARGET) >= 44
        expect(still.page.locator(".flip .card").last).to_be_in_viewport(ratio=0.5)


def test_cards_take_a_finger_before_the_buzz_and_stay_where_they_are_after_it(still):
    for players, flips in ((2, 7), (4, 3), (6, 2), (6, 3), (6, 5)):
        match = new_match("names-or-stuff", players, names=FAMILY[:players], answers="spoken")
        set_scene(still, play(match, *FLIP * flips))
        before = still.page.eval_on_selector_all(".flip .card", PLACES)
        assert len(before) == players * flips
        assert min(size for card in before for size in card[2:]) >= 44
        set_scene(still, play(match, "1 claim"))
        assert still.page.eval_on_selector_all(".flip .card", PLACES) == before


def test_no_word_of_a_long_name_is_broken_or_cut_at_any_table(still):
    names = ["Bartholomew", "Grandma", "Christopher", "Grandma Josephine", "Maximilian", "Fay"]
    races = (play(new_match("names-or-stuff", n, names=names[:n]), *FLIP) for n in (2, 5, 6))
    others = (new_match(game, 4, names=names[:4]) for game in ("uffda", "word-rummy"))
    for match in (*races, *others):
        set_scene(still, match)
        for width in (360, 320):
            still.page.set_viewport_size({"width": width, "height": 640})
            assert still.page.eval_on_selector_all("#room .name", BROKEN_WORDS) == []
            assert still.page.eval_on_selector_all(".seat .name", CUT_SHORT) == []


def test_names_that_begin_alike_are_whole_in_a_320_px_frame(still):
    def cut_short(names):
        assert still.page.locator(names).count() == 6
        return still.page.eval_on_selector_all(names, CUT_SHORT)

    still.page.set_viewport_size({"width": 320, "height": 640})
    match = play(new_match("names-or-stuff", 6, deal="CATDOG", names=FAMILY), *FLIP)
    set_scene(still, match)
    assert cut_short(".buzzer .name") == []
    assert set(cut_short(".racer .name")) <= {"Grandma Josephine Wright"}
    set_scene(still, play(match, "1 say cot", "3 challenge category"))
    assert cut_short(".ballot .name") == []
    assert still.page.evaluate(SMALLEST_TARGET) >= 44


def test_a_puzzle_keeps_all_in_sight_in_a_frame_and_above_a_keyboard(still):
    set_scene(still, "puzzle=names-or-stuff&hand=E+F+I+P+R+R+S&category=jobs&caption=Twelve")
    still.page.focus("#typed")
    still.page.keyboard.type("farmer\nsailor\n")
    expect(still.page.locator("#used li")).to_have_text(["sailor", "farmer"])
    for width, height in ((360, 330), (320, 420), (800, 420)):
        still.page.set_viewport_size({"width": width, "height": height})
        for part in ("#hunt h2", ".hunt-cards", "#tray-SR", "#used", "#typed"):
            expect(still.page.locator(part)).to_be_in_viewport(ratio=0.99)
