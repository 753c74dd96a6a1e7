"""Puts slips under their assignments. A slip whose assignment isn't here brings one with it."""

import re
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple
from zlib import crc32

from game.classroom.names import pupil_meant
from game.classroom.records.assignments import Assignment
from game.classroom.records.attempts import Attempt
from game.classroom.records.book import Book
from game.classroom.records.classes import NO_CLASS
from game.classroom.records.marks import SECONDS_A_DAY, Slip
from game.core.messages import msg

DAYS_A_TASK = 7
"""A link that wasn't made for one assignment is another task a week later."""
DAYS_A_YEAR = 366


class Filed(NamedTuple):
    assignment_id: str
    is_new: bool


def attempt_of(slip: Slip) -> Attempt:
    return Attempt(slip.name, slip.time, slip.earlier_goes, slip.score, slip.marks, slip.device)


def id_from(text: str) -> str:
    """One that a key and a link can hold."""
    return text if re.fullmatch("[0-9a-z]{1,24}", text) else f"{crc32(text.encode()):08x}"


def file_slips(book: Book, slips: Iterable[Slip]) -> list[Filed]:
    """In the slips' order."""
    for kind in (book.classes, book.assignments, book.attempts):
        kind.catch_up()
    homes = [(slip, _home_of(book, slip) or _infer(book, slip)) for slip in slips]
    news = {}
    for id in dict.fromkeys(home for _, home in homes):
        news[id] = _file_under(book, id, [slip for slip, home in homes if home == id])
    return [Filed(home, slip.id in news[home]) for slip, home in homes]


def is_filed(book: Book, assignment_id: str) -> bool:
    """Whether it and its attempts have been saved."""
    return book.assignments.is_saved(assignment_id) and book.attempts.is_saved(assignment_id)


def what_became_of(book: Book, slip: Slip, filed: Filed) -> str:
    name = slip.name or msg("A pupil with no name")
    if not (attempt := book.attempts.of(filed.assignment_id).get(slip.id)):
        return msg("This slip’s pupil has been erased, so it wasn’t kept.")
    if attempt.correction.is_removed:
        return msg(
            "{name} was removed from this report. You can put the row back, below.", name=name
        )
    if filed.is_new:
        return msg("{name} is now in this report.", name=name)
    return msg("{name} is already in this report.", name=name)


def _file_under(book: Book, assignment_id: str, slips: list[Slip]) -> set[str]:
    """Returns the ids of those that told anything new."""
    assignment = book.assignments.get(assignment_id)
    assert assignment
    school_class, before = book.classes.of(assignment.class_id), book.attempts.of(assignment_id)
    # A pupil's clock may be wrong: no work is done before it is set, or after it has come.
    earliest = assignment.time - SECONDS_A_DAY * (1 if assignment.is_own else DAYS_A_YEAR)
    attempts: dict[str, Attempt] = {}
    for slip in slips:
        time = slip.time if earliest <= slip.time <= book.now + SECONDS_A_DAY else book.now
        attempt = attempt_of(slip)._replace(
            time=before[slip.id].time if slip.id in before else time,
            pupil=pupil_meant(slip.name, slip.device, school_class, assignment.set_for),
        )
        attempts = book.attempts.merge(attempts, {slip.id: attempt})
    book.attempts.add(assignment_id, attempts)
    after = book.attempts.of(assignment_id)
    return {id for id in after if id not in before or after[id].marks != before[id].marks}


def _home_of(book: Book, slip: Slip) -> str:
    alike = book.assignments.of_task(slip.task.id)
    if slip.assignment in alike:
        return slip.assignment
    if holder := next((id for id in alike if slip.id in (book.attempts.get(id) or {})), ""):
        return holder
    # A game's slip that names another assignment isn't from this one's link.
    homes = {id: each for id, each in alike.items() if not (each.is_own and slip.assignment)}
    for id, each in homes.items():
        if 0 <= slip.day - each.time // SECONDS_A_DAY < DAYS_A_TASK:
            return id
    for id, latest in [*homes.items()][:1]:
        # Both clocks must say that it is another week.
        is_later = latest.time + DAYS_A_TASK * SECONDS_A_DAY <= slip.time + SECONDS_A_DAY
        has_passed = book.now // SECONDS_A_DAY - latest.time // SECONDS_A_DAY >= DAYS_A_TASK
        is_believable = slip.time <= book.now + SECONDS_A_DAY
        if latest.is_own or not (is_later and has_passed and is_believable):
            return id
    return ""


def _infer(book: Book, slip: Slip) -> str:
    """Its id follows from the task, so that tabs and backups agree on it."""
    first, taken = id_from(slip.task.id), book.assignments.all()
    id = next(each for n in count() if (each := f"{first}w{n}" if n else first) not in taken)
    # With several classes, the report asks which.
    class_id = book.class_id if len(book.classes.named()) == 1 else NO_CLASS
    is_recent = 0 <= book.now - slip.time < DAYS_A_TASK * SECONDS_A_DAY
    time, pupils = slip.time if is_recent else book.now, " ".join(book.roll_ids(class_id))
    book.assignments.add(id, Assignment(slip.task, time, class_id, pupils))
    return id
