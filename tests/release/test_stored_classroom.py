"""A browser that was left with Practice, a report and a class race in the middle of a word."""

import json
from pathlib import Path

from tests.classroom.live import Teacher
from tests.classroom.reports import exported, rows_in
from tests.screens.visitor import Visitor

SAMPLE = json.loads((Path(__file__).parent / "classroom" / "stored.json").read_text("utf-8"))


def test_practice_goes_on_where_it_was():
    pupil = Visitor(SAMPLE["practice"], SAMPLE["storage"])
    assert "Not Ben?" in pupil.text
    assert "You put oops" in pupil.html
    assert "4 of 5 right at once" in pupil.tap("not-me", "pupil-1").text


def test_the_slip_reads_and_is_the_one_in_the_report():
    teacher = Visitor(SAMPLE["slip"], SAMPLE["storage"])
    assert "Amira is already in this report" in teacher.text
    assert [(row["Pupil"], row["island"]) for row in exported(teacher)] == [
        ("Amira", "iland"),
        ("Ben", ""),
        ("Cy", ""),
    ]


def test_the_race_has_every_answer():
    teacher = Teacher(SAMPLE["class"], stored=SAMPLE["storage"])
    assert "1 of 2 have answered" in teacher.text
    amira, ben, _ = exported(teacher.press("finish-class"))
    assert {"✓", "half"} <= {*amira.values()}
    assert "oops" in ben.values()


def test_the_first_form_of_classes_assignments_and_attempts_opens_whole():
    sample = json.loads(
        (Path(__file__).parent / "classroom" / "assignments.json").read_text("utf-8")
    )
    assert "Sam is already in this report" in Visitor(sample["slip"], sample["storage"]).text
    for link, csv in sample["reports"].items():
        teacher, shown = Visitor(link, sample["storage"]), rows_in(csv)
        assert [{column: row[column] for column in shown[0]} for row in exported(teacher)] == shown
        assert teacher.stored == sample["storage"]
