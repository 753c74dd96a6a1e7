from game.classroom.class_plan import ClassPlan
from game.core.names import TEAM_NAMES
from tests.screens.visitor import Visitor

NAMES = [f"{letter}upil" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]


def teams(teacher):
    kept = teacher.app._services.kept
    by_team = ClassPlan(kept.class_record.read(), kept.lists).teams
    return {name: team for team, names in by_team.items() for name in names}


def with_a_class():
    return Visitor("teachers").fill("plan-teams", "4").fill("roll", "\n".join(NAMES)).tap("mix")


def test_nobody_moves_when_a_pupil_is_absent_comes_back_or_is_new():
    teacher = with_a_class()
    before = teams(teacher)
    assert teams(teacher.fill("roll", "\n".join(NAMES[2:]))).items() < before.items()
    for typed in ("N", "Ne", "New"):
        teacher.fill("roll", "\n".join([typed, *NAMES[2:]]))
    after = teams(teacher.fill("roll", "\n".join(["New", *NAMES])).reload())
    assert (before.items() < after.items(), len(after)) == (True, 27)


def test_one_pupil_is_moved_or_marked_away():
    teacher = with_a_class()
    before = teams(teacher)
    moved = teams(teacher.tap("member-0", "to-3"))
    assert (moved == before | {"Aupil": TEAM_NAMES[3]}, moved != before) == (True, True)
    away = next(id for id in teacher.tap("member-1").ids("to--"))
    assert set(before) - set(teams(teacher.tap(away))) == {"Bupil"}


def test_practice_and_a_worksheet_need_a_list():
    assert "Choose a word list first" in Visitor("teachers").tap("practise").text


def test_a_worksheet_of_clues_gives_no_word_away():
    teacher = Visitor("edit-list").fill("words", "friend - A friend likes you\ncat - Meow")
    assert "friend" in teacher.tap("save", "worksheet").text
    assert "friend" not in teacher.tap("sheet-quiz").text


def test_the_teacher_s_choices_for_practice_are_in_its_link():
    teacher = Visitor("edit-list").fill("words", "mañana - tomorrow").tap("save", "more-practice")
    teacher.fill("practice-option-prompt", "sound").tap("practice-option-cards-off", "practise")
    link = teacher.page.by_id["link"]["value"]
    assert all(each in link for each in ("#practice&", "prompt=sound", "cards=off", "=strict"))
    assert teacher.tap("new-lesson").page.by_id["link"]["value"] != link
