"""The text or file that a list or a roll is read from, and the teacher's choices of how."""

from collections.abc import Callable, Mapping
from enum import StrEnum

from game.app.actions import Fetched, PageAction
from game.app.downloads import Downloads
from game.classroom.reader.formats import FileKind
from game.classroom.reader.reader import file_kind
from game.classroom.reader.reading import A_HEADING, REPEATED, Contents, LeftOut, ListReading
from game.core.errors import ParlorError
from game.core.messages import msg
from game.words.text import CODE_PAGES, detected_encoding, other_readings, plain_encoding

WORKBOOKS = "code-workbooks"
"""It has the XML reader too, which a Word document needs."""
ENCODINGS = "code-encodings"
_OPENING = {
    FileKind.TEXT: msg("Opening the file…"),
    FileKind.WORKBOOK: msg("Opening the workbook…"),
    FileKind.DOCUMENT: msg("Opening the document…"),
}


class FilePart(StrEnum):
    SHEET = "sheet"
    WORDS = "word_column"
    CLUES = "clue_column"


class OpenFile(PageAction, verb="file"):
    value: str
    data: bytes


class ChoosePart(PageAction, verb="choose"):
    part: FilePart
    value: int


class ChooseEncoding(PageAction, verb="encoding"):
    value: str


SourceAction = OpenFile | ChoosePart | ChooseEncoding | Fetched


class ListSource:
    def __init__(
        self,
        text: str,
        downloads: Downloads,
        reader: Callable[..., Contents],
        writer: Callable[[Contents], str],
    ) -> None:
        self._downloads, self._reader, self._writer = downloads, reader, writer
        self._choices: dict[str, int] = {}
        self._readings: dict[str, str] = {}
        self.type(text)

    def handle(self, action: SourceAction) -> None:
        match action:
            case OpenFile(name, data):
                self._open(name, data)
            case ChoosePart(FilePart.SHEET, number):
                self._choices = {FilePart.SHEET.value: number}
            case ChoosePart(part, number):
                self._choices[part.value] = number
            case ChooseEncoding(codec):
                is_other = codec in self._readings and codec != self._guess
                self._chosen_encoding = codec if is_other else ""
        self._read()

    def type(self, text: str) -> None:
        self.text = text
        self._open("", b"")
        self._read()

    def _open(self, name: str, data: bytes) -> None:
        """The text becomes the file's entries, once they have been read."""
        self.file_name, self._file = name if data else "", data
        self._kind = file_kind(data)
        self._choices = {}
        self._chosen_encoding = ""
        self._readings = other_readings(data) if self._kind is FileKind.TEXT else {}
        self._needs_detecting = self._kind is FileKind.TEXT and not plain_encoding(data)
        self._downloads.request(self._libraries)

    @property
    def encoding(self) -> str:
        return self._chosen_encoding or self._guess

    @property
    def encodings(self) -> Mapping[str, str]:
        """By codec, a label that shows the words it gives. Empty unless the file is old text."""
        if not self._readings:
            return {}
        labels = {self._guess: CODE_PAGES.get(self._guess, msg("Choose what reads right"))}
        for codec, words in self._readings.items():
            labels[codec] = msg("{words} ({encoding})", words=words, encoding=CODE_PAGES[codec])
        return labels

    def left_out_of_sections(self) -> list[LeftOut]:
        """Not a word that two of the lists share, nor a heading that names one."""
        left_out = self.whole.left_out if self.whole else ()
        own = {line for each in self.sections for line in each.left_out}
        names = {LeftOut(each.title, A_HEADING) for each in self.sections}
        kept = (line for line in left_out if line not in names)
        return [line for line in kept if line in own or line.why != REPEATED]

    def _read(self) -> None:
        self.whole: ListReading | None = None
        self.sections: tuple[ListReading, ...] = ()
        self.problem = ""
        if self._kind and not self._downloads.has(self._libraries):
            self.problem = self._downloads.problem(self._libraries) or _OPENING[self._kind]
        elif self._file or self.text.strip():
            try:
                self.whole, self.sections = self._reader(
                    self._file or self.text, **self._choices, encoding=self._chosen_encoding
                )
            except ParlorError as error:
                self.problem = error.message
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
        # A chosen encoding needs no download, so it works without a connection.
        return [ENCODINGS] if self._needs_detecting and not self._chosen_encoding else []
