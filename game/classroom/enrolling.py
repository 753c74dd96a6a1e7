"""What a pasted roll does to a class. A pupil who is on both keeps their id, team and results."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.classroom.class_plan import ClassPlan
from game.classroom.names import is_short_for, label_of, likeliest_class, numbered
from game.classroom.records.book import Book
from game.classroom.records.classes import NO_CLASS, Pupil, SchoolClass, Status
from game.classroom.records.marks import SECONDS_A_DAY
from game.classroom.reports.corrections import move_report
from game.classroom.reports.filing import DAYS_A_TASK
from game.classroom.reports.rows import rows_of
from game.classroom.teams import places_in, seated
from game.words.lists.entries import ListEntry


class Changes(NamedTuple):
    staying: dict[str, Pupil]
    """With their names as the new roll has them."""
    joining: list[Pupil]
    leaving: dict[str, Pupil]


def changes_to(held: SchoolClass, entries: Sequence[ListEntry], seen: Collection[str]) -> Changes:
    """`seen` has the pupils that the teacher had before them. One added in another tab stays."""
    new = [Pupil(given, family, Status.ON_ROLL, {}) for given, family in numbered(entries)]
    free = held.roll | held.having(Status.LEFT, Status.GUEST)
    staying, others = {}, []
    by_label: dict[str, list[str]] = {}
    for id, each in free.items():
        by_label.setdefault(label_of(each.name), []).append(id)
    for pupil in new:
        if ids := by_label.get(label_of(pupil.name)):
            id = next((id for id in ids if free[id].name == pupil.name), ids[0])
            ids.remove(id)
            staying[id] = _renamed(free[id], pupil)
        else:
            others.append(pupil)
    gone = {id: each for id, each in held.roll.items() if id in seen and id not in staying}
    guests = {id: each for id, each in held.having(Status.GUEST).items() if id not in staying}
    joining = []
    for pupil in others:
        # “Ben” has become “Ben Ortiz”, if there is no other that either could be.
        ids = [id for id, each in (gone | guests).items() if _is_alike(each, pupil)]
        if len(ids) == 1 and sum(_is_alike(free[ids[0]], each) for each in others) == 1:
            staying[ids[0]] = _renamed(free[ids[0]], pupil)
            gone.pop(ids[0], None)
        else:
            joining.append(pupil)
    return Changes(staying, joining, gone)


def enrol(book: Book, class_id: str, name: str, changes: Changes) -> None:
    classes, had_roll = book.classes, bool(book.roll_ids(class_id))
    classes.describe(class_id, name, classes.of(class_id).teams)
    plan = ClassPlan(book, class_id)
    # The teams as they were just before, so that nobody moves for this change.
    pupils = seated(changes.staying | changes.leaving, plan.team_count, plan.places)
    pupils |= {id: pupils[id]._replace(status=Status.LEFT) for id in changes.leaving}
    for pupil in changes.joining:
        while (id := classes.new_pupil_id(class_id)) in pupils:
            pass
        pupils[id] = pupil
    after = classes.of(class_id)._replace(pupils=classes.of(class_id).pupils | pupils)
    classes.keep_pupils(
        class_id, seated(pupils, plan.team_count, places_in(after, plan.team_count))
    )
    if not had_roll:
        _adopt_earlier_work(book, class_id)


def _adopt_earlier_work(book: Book, class_id: str) -> None:
    """Work that had no class, if its names are this one's. Only this week's can be missing."""
    classes = book.classes.named()
    for id, each in book.assignments.all().items():
        if each.class_id not in (NO_CLASS, class_id) or each.pupils:
            continue
        rows = rows_of(book.attempts.of(id), book.classes.of(each.class_id), ())
        is_likely = likeliest_class([row.name for row in rows], classes) == class_id
        if is_likely or each.class_id == class_id or (len(classes) == 1 and not rows):
            is_recent = book.now - each.time < DAYS_A_TASK * SECONDS_A_DAY
            move_report(book, id, class_id, book.roll_ids(class_id) if is_recent else [])


def _renamed(old: Pupil, new: Pupil) -> Pupil:
    """A roll of whole names doesn't join a given and a family name that were apart."""
    named = old if new.name == old.name and not new.family else new
    return old._replace(given=named.given, family=named.family, status=Status.ON_ROLL)


def _is_alike(one: Pupil, other: Pupil) -> bool:
    return is_short_for(one.name, other.name) or is_short_for(other.name, one.name)
