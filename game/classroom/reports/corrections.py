"""What follows when the teacher says whose an attempt or a report is, or erases a pupil."""

from itertools import count

from game.classroom.names import eligible, fitting_pupils, label_of, labels_of, likely_pupils
from game.classroom.records.assignments import Assignment
from game.classroom.records.book import Book
from game.classroom.records.classes import ERASED, NO_CLASS, Pupil, Status
from game.classroom.reports.grid import NO_NAME, Grid, grid_of
from game.classroom.reports.rows import ResultRow, rows_of


def move_report(book: Book, assignment_id: str, class_id: str, set_for: list[str]) -> None:
    """Names that the teacher typed go with it. The rest are matched afresh, to the new roll."""
    if not (before := grid_of(book, assignment_id)):
        return
    book.assignments.move(assignment_id, class_id, set_for)
    guests = before.school_class.having(Status.GUEST)
    for old in before.rows:
        after = grid_of(book, assignment_id) if old.pupil in guests else None
        if after and (row := after.row(old.id)):
            Corrections(book, assignment_id, after).call(row, old.name)


def rows_stored(book: Book, id: str, assignment: Assignment) -> list[ResultRow]:
    """The report's rows and then those removed from it, which put none of the others in doubt."""
    held = book.attempts.of(id), book.classes.of(assignment.class_id), assignment.set_for
    every = rows_of(*held, with_removed=True)
    return [*rows_of(*held), *(row for row in every if row.attempt.correction.is_removed)]


def _filed_under(row: ResultRow) -> str:
    """Nobody is asked whose a removed row is, so it is the pupil's whose name it has."""
    return row.pupil or (row.attempt.pupil if row.attempt.correction.is_removed else "")


def erase_pupil(book: Book, class_id: str, pupil_id: str) -> None:
    """Their names and answers go. Only ids remain, so that no import brings them back."""
    school_class = book.classes.of(class_id)
    for id, assignment in book.assignments.all().items():
        if assignment.class_id != class_id:
            continue
        if assignment.is_projected and id in book.games:
            book.games.drop_member(id, school_class.pupils[pupil_id].name)
        rows = rows_stored(book, id, assignment)
        book.attempts.erase(id, [row.id for row in rows if _filed_under(row) == pupil_id])
    book.rooms.forget_filed()
    book.rooms.erase(class_id, [pupil_id])
    book.classes.keep_pupils(class_id, {pupil_id: ERASED})
    # They may have been named in a report before there was a class.
    name, unplaced = school_class.pupils[pupil_id].name, book.classes.of(NO_CLASS).pupils
    namesakes = (id for id, each in unplaced.items() if each.name == name)
    book.classes.keep_pupils(NO_CLASS, dict.fromkeys(namesakes, ERASED))


class Corrections:
    def __init__(self, book: Book, assignment_id: str, grid: Grid) -> None:
        self._book = book
        self._id = assignment_id
        self._grid = grid
        self._class_id = grid.assignment.class_id

    def give(self, row: ResultRow, pupil_id: str) -> None:
        """The answer is remembered for the next slip, unless the name was simply another's."""
        book, attempt = self._book, row.attempt
        theirs = [each for each in self._grid.rows if each.person == row.person]
        for each in [row] if row.pupil else theirs:
            book.attempts.correct(self._id, each.id, pupil_id)
        guests = book.classes.of(self._class_id).having(Status.GUEST)
        if row.pupil in guests and row.pupil != pupil_id and theirs == [row]:
            # There was no such guest after all.
            gone = guests[row.pupil]._replace(status=Status.LEFT)
            book.classes.keep_pupils(self._class_id, {row.pupil: gone})
        pupils = eligible(book.classes.of(self._class_id), self._grid.assignment.set_for)
        fitting = fitting_pupils(attempt.name, pupils)
        labels = labels_of(attempt.name, attempt.device)
        names_another = bool(fitting) and pupil_id not in likely_pupils(attempt.name, pupils)
        if attempt.name and labels and not names_another:
            book.classes.remember(self._class_id, labels, pupil_id)

    def call(self, row: ResultRow, name: str) -> None:
        """The pupil with just that name, or else a new one who isn't on the roll."""
        pupils = eligible(self._book.classes.of(self._class_id), self._grid.assignment.set_for)
        named = (id for id, each in pupils.items() if label_of(each.name) == label_of(name))
        self.give(row, next(named, "") or self._guest(name))

    def join_twin(self, row: ResultRow) -> None:
        self.give(row, self._settle_twin(row))

    def set_apart(self, row: ResultRow) -> None:
        """It is nobody that the class knows."""
        if row.twin:
            self._settle_twin(row)
        self.give(row, self._guest(row.attempt.name or str(NO_NAME)))

    def _settle_twin(self, row: ResultRow) -> str:
        twin = self._grid.row(row.twin)
        assert twin
        self.give(twin, pupil_id := twin.pupil or self._guest(twin.name))
        return pupil_id

    def _guest(self, name: str) -> str:
        classes = self._book.classes
        taken = {label_of(each.name) for each in classes.of(self._class_id).pupils.values()}
        names = (f"{name} {n}" if n > 1 else name for n in count(1))
        guest = Pupil(next(n for n in names if label_of(n) not in taken), "", Status.GUEST, {})
        classes.keep_pupils(self._class_id, {(id := classes.new_pupil_id(self._class_id)): guest})
        return id
