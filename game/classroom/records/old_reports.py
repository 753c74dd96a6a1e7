"""A report as it was first stored: all of its slips, in one record.

Converting adds by merging, under ids that follow from the old records, and drops an old record only
once the new ones have held. So it can be cut short, run again, or run in two tabs at once.
"""

from typing import Self

from game.app.storage.kinds import Intake
from game.app.storage.records import Fields, Records, packed_field, packed_fields, record_text
from game.classroom.records.book import Book
from game.classroom.records.choices import OLD_FIELDS
from game.classroom.records.marks import LATEST_TIME, Slip
from game.classroom.records.versions import REPORTS
from game.core.codec import BadShape
from game.core.messages import msg

Slips = tuple[Slip, ...]


class OldReports(Records[Slips]):
    """The one roll of their day, which is among the teacher's choices, is converted with them."""

    PREFIX = "parlor:report:"
    TYPE, FIELD = Slips, "slips"
    NOUN = msg("An older report")
    SHARE = REPORTS

    def parse(self, fields: Fields) -> Slips:
        slips = packed_field(fields, Slips) if "packed" in fields else super().parse(fields)
        if not slips or not all(0 <= slip.time < LATEST_TIME for slip in slips):
            raise BadShape(self.FIELD)
        return slips

    def migrate(self) -> None:
        self._move_to(Book(self._cabinet))

    def bring_in(self, theirs: Self, intake: Intake) -> None:
        book = Book(self._cabinet)
        before = {kind: kind.total() for kind in (book.classes, book.assignments)}
        theirs._move_to(book)
        for kind, total in before.items():
            intake.added[kind.ADDED] += kind.total() - total

    def _move_to(self, book: Book) -> None:
        old = Book(self._cabinet)
        if not (self.readable() or old.choices.fields().keys() & OLD_FIELDS):
            return
        from game.classroom.records.upgrade import upgrade_report, upgrade_roll

        class_id, unsaved = upgrade_roll(book, old), {}
        for report_id, slips in sorted(self.readable().items(), key=lambda r: r[1][0].time):
            unsaved[report_id] = upgrade_report(book, old, report_id, slips)
            if not _has_held(book, unsaved[report_id]):
                self._squeeze(report_id, slips)
                book.store.try_again()
            for id in [id for id, new_id in unsaved.items() if _has_held(book, new_id)]:
                self._drop(id)
                del unsaved[id]
        if book.classes.is_saved(class_id):
            old.choices.drop_old_fields()

    def _squeeze(self, id: str, slips: Slips) -> None:
        """Makes room in full storage, with no moment at which the slips are nowhere."""
        small = record_text(packed_fields(slips))
        if len(small) < len(self._store.texts.get(self.PREFIX + id, "")):
            self._store.write(self.PREFIX + id, small)

    def _drop(self, id: str) -> None:
        """Unless a tab of an older version has just added to it."""
        if not self._store.refresh(self.PREFIX + id):
            self._store.forget(self.PREFIX + id)


def _has_held(book: Book, assignment_id: str) -> bool:
    return book.assignments.is_saved(assignment_id) and book.attempts.is_saved(assignment_id)
