"""Makes a class of the one old roll, and an assignment of an old report.

`old` is the book itself, or a backup's.
"""

import re
from collections import Counter
from zlib import crc32

from game.classroom.class_plan import ClassPlan
from game.classroom.names import likeliest_class, numbered, pupil_meant
from game.classroom.practice.exercise import PROMPTS, Exercise
from game.classroom.reader.rolls import read_roll
from game.classroom.records.assignments import Assignment
from game.classroom.records.book import Book
from game.classroom.records.choices import LONGEST_FIELD, number_in
from game.classroom.records.classes import ID_LENGTH, NO_CLASS, Pupil, SchoolClass, Status
from game.classroom.records.marks import SECONDS_A_DAY, Slip, Task
from game.classroom.reports.filing import DAYS_A_TASK, attempt_of, id_from
from game.classroom.teams import placed
from game.core.codec import received
from game.core.errors import ParlorError
from game.core.messages import msg
from game.teaching.offer import list_options
from game.words.lists.entries import ListEntry


def upgrade_roll(book: Book, old: Book) -> str:
    """Returns the id of the class that it has become."""
    fields = old.choices.fields()
    if not (lines := _old_roll(fields.get("roll", ""))):
        return NO_CLASS
    plan = ClassPlan(old)
    places = received(dict[str, int], fields.get("places", ""), LONGEST_FIELD) or {}
    # An absent pupil's place was -1 less their team.
    usual = {line: at if at >= 0 else -1 - at for line, at in places.items()}
    teams = placed(lines, plan.team_count, usual, number_in(fields, "mix", 0))
    pupils: dict[str, Pupil] = {}
    for line, (given, family) in _names_in(fields["roll"], lines):
        team = {str(plan.team_count): teams[line]} if line in teams else {}
        pupil = Pupil(given, family, Status.ON_ROLL, team, places.get(line, 0) < 0)
        pupils[_id_of(pupil.name, pupils)] = pupil
    classes = book.classes.named()
    names = [each.name for each in pupils.values()]
    class_id = likeliest_class(names, classes) or _id_of(fields["roll"], {})
    known = {each.name for each in book.classes.of(class_id).pupils.values()}
    new = {id: each for id, each in pupils.items() if each.name not in known}
    name = str(msg("My class {number}", number=len(classes) + 1) if classes else msg("My class"))
    book.classes.add(class_id, SchoolClass(name, old.choices.read().teams, 0, new, {}))
    return class_id


def _id_of(text: str, taken: dict[str, Pupil]) -> str:
    id = f"{crc32(text.encode(errors='replace')):08x}"[:ID_LENGTH]
    return _id_of(f"{text}+", taken) if id in taken else id


def _old_roll(text: str) -> list[str]:
    """Every line was a pupil."""
    names = [name for line in re.split(r"[\r\n]+", text) if (name := " ".join(line.split()))]
    if len(names) == 1:
        names = [name.strip() for name in re.split("[,;]", names[0]) if name.strip()]
    return [word for word, _ in numbered([ListEntry(name) for name in names])]


def _names_in(text: str, lines: list[str]) -> list[tuple[str, ListEntry]]:
    """Each with its old line. A pasted table loses its headings, addresses and dates."""
    plain = [(line, ListEntry(line)) for line in lines]
    if "\t" not in text and not any(re.search(r"[@,;/]|^\d", line) for line in lines):
        return plain
    try:
        entries = read_roll(text).whole.entries
    except ParlorError:
        return plain
    unused, found = Counter(lines), []
    for entry, shown in zip(entries, numbered(entries), strict=True):
        holders = (line for line in +unused if entry.word in line and entry.clue in line)
        unused[line := next(holders, "")] -= 1
        found.append((line, shown))
    return found


def upgrade_report(book: Book, old: Book, report_id: str, slips: tuple[Slip, ...]) -> str:
    """Returns its assignment's id, which is the report's own unless that week has one already."""
    task, time = slips[0].task, slips[0].time
    same_week = (
        id
        for id, each in book.assignments.of_task(task.id).items()
        if abs(each.time // SECONDS_A_DAY - slips[0].day) < DAYS_A_TASK
        or slips[0].id in book.attempts.of(id)
    )
    assignment_id = next(same_week, id_from(report_id))
    if not (assignment := book.assignments.get(assignment_id)):
        # A report whose names aren't the roll's was another class's.
        class_id = likeliest_class([slip.name for slip in slips], book.classes.named()) or NO_CLASS
        pupils = " ".join(book.roll_ids(class_id))
        assignment = Assignment(task, time, class_id, pupils, _link_to(task, old))
        book.assignments.add(assignment_id, assignment)
    school_class, set_for = book.classes.of(assignment.class_id), assignment.set_for
    attempts = {
        slip.id: attempt_of(slip)._replace(pupil=pupil_meant(slip.name, "", school_class, set_for))
        for slip in slips
    }
    book.attempts.add(assignment_id, attempts)
    return assignment_id


def _link_to(task: Task, old: Book) -> str:
    """Practice's, if its list is still as it was."""
    plan = ClassPlan(old)
    lists = (each for each in plan.lists.values() if each.title == task.title)
    exercises = (
        Exercise({**plan.practice_options, **list_options(*each), "prompt": way, "lesson": mark})
        for each in lists
        for way in ("", *PROMPTS)
        for mark in ("", old.choices.fields().get("practice lesson", ""))
    )
    return next((each.link() for each in exercises if each.task.id == task.id), "")
