"""The text or file that a list or a roll is read from, and the teacher's choices of how."""

from collections.abc import Callable
from enum import StrEnum

from game.app.actions import Fetched, PageAction
from game.app.downloads import Downloads
from game.classroom.reader.formats import FileKind
from game.classroom.reader.reader import (
    Contents,
    LeftOut,
    Reading,
    file_kind,
    read_contents,
    sections_text,
)
from game.classroom.reader.taking import HEADING, REPEAT
from game.core.errors import ParlorError
from game.words.lists.entries import Section
from game.words.text import CODE_PAGES, detected_encoding, other_readings, plain_encoding

WORKBOOKS = "code-workbooks"
"""It has the XML reader too, which a Word document needs."""
ENCODINGS = "code-encodings"


class Part(StrEnum):
    SHEET = "sheet"
    WORDS = "word_column"
    CLUES = "clue_column"


class OpenFile(PageAction, verb="file"):
    value: str
    data: bytes


class ChoosePart(PageAction, verb="choose"):
    part: Part
    value: int


class ChooseEncoding(PageAction, verb="encoding"):
    value: str


def _lists_text(contents: Contents) -> str:
    sections = [Section(each.title, each.entries) for each in contents.sections]
    return sections_text(sections or [Section("", contents.whole.entries)])


class ListSource:
    def __init__(
        self,
        text: str,
        downloads: Downloads,
        reader: Callable[..., Contents] = read_contents,
        writer: Callable[[Contents], str] = _lists_text,
    ) -> None:
        self._reader, self._writer = reader, writer
        self._downloads = downloads
        self.whole: Reading | None = None
        self.sections: tuple[Reading, ...] = ()
        self.problem = ""
        self.type(text)

    def handle(self, action: PageAction) -> None:
        match action:
            case OpenFile(name, data):
                self.open(name, data)
            case ChoosePart(part, number):
                self.choose(part.value, number)
            case ChooseEncoding(codec):
                self.choose_encoding(codec)
            case Fetched():
                self.read()

    def type(self, text: str) -> None:
        self.text = text
        self.open("", b"")

    def open(self, name: str, data: bytes) -> None:
        """The text becomes the file's entries, once they have been read."""
        self.file_name, self._file = name if data else "", data
        self._kind = file_kind(data)
        self._choices: dict[str, int] = {}
        self._chosen_encoding = ""
        self._readings = other_readings(data) if self._kind is FileKind.TEXT else {}
        self._needs_detecting = self._kind is FileKind.TEXT and not plain_encoding(data)
        self._downloads.request(self._libraries)
        self.read()

    def choose(self, part: str, number: int) -> None:
        self._choices = ({} if part == "sheet" else self._choices) | {part: number}
        self.read()

    def choose_encoding(self, codec: str) -> None:
        self._chosen_encoding = codec if codec in self._readings and codec != self._guess else ""
        self.read()

    @property
    def encoding(self) -> str:
        return self._chosen_encoding or self._guess

    @property
    def encodings(self) -> dict[str, str]:
        """By codec, a label that shows the words it gives. Empty unless the file is old text."""
        if not self._readings:
            return {}
        labels = {
            codec: f"{words} ({CODE_PAGES[codec]})" for codec, words in self._readings.items()
        }
        unread = CODE_PAGES.get(self._guess, "Choose what reads right")
        return {self._guess: unread} | labels

    def left_out_of_sections(self) -> list[LeftOut]:
        """Not a word that two of the lists share, nor a heading that names one."""
        left_out = self.whole.left_out if self.whole else ()
        own = {line for each in self.sections for line in each.left_out}
        names = {LeftOut(each.title, HEADING) for each in self.sections}
        kept = (line for line in left_out if line not in names)
        return [line for line in kept if line in own or line.why != REPEAT]

    def read(self) -> None:
        self.whole, self.sections, self.problem = None, (), ""
        if self._kind and not self._downloads.has(self._libraries):
            waiting = f"Opening the {'file' if self._needs_detecting else self._kind.value}…"
            self.problem = self._downloads.problem(self._libraries) or waiting
        elif self._file or self.text.strip():
            try:
                self.whole, self.sections = self._reader(
                    self._file or self.text, **self._choices, encoding=self._chosen_encoding
                )
            except ParlorError as error:
                self.problem = str(error)
        if self.whole and self._file:
            self.text = self._writer(Contents(self.whole, self.sections))

    @property
    def _guess(self) -> str:
        can_guess = self._readings and self._downloads.has([ENCODINGS])
        return detected_encoding(self._file) if can_guess else ""

    @property
    def _libraries(self) -> list[str]:
        if self._kind in (FileKind.WORKBOOK, FileKind.DOCUMENT):
            return [WORKBOOKS]
        # So without a connection, the teacher can still choose.
        return [ENCODINGS] if self._needs_detecting and not self._chosen_encoding else []
