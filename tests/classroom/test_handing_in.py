"""Slips sent from home, and slips held up to the teacher's camera."""

import pytest

from game.app.effects import Camera, Share
from tests.classroom.pupils import ENGLISH, Pupil, link_to, slip_from
from tests.classroom.reports import names_in, set_practice, teacher_of
from tests.screens.visitor import ENDLESS, size_of


def test_one_button_sends_the_slip_and_nothing_goes_before_it():
    pupil = Pupil(link_to(ENGLISH))
    pupil.begin().play()
    assert "data-slip" in pupil.page.by_id["slip"]
    assert not [each for each in pupil.effects if isinstance(each, Share)]
    assert pupil.tap("send-slip").effects[-1].address == pupil.slip
    assert not pupil.has("notice")  # Only the browser knows what became of it.


@pytest.fixture
def teacher():
    teacher = teacher_of("Amira Khan\nBen Ortiz")
    teacher.homework = set_practice(teacher)
    return teacher.send("go collect").tap("scan").send("camera-state on")


def ticks(visitor):
    return visitor.html.count("data-arrived")


def camera_is_on(teacher):
    return [each for each in teacher.effects if isinstance(each, Camera)][-1].is_on


def test_each_scanned_slip_gets_a_tick_and_goes_in_the_report(teacher):
    amira = slip_from(teacher.homework, "amira", because="becuase")
    assert "Amira Khan has handed in." in teacher.send(f"scanned {amira}").text
    teacher.send(f"scanned {slip_from(teacher.homework, '<b>Zed')}")
    assert "Amira Khan has already handed this in." in teacher.send(f"scanned {amira}").text
    assert "2 pupils have handed in" in teacher.text
    assert ticks(teacher) == 2
    assert "b" not in teacher.page.tags
    assert "becuase" not in teacher.text
    teacher.tap("stop-scanning")
    assert not camera_is_on(teacher)
    teacher.tap(*teacher.ids("report-"))
    assert names_in(teacher) == ["<b>Zed", "Amira Khan", "Ben Ortiz missing"]


def test_a_code_that_is_no_slip_is_explained(teacher):
    before = dict(teacher.stored)
    assert "isn’t a slip" in teacher.send(f"scanned {teacher.homework}").text
    assert "damaged" in teacher.send(f"scanned {slip_from(teacher.homework, 'Ben')[:-30]}").text
    assert ticks(teacher) == 0
    assert teacher.stored == before


def test_a_scanned_slip_has_no_tick_until_it_is_saved(teacher):
    amira = slip_from(teacher.homework, "Amira")
    teacher.send(f"scanned {amira}")
    teacher.room, ben = size_of(teacher.stored), slip_from(teacher.homework, "Ben")
    for _ in range(2):
        assert "already handed this in" in teacher.send(f"scanned {amira}").text
        assert "couldn’t be saved" in teacher.send(f"scanned {ben}").text
        assert ticks(teacher) == 1
    teacher.room = ENDLESS
    assert ticks(teacher.catch_up()) == 2
    assert "couldn’t be saved" not in teacher.text


@pytest.mark.parametrize(
    ("state", "words", "may_retry"),
    [
        ("missing", "no camera", True),
        ("refused", "wasn’t allowed", True),
        ("insecure", "https", False),
        ("failed", "isn’t working", True),
        ("no-reader", "couldn’t be fetched", True),
    ],
)
def test_trouble_with_the_camera_is_explained(teacher, state, words, may_retry):
    assert words in teacher.send(f"camera-state {state}").text
    assert not teacher.has("camera")
    assert teacher.has("scan-again") == may_retry


def test_the_camera_runs_only_while_its_page_is_in_sight(teacher):
    assert not camera_is_on(teacher.send("visibility hidden"))
    assert camera_is_on(teacher.send("visibility visible"))
    assert not camera_is_on(teacher.tap("leave"))
