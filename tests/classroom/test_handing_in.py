"""Slips sent from home, and slips held up to the teacher's camera."""

from game.app.effects import Share
from tests.classroom.pupils import ENGLISH, Pupil, link_to


def test_one_button_sends_the_slip_and_nothing_goes_before_it():
    pupil = Pupil(link_to(ENGLISH))
    pupil.begin().play()
    assert "data-slip" in pupil.page.by_id["slip"]
    assert not [each for each in pupil.effects if isinstance(each, Share)]
    assert pupil.tap("send-slip").effects[-1].address == pupil.slip
    assert not pupil.has("notice")  # Only the browser knows what became of it.
