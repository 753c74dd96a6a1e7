"""What a teacher does with classes, slips and reports."""

import csv
import io

from game.app.effects import Download
from tests.classroom.pupils import ENGLISH
from tests.screens.visitor import Visitor


def rows_in(text):
    return list(csv.DictReader(io.StringIO(text.lstrip("\ufeff"))))


def last_download(visitor):
    return [each for each in visitor.effects if isinstance(each, Download)][-1]


def exported(teacher):
    return rows_in(last_download(teacher.tap("csv")).text)


def with_class(teacher, roll, name=""):
    """From the teachers' page, and back to it."""
    return teacher.tap("new-class").fill("class-name", name).fill("roll", roll).tap("keep-class")


def with_roll(teacher, roll):
    return teacher.tap("edit-class").fill("roll", roll).tap("keep-class")


def with_list(teacher, words=ENGLISH, title="Week 3"):
    text = "\n".join(f"{word}\t{clue}" for word, clue in words.items())
    return teacher.tap("new-list").fill("title", title).fill("words", text).tap("save")


def teacher_of(roll="", name="4B", **options):
    teacher = with_list(Visitor("teachers", **options))
    return with_class(teacher, roll, name) if roll else teacher


def set_practice(teacher):
    """Returns the pupils' link."""
    return teacher.send("go teachers").tap("practise").page.by_id["link"]["value"]


def names_in(teacher):
    return [f"{row['Pupil']} {row['Repeat']}".strip() for row in exported(teacher)]


def opened(teacher, *slips):
    for slip in slips:
        teacher.send(f"arrive {slip.partition('#')[2]}")
    return teacher


def backup_of(teacher):
    return last_download(teacher.send("go teachers").tap("backup")).text.encode()
