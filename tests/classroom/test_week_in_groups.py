"""What goes astray in a week with groups: wrong links, moves, latecomers and namesakes."""

import pytest

from game.app.links import read_fields
from tests.classroom.groups import book_of, links_of, put, teacher_with_groups
from tests.classroom.live import Teacher, grouped_class, teacher_of_groups
from tests.classroom.pupils import DAY, slip_from
from tests.classroom.reports import (
    backup_of,
    exported,
    last_download,
    names_in,
    opened,
    set_practice,
    teacher_of,
    with_list,
    with_roll,
)
from tests.classroom.test_handing_in import ticks
from tests.screens.visitor import Visitor


def with_homework(*args, **options):
    teacher = teacher_with_groups(*args, **options).tap("practise")
    return teacher, links_of(teacher)


def owed(teacher):
    rows = exported(teacher.send("go markbook"))
    return {row["Last name"] or row["First name"]: int(row["Not handed in"]) for row in rows}


def test_work_at_another_groups_link_counts_and_is_noted():
    teacher, links = with_homework()
    bos = slip_from(links["koala"], "Bo")
    opened(teacher, bos, slip_from(links["zebra"], "Ann"))
    assert "from another group" in teacher.text
    assert names_in(opened(teacher, bos)) == ["Bo"]
    assert "Handed in: Ann, BoNot yet: Cy, Di" in teacher.send("go teachers").text
    assert owed(teacher) == {"Ann": 0, "Bo": 0, "Cy": 1, "Di": 1}


@pytest.mark.parametrize("later", [60, 2 * DAY])
def test_it_stands_for_that_piece_of_work_alone(later):
    teacher, first = with_homework()
    with_list(teacher.wait(later).send("go teachers"), {"owl": "It hoots"}, "Birds")
    second = links_of(teacher.tap("practise"))
    slips = (first["zebra"], "Ann"), (first["koala"], "Bo"), (second["koala"], "Bo")
    assert owed(opened(teacher, *(slip_from(*each) for each in slips)))["Ann"] == 1


def test_a_move_and_a_newcomer_after_results_change_no_link_and_owe_nothing_twice():
    teacher, links = with_homework()
    opened(teacher, *(slip_from(links[g], n) for g, n in (("koala", "Bo"), ("zebra", "Cy"))))
    with_roll(teacher.send("go teachers"), "Ann\nBo\nCy\nDi\nEd").tap("open-groups")
    put(teacher, "zebra", "Bo").tap("groups-done", "practise")
    assert links_of(teacher) == links
    opened(teacher, slip_from(links["koala"], "Ann"))
    assert owed(teacher) == {"Ann": 0, "Bo": 0, "Cy": 0, "Di": 1, "Ed": 1}


def test_a_class_keeps_its_link_for_a_newcomer_but_not_for_a_new_roll():
    link = set_practice(teacher := teacher_of("Ann\nBo"))
    assert set_practice(with_roll(teacher.send("go teachers"), "Ann\nBo\nCy")) == link
    assert set_practice(with_roll(teacher.send("go teachers"), "Ann\nDi\nEd")) != link


def test_two_sams_in_two_groups_get_a_tick_each_and_neither_is_called_late():
    teacher, links = with_homework("Ann\nSam Toms\nSam Webb", ["Sam Webb"])
    teacher.send("go collect").tap("scan")
    for link in links.values():
        teacher.send(f"scanned {slip_from(link, 'Sam')}")
    assert ticks(teacher) == 2
    assert "To check in the report: Sam Toms, Sam Webb" in teacher.send("go teachers").text


def test_a_report_that_is_moved_away_and_back_is_still_its_groups():
    teacher, links = with_homework()
    opened(teacher, slip_from(links["zebra"], "Cy")).fill("report-class", "none")
    assert names_in(teacher.fill("report-class", book_of(teacher).class_id)) == ["Cy", "Di missing"]


def test_a_groups_revision_has_its_animal_and_its_time_and_is_no_homework():
    teacher = teacher_with_groups().fill("practice-option-minutes", "10").tap("open-groups")
    teacher.send("group zebra time", value="on").tap("groups-done", "practise")
    links = links_of(teacher)
    opened(teacher, slip_from(links["zebra"], "Cy", cat="kat"))
    teacher.send("go markbook").fill("markbook-group", "zebra").tap("own-words", "set-revision")
    link = teacher.page.by_id["link"]["value"]
    assert "Zebras" in teacher.text
    assert "2 pupils" not in teacher.text
    assert read_fields(link.partition("#")[2])["minutes"] == "15"
    opened(teacher, slip_from(link, "Ann"), slip_from(links["koala"], "Bo"))
    assert owed(teacher)["Ann"] == 1


