"""What reading a file gives: its entries, and every line that is none, with the reason."""

from typing import NamedTuple

from game.classroom.reader.cells import Row, has_letters, short
from game.core.messages import msg
from game.words.lists.entries import LONGEST_WORD, ListEntry

A_TITLE, A_HEADING, A_NOTE = msg("a title"), msg("a heading"), msg("a note")
REPEATED, UNUSED = msg("already in the list"), msg("in a column that isn't used")


class LeftOut(NamedTuple):
    text: str
    why: str


class ListReading(NamedTuple):
    title: str = ""
    entries: tuple[ListEntry, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    columns: tuple[str, ...] = ()
    """A label for each column that isn't empty, or none if there is no choice."""
    word_column: int = 0
    clue_column: int | None = None
    sheets: tuple[str, ...] = ()
    """Empty for text."""
    sheet: int = 0


class Contents(NamedTuple):
    whole: ListReading
    """Every entry of the file, once."""
    sections: tuple[ListReading, ...] = ()
    """Each of its lists, titled by its heading. Empty if it has only one."""

    def lists(self) -> list[tuple[str, tuple[ListEntry, ...]]]:
        """Each one's heading and entries."""
        return [(each.title, each.entries) for each in self.sections] or [("", self.whole.entries)]


class Finding(NamedTuple):
    row: Row
    """If it is set aside, the entry isn't taken."""
    entry: ListEntry = ListEntry("")

    def left_out(self) -> LeftOut:
        text = self.row.text.lstrip("# ") or self.row.text
        return LeftOut(short(text), self.row.aside or REPEATED)


def fault_of(word: str) -> str:
    """Why it can be no entry, if it can't."""
    if not word:
        return msg("no word")
    if len(word) > LONGEST_WORD:
        return msg("longer than {most} characters", most=LONGEST_WORD)
    if not has_letters(word):
        return msg("no letters")
    return msg("a letter was lost when the file was saved") if "\ufffd" in word else ""
