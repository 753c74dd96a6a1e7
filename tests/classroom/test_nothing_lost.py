"""Tabs, full storage, wiped machines and a whole year."""

import copy
import random

import pytest

from game.app.device import Device
from game.app.effects import Offline
from game.classroom.records.attempts import Attempt, Attempts
from game.classroom.records.marks import Mark, Retry
from tests.classroom.pupils import DAY, ENGLISH, Pupil, link_to, slip_from, slip_of
from tests.classroom.reports import (
    backup_of,
    exported,
    last_download,
    names_in,
    opened,
    set_practice,
    teacher_of,
    with_roll,
)
from tests.classroom.school_year import ALPHABETS, stored_year
from tests.screens.visitor import Visitor, size_of

NAMES = ["Ann", "Bo", "Cy", "Di"]


@pytest.fixture(scope="module")
def slips():
    return [slip_of(name, island="iland") for name in NAMES]


def test_slips_opened_in_tabs_that_hear_nothing_of_each_other_are_all_kept(slips):
    first = Visitor()
    tabs = [Visitor(beside=first) for _ in slips]
    for tab, slip in zip(tabs, slips, strict=True):
        assert "is now in this report" in opened(tab, slip).text
    assert names_in(tabs[0].catch_up()) == NAMES


def test_tabs_that_write_in_the_same_instant_lose_nothing(slips):
    """Each sees storage as it was before the others' writes, as Chromium's processes may."""
    before = opened(Visitor(), slips[0])
    tabs = [opened(Visitor(stored=before.stored, now=before.now + n), slips[n]) for n in (1, 2, 3)]
    stored = dict(before.stored)
    for tab in tabs:
        gone = before.stored.keys() - tab.stored.keys()
        stored = {key: text for key, text in (stored | tab.stored).items() if key not in gone}
    assert names_in(Visitor(before.link, stored)) == NAMES


def test_two_editors_of_one_list_both_keep_their_work():
    first = teacher_of()
    second = Visitor("teachers", beside=first).tap("edit-list").fill("words", "moon").reload()
    first.tap("edit-list").fill("words", "sun").tap("save")
    assert "Yours is “Week 3 (2)”" in second.catch_up().tap("save").text
    lists = first.catch_up().app.screen._book.lists.all().values()
    assert [(each.title, each.text) for each in lists] == [
        ("Week 3", "sun"),
        ("Week 3 (2)", "moon"),
    ]


def test_two_tabs_that_change_one_class_both_hold():
    first = teacher_of("Ann\nBo")
    second = Visitor("teachers", beside=first).tap("edit-class").fill("roll", "Ann\nBo\nDi")
    with_roll(first, "Ann\nBo\nCy").tap("member-0", "away")
    text = second.tap("keep-class").reload().text
    assert all(each in text for each in ("4 pupils", "AwayAnn"))


def test_two_tabs_that_change_different_choices_both_hold():
    first = teacher_of()
    second = Visitor("teachers", beside=first)
    first.tap("stacked-rummy")
    second.fill("practice-option-prompt", "sound")
    assert all(each in first.stored["parlor:classroom"] for each in ("word-rummy", "sound"))


def test_what_could_not_be_saved_outlasts_another_tab_s_change():
    first = teacher_of()
    second = Visitor("teachers", beside=first, room=None).fill("practice-option-prompt", "sound")
    first.tap("stacked-rummy")
    second.room = 10**6
    assert not second.catch_up().has("unsaved")
    assert all(each in first.stored["parlor:classroom"] for each in ("word-rummy", "sound"))


def test_a_sleeping_tab_takes_no_answer_of_a_pupil_s_back():
    awake = Pupil(link_to(ENGLISH)).begin()
    asleep = Pupil(link_to(ENGLISH), beside=awake)
    awake.answer(awake.word).answer(awake.word)
    asleep.tap("hint")
    assert "3 words to clear" in awake.reload().html


def test_slips_that_are_pasted_again_come_back_to_a_report_that_was_deleted(slips):
    teacher = Visitor("collect").fill("codes", "\n".join(slips))
    teacher.tap("delete-report", "delete-yes")
    assert not teacher.ids("report-")
    assert names_in(teacher.tap("collect").fill("codes", "\n".join(slips))) == NAMES
    assert names_in(teacher.reload()) == NAMES
    assert "slip=" not in str(teacher.stored)


def test_a_bookmark_says_what_it_leaves_out_and_a_backup_brings_everything():
    teacher = teacher_of("Ann\nBo")
    link = set_practice(teacher)
    report, before = opened(teacher, slip_from(link, "Ann")).link, exported(teacher)
    assert "leaves out every report" in teacher.send("go teachers").tap("bookmark").text
    wiped = Visitor("teachers").send("import", data=backup_of(teacher))
    assert "Added 1 word list, 1 class, 1 report" in wiped.text
    assert exported(wiped.send(f"go {report}")) == before
    assert wiped.tap("show-link").page.by_id["link"]["value"] == link