def test_a_newcomer_joins_a_dictated_test_and_no_marked_paper_moves():
    teacher = teacher_with_groups().tap("way-dictation", "dictate")
    teacher.send(f"go tick={read_fields(teacher.link)['dictation']}")
    teacher.tap(*teacher.ids("finish-")[:2])
    with_roll(teacher.send("go teachers"), "Ann\nBo\nCy\nDi\nEd").tap("open-groups")
    put(teacher, "zebra", "Bo").tap("groups-done", "dictate")
    book = book_of(teacher)
    roll = book.classes.of(book.class_id).roll
    assert {
        each.group: sorted(roll[id].name for id in each.set_for)
        for each in book.assignments.all().values()
    } == {"koala": ["Ann", "Bo", "Ed"], "zebra": ["Cy", "Di"]}


def raced():
    teacher = teacher_of_groups()
    pads = teacher.join("Ann", "Ben")
    teacher.press("start-class")
    for pad in pads:
        pad.press(pad.word)
    return teacher.press("next-flip")


def test_a_race_with_cards_isnt_marked_as_a_typed_one():
    rows = exported(raced().press("finish-class").send("go markbook"))
    assert {
        row["First name"]: (row["All weeks race %"], row["All weeks race with cards %"])
        for row in rows
        if row["Handed in"] == "1"
    } == {"Ann": ("", "100"), "Ben": ("100", "")}


def test_the_cover_exports_every_groups_report():
    text = last_download(raced().press("finish-class").tap("csv")).text
    order = ["Needs help", "Ann Lee", "Top set", "Ben Ortiz"]
    assert sorted(order, key=text.index) == order


def without_ann(desk):
    ann = next(id for id, p in book_of(desk).classes.of("c").roll.items() if p.given[:3] == "Ann")
    return desk.send(f"go markbook=c&pupil={ann}").tap("erase-pupil", "delete-yes")


@pytest.mark.parametrize("is_erased_here", [True, False])
def test_a_backup_keeps_no_erased_pupil_in_a_live_class_that_was_never_finished(is_erased_here):
    school = raced().stored
    home = {key: text for key, text in school.items() if not key.startswith("parlor:live-")}
    devices = without_ann(Visitor("markbook", stored=home)), Visitor(stored=dict(school))
    here, there = devices if is_erased_here else reversed(devices)
    here.send("go teachers").send("import", data=backup_of(there))
    pupils = [text for key, text in here.stored.items() if key.startswith("parlor:live-pupil:")]
    assert ["Ben" in text for text in pupils] == [True]
    assert not [key for key, text in here.stored.items() if "Ann" in text]


def test_an_erased_pupil_leaves_a_live_class_that_is_still_open():
    board = raced()
    without_ann(Visitor("markbook", beside=board))
    board.catch_up().reload().press("finish-class")
    assert not [key for key, text in board.stored.items() if "Ann" in text]
    assert "Ann" not in last_download(board.tap("csv")).text


def test_the_clock_runs_while_she_is_asked_about_the_projector():
    teacher = raced()
    teacher.has_projector_on = True
    before = teacher.app.screen.live.elapsed
    teacher.tap("leave").wait(5)
    assert teacher.has("projector-off")
    assert teacher.app.screen.live.elapsed >= before + 5


def test_a_latecomer_to_practice_can_choose_a_face_until_they_answer():
    teacher = teacher_of_groups(**{"class": "practice"})
    (ann,) = teacher.join("Ann")
    ben, dev = teacher.press("start-class").join("Ben", "Dev")
    assert ["faces" in pad.view for pad in (ann, ben, dev)] == [False, True, True]
    assert ben.press("cat", verb="face").view["face"] == "cat"
    assert ["faces" in pad.view for pad in (ben, dev.press(dev.word))] == [False, False]


def test_with_the_relay_blocked_each_group_gets_its_slips_link():
    stored = grouped_class()
    teacher = Teacher("teachers", "unreachable", stored=stored).send("start-live")
    assert links_of(teacher.tap("use-slips")).keys() == {"koala", "zebra"}
