"""Groups, and homework that is set by group (C14)."""

import pytest

from game.classroom.class_plan import ClassPlan
from tests.classroom.groups import EASY, book_of, links_of, put, teacher_with_groups
from tests.classroom.live import Teacher
from tests.classroom.pupils import ENGLISH, Pupil, slip_from
from tests.classroom.reports import backup_of, names_in, opened, with_roll
from tests.screens.visitor import Visitor


def members(teacher):
    plan = ClassPlan(book_of(teacher))
    pupils = plan.school_class.pupils
    return {each.id: sorted(pupils[id].name for id in each.pupils) for each in plan.groups}


def words_at(link):
    return set(Pupil(link.partition("#")[2]).begin().play())


@pytest.mark.parametrize("taps", [["practise"], ["way-test", "set-test"]])
def test_each_group_gets_a_link_to_its_own_words(taps):
    links = links_of(teacher_with_groups().tap(*taps))
    assert {id: words_at(each) for id, each in links.items()} == {
        "koala": {*ENGLISH},
        "zebra": {*EASY},
    }
    assert {"test=on" in each for each in links.values()} == {"set-test" in taps}


def test_a_group_s_support_and_time_are_in_its_link_alone():
    teacher = teacher_with_groups().fill("practice-option-minutes", "10").tap("open-groups")
    teacher.fill("group-koala-cards", "off").tap("group-zebra-time-on", "groups-done", "practise")
    fields = {id: set(link.split("&")) for id, link in links_of(teacher).items()}
    assert {"cards=off", "minutes=10"} <= fields["koala"] - fields["zebra"]
    assert "minutes=15" in fields["zebra"]


def test_only_a_group_s_own_pupils_are_missing_from_its_report():
    teacher = teacher_with_groups().tap("practise")
    opened(teacher, slip_from(links_of(teacher)["zebra"], "Cy"))
    assert names_in(teacher) == ["Cy", "Di missing"]
    assert "1 of 4 handed inHanded in: CyNot yet: Ann, Bo, Di" in teacher.send("go teachers").text


@pytest.mark.parametrize("secret", ["Bottom", "Year 1", "Year+1", "Week 3", "Ann", "2 pupils"])
def test_nothing_that_pupils_see_ranks_a_group_or_names_its_members(secret):
    teacher = teacher_with_groups().tap("practise")
    seen = [teacher.html, Pupil(links_of(teacher)["zebra"].partition("#")[2]).begin().html]
    seen += [teacher.tap(each).html + teacher.frame.title for each in teacher.ids("show-")]
    assert secret not in "".join(seen)


def test_a_pupil_who_is_moved_before_any_results_changes_no_link():
    teacher = teacher_with_groups().tap("practise")
    links = links_of(teacher)
    put(teacher.send("go groups"), "zebra", "Bo").tap("groups-done", "practise")
    assert links_of(teacher) == links
    assert names_in(opened(teacher, slip_from(links["koala"], "Ann"))) == ["Ann"]


def test_a_retest_is_for_the_same_group():
    teacher = teacher_with_groups().tap("practise")
    zebra = next(
        id for id, each in book_of(teacher).assignments.all().items() if each.group == "zebra"
    )
    link = teacher.tap(f"show-{zebra}", "new-lesson").page.by_id["link"]["value"]
    assert names_in(opened(teacher, slip_from(link, "Di"))) == ["Di", "Cy missing"]


def test_the_whole_class_can_work_alike_and_keep_its_groups():
    teacher = teacher_with_groups().tap("plan-who-class")
    assert members(teacher) == {"": ["Ann", "Bo", "Cy", "Di"]}
    assert members(teacher.tap("plan-who-groups"))["zebra"] == ["Cy", "Di"]


def test_a_new_pupil_works_with_the_first_group_and_the_desk_says_so():
    teacher = with_roll(teacher_with_groups(), "Ann\nBo\nCy\nDi\nEd")
    assert members(teacher) == {"koala": ["Ann", "Bo", "Ed"], "zebra": ["Cy", "Di"]}
    assert "With Koalas until you choose: Ed" in teacher.text


def test_a_removed_group_s_pupils_stay_and_no_backup_brings_it_back():
    teacher = teacher_with_groups()
    backup = backup_of(teacher)
    teacher.tap("open-groups", "remove-zebra", "delete-yes", "leave").send("import", data=backup)
    assert members(teacher) == {"koala": ["Ann", "Bo", "Cy", "Di"]}
    assert "zebra" not in members(teacher.send("go groups").tap("add-group"))


def test_there_are_four_groups_at_most():
    assert not teacher_with_groups().tap("open-groups", "add-group", "add-group").has("add-group")


def test_two_tabs_changes_to_groups_both_stand():
    first = teacher_with_groups().tap("open-groups")
    second = Visitor("groups", beside=first)
    put(first.fill("group-koala-name", "Top"), "zebra", "Bo")
    put(second.fill("group-zebra-hints", "off"), "koala", "Di")
    koalas, zebras = ClassPlan(book_of(first.reload())).groups
    assert (koalas.name, zebras.exercise.has_hints) == ("Top", False)
    assert members(first) == {"koala": ["Ann", "Di"], "zebra": ["Bo", "Cy"]}


def test_a_restored_group_finds_its_list_under_another_id():
    elsewhere = Visitor("teachers", now=5e8)
    teacher = teacher_with_groups()
    for each in book_of(teacher).lists.all().values():
        book_of(elsewhere).lists.keep("", each)
    elsewhere.send("import", data=backup_of(teacher))
    assert [each.title for each in ClassPlan(book_of(elsewhere)).groups] == ["Week 3", "Year 1"]


def test_a_group_whose_list_is_deleted_is_not_given_another_in_silence():
    teacher = teacher_with_groups()
    book = book_of(teacher)
    book.lists.delete(book.classes.of(book.class_id).groups["zebra"].list_id)
    assert "Choose a word list for Bottom set." in teacher.tap("practise").text
    assert not book.assignments.all()


@pytest.mark.parametrize("activity", ["race", "practice", "test"])
def test_a_live_class_from_the_desk_has_each_group_s_words(activity):
    teacher = Teacher("teachers", stored=teacher_with_groups().stored)
    teacher.tap("way-live", f"live-option-class-{activity}", "start-live")
    (room,) = book_of(teacher).rooms.readable().values()
    assert [each.title for each in room.groups] == ["Week 3", "Year 1"]
    assert ("test=on" in room.link) == (activity == "test")


def test_each_group_has_a_worksheet_under_its_animal():
    text = teacher_with_groups().tap("way-worksheet", "worksheet").text
    first, _, second = text.partition("🦓")
    assert ("island" in first, "cat" in second, "island" in second) == (True, True, False)
