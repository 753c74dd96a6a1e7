"""Deletes a pupil's names and answers. Only ids remain, so that no import brings them back."""

from game.classroom.records import classes
from game.classroom.records.book import Book
from game.classroom.reports.rows import rows_of


def erase_pupil(book: Book, class_id: str, pupil_id: str) -> None:
    school_class = book.classes.of(class_id)
    for id, assignment in book.assignments.all().items():
        if assignment.class_id != class_id:
            continue
        if assignment.is_projected and id in book.games:
            book.games.drop_member(id, school_class.pupils[pupil_id].name)
        rows = rows_of(book.attempts.of(id), school_class, assignment.set_for, with_removed=True)
        book.attempts.erase(id, [row.id for row in rows if row.pupil == pupil_id])
    book.rooms.forget_filed()
    book.classes.keep_pupils(class_id, {pupil_id: classes.ERASED})
    # They may have been named in a report before there was a class.
    name, unplaced = school_class.pupils[pupil_id].name, book.classes.of(classes.NO_CLASS).pupils
    namesakes = (id for id, each in unplaced.items() if each.name == name)
    book.classes.keep_pupils(classes.NO_CLASS, dict.fromkeys(namesakes, classes.ERASED))
