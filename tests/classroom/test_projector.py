"""What pupils type reaches the board only if it is fit to, or the teacher asks for it."""

import pytest

from game.classroom.records.live_classes import Flip
from tests.classroom.live import Teacher, started
from tests.classroom.pupils import link_to
from tests.classroom.reports import exported
from tests.classroom.test_live_class import PRACTICE


def test_a_doubtful_name_waits_unseen_while_its_pupil_plays():
    teacher = Teacher(PRACTICE)
    _, pad = teacher.join("Ann", "sh1t")
    assert "The board calls you Pupil 2" in pad.said
    assert "Pupil 2 (check name)" in teacher.run(1).text
    teacher.press("start-class")
    assert pad.press(pad.word).view["tone"] == "right"
    assert "Pupils (1 to check)" in teacher.reload().run(70).text
    for step in ("show-grid", "show-pupils", "attendee-1", "rename-attendee", "finish-class"):
        assert "sh1t" not in teacher.press(step).html
    assert [row["Pupil"] for row in exported(teacher)] == ["Ann", "sh1t"]


def test_looking_at_a_doubtful_name_is_no_yes_to_it():
    teacher = Teacher()
    teacher.join("Fanny")
    teacher.press("attendee-0", "show-name")
    assert teacher.page.by_id["attendee-name"]["value"] == "Fanny"
    assert "Fanny" not in teacher.press("rename-attendee").html
    assert "Fanny" in teacher.press("attendee-0", "allow-name").text


@pytest.mark.parametrize("button", ["rename-attendee", "allow-name"])
def test_the_teacher_may_type_another_name_instead(button):
    teacher = Teacher()
    (pad,) = teacher.join("kurwa")
    teacher.press("attendee-0").fill("attendee-name", "Ola").press(button)
    assert pad.view["name"] == "Ola"


def ruling_on(form):
    teacher, pad = started("Ann Khan", link="class=race&category=animals")
    flip = teacher.app.screen.live.state.flip
    pad.press(typed := form.format(flip.first.lower(), flip.last.lower()))
    return teacher.run(1), pad, typed


@pytest.mark.parametrize(
    "form", ["{}o go home no{}", "{}ob smells-{}", "{} tomisfat{}", "{}omisawhal{}", "{}ob1tch{}"]
)
def test_an_answer_that_may_be_a_message_is_ruled_on_unseen(form):
    teacher, pad, typed = ruling_on(form)
    assert "An answer is hidden" in teacher.text
    assert typed not in teacher.html
    assert typed not in teacher.press("rule-no").html
    assert "didn’t count" in pad.said


def test_a_hidden_answer_can_be_shown_and_counted():
    teacher, pad, typed = ruling_on("{}ig spotted sea slu{}")
    assert "disabled" in teacher.page.by_id["rule-yes"]
    assert f"Does “{typed}” count?" in teacher.press("show-answer").text
    teacher.press("rule-yes")
    assert pad.view["chips"] == 1


def asked_about(*answers):
    """At a flip for T and E."""
    teacher, *pads = started(*("Ann", "Tom")[: len(answers)], link="class=race&category=animals")
    race = teacher.app.screen.live
    race.register.change(race.register.room._replace(flips=(Flip("turtle", "T", "E"),)))
    for pad, typed in zip(pads, answers, strict=True):
        pad.press(typed)
    return teacher.run(1)


def test_one_harmless_word_is_asked_about_at_once():
    assert "Does “table” count?" in asked_about("table").text


@pytest.mark.parametrize("typed", ["terrorists die", "tomisawhale", "torture"])
def test_anything_else_waits_to_be_shown(typed):
    teacher = asked_about(typed)
    assert "An answer is hidden" in teacher.text
    assert typed not in teacher.html


def test_yes_and_show_it_never_take_each_others_place_or_key():
    def keys():
        controls = teacher.page.by_id.items()
        mine = ((id, each) for id, each in controls if id.startswith(("rule-", "show-answer")))
        return [(id, each["aria-keyshortcuts"]) for id, each in mine]

    teacher = asked_about("table", "tomisawhale")
    places = [("show-answer", "v"), ("rule-no", "n"), ("rule-yes", "y")]
    assert keys() == places
    assert "An answer is hidden" in teacher.press("rule-yes").text
    assert keys() == places
    assert "disabled" in teacher.press("show-answer").page.by_id["show-answer"]
    assert keys() == places


MESSAGES = [
    "tomisgay",
    "tomisfat",
    "annstinks",
    "killyourself",
    "kys",
    "idiot",
    "tomato tom is fat",
]
SLIPS = ["tomatoe", "tumarto", "carrot"]


@pytest.mark.parametrize("kind", ["class=race", "class=practice"])
@pytest.mark.parametrize("typed", MESSAGES + SLIPS)
def test_a_slip_is_shown_only_if_it_is_like_the_word_or_one_harmless_word(kind, typed):
    teacher, *pads = started("Ann", "Tom", link=link_to({"tomato": "Red"}, kind, cards="off"))
    for pad in pads:
        pad.press(typed)
    if kind == "class=practice":
        teacher.press("show-grid")
    assert (typed in teacher.run(1).text) == (typed in SLIPS)


def test_the_report_is_covered_until_it_is_asked_for_but_can_be_exported():
    teacher, pad = started("Annika", link=PRACTICE)
    word = pad.word
    pad.press("shit")
    for step in (lambda: teacher.press("finish-class"), teacher.reload):
        assert step().screen == "report"
        assert "Annika" not in teacher.html
        assert "shit" not in teacher.html
    assert exported(teacher)[0][word] == "shit"
    assert "Annika" in teacher.press("show-report").text
    assert "Annika" not in teacher.press("resume-class", "finish-class").html