def test_slips_opened_on_a_wiped_machine_join_their_report_when_the_backup_comes():
    teacher = teacher_of("Ann\nBo\nCy")
    link = set_practice(teacher)
    backup = backup_of(opened(teacher, slip_from(link, "Ann")))
    wiped = opened(Visitor(), slip_from(link, "Bo")).send("go teachers")
    wiped.send("import", data=backup)
    assert names_in(wiped.tap(*wiped.ids("report-"))) == ["Ann", "Bo", "Cy missing"]


def test_a_backup_is_offered_each_week_while_there_are_newer_results(slips):
    teacher = teacher_of()
    assert not teacher.has("backup-due")
    assert opened(teacher, slips[0]).send("go teachers").has("backup-due")
    assert "last backup was downloaded just now" in teacher.tap("backup-now").text
    assert not opened(teacher.wait(DAY), slips[1]).send("go teachers").has("backup-due")
    assert "downloaded 7 days ago" in teacher.wait(6 * DAY).reload().text
    assert not teacher.tap("backup-now").wait(30 * DAY).reload().has("backup-due")


def test_the_browser_is_asked_to_keep_a_class_and_not_before():
    assert Offline("persist") not in teacher_of().effects
    assert teacher_of("Ann").effects.count(Offline("persist")) == 1


def test_a_slip_that_full_storage_refuses_is_in_the_download_and_is_saved_once_there_is_room(slips):
    teacher = opened(Visitor(stored={"parlor:other": "x" * 900}), slips[0])
    before, teacher.room = dict(teacher.stored), size_of(teacher.stored)
    assert "won’t be kept" in opened(teacher, slips[1]).text
    assert teacher.stored == before
    file = last_download(teacher.tap("download-unsaved")).text.encode()
    elsewhere = Visitor("teachers").send("import", data=file)
    assert names_in(elsewhere.tap(*elsewhere.ids("report-"))) == NAMES[:2]
    del teacher.stored["parlor:other"]
    assert not teacher.catch_up().has("unsaved")
    assert names_in(teacher.reload()) == NAMES[:2]


@pytest.mark.parametrize("kind", ["class", "assignment", "attempts"])
@pytest.mark.parametrize("damage", [lambda text: text[:-9], lambda _: '{"packed":"eNo","set":[]}'])
def test_a_damaged_record_of_a_class_is_explained_and_left_alone(kind, damage):
    teacher = teacher_of("Ann\nBo")
    link = set_practice(teacher)
    stored = opened(teacher, slip_from(link, "Ann")).stored
    (key,) = (key for key in stored if key.startswith(f"parlor:{kind}:"))
    stored[key] = text = damage(stored[key])
    teacher = Visitor("teachers", stored)
    assert "can’t be opened" in teacher.text
    assert "Bo" in names_in(opened(teacher, slip_from(link, "Bo")))
    assert teacher.stored[key] == text


@pytest.mark.parametrize("seed", range(3))
def test_attempts_come_back_from_their_packing_as_they_were(seed):
    chance, kind = random.Random(seed), teacher_of().app.screen._book.attempts

    def text():
        return "".join(chance.choices('ab ?é"ש', k=chance.randrange(6)))

    def mark(word):
        again = chance.choice([None, Retry(True), Retry(False, text())])
        return Mark(word, chance.randrange(4), chance.random() < 0.5, text(), 1, True, again)

    words = ["a", "aba", "b b", "שש"]
    attempts = {
        f"id {n}": Attempt(text(), chance.randrange(2**31), 0, -n, (*map(mark, words[:n]),), text())
        for n in range(9)
    }
    assert Attempts.parse(kind, copy.deepcopy(kind.fields_of(attempts))) == attempts


@pytest.mark.parametrize(("alphabet", "most"), list(zip(ALPHABETS, (1.5, 1.6, 1.6), strict=True)))
def test_five_classes_year_fits(alphabet, most):
    """Every week takes the same room, so a tenth of the year stands for it."""
    before, after = (size_of(stored_year(alphabet, weeks)) for weeks in (0, 4))
    assert before + 10 * (after - before) < most * 10**6


def test_short_of_room_it_names_the_reports_and_moves_a_past_year_out():
    stored = stored_year(weeks=2, days_apart=200, classes=1)
    teacher = Visitor("", stored, device=Device(is_safari=True))
    teacher.room = size_of(stored)
    assert "of it is classes and reports" in teacher.tap("quick-uffda", "leave").text
    assert "Before January 2026 (2 reports)" in teacher.tap("make-room").text
    file = last_download(teacher.tap("move-out")).text.encode()
    assert teacher.stored == stored
    assert not teacher.tap("delete-yes").has("unsaved")
    assert len(teacher.tap("leave").ids("report-")) == 2
    teacher.room = 10**6
    assert len(teacher.send("import", data=file).ids("report-")) == 4
