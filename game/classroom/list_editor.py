"""Pasting or opening a list, with a preview of what was read and what was left out."""

from collections.abc import Sequence
from enum import StrEnum

from htpy import (
    Element,
    Node,
    bdi,
    details,
    div,
    h2,
    li,
    p,
    section,
    summary,
    table,
    tbody,
    td,
    th,
    tr,
    ul,
)

from game.app import actions as a
from game.app.actions import PageAction
from game.app.downloads import Downloads
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.class_record import ClassField, ClassRecords
from game.app.storage.drafts import Drafts
from game.app.storage.lists import WordList, WordLists
from game.classroom.lists import all_lists, class_games, unplayable
from game.core.english import count, listing
from game.core.errors import ParlorError
from game.widgets.controls import control
from game.widgets.forms import choice_field, file_button, page_head, text_area, text_field
from game.words.class_lists.entries import LONGEST_WORD
from game.words.class_lists.options import as_option
from game.words.class_lists.reader import Reading, is_workbook, list_text, read_list

WORKBOOKS = "code-workbooks"
MOST_SHOWN = 50
_PASTE = "Paste the words here: one a line, with a clue beside it if you like."


def unplayable_note(game: str, words: Sequence[tuple[str, str]]) -> Node:
    named: list[Node] = [[bdi[word], f" ({why}). "] for word, why in words[:5]]
    more = f"And {len(words) - 5:,} more." if len(words) > 5 else ""
    return bool(words) and p(class_="invitation")[f"The cards of {game} can’t make: ", named, more]


class Part(StrEnum):
    SHEET = "sheet"
    WORDS = "word_column"
    CLUES = "clue_column"


class TypeTitle(PageAction, verb="title"):
    value: str


class TypeWords(PageAction, verb="words"):
    value: str


class OpenFile(PageAction, verb="file"):
    value: str
    data: bytes


class ChoosePart(PageAction, verb="choose"):
    part: Part
    value: int


class KeepList(PageAction, verb="save"):
    pass


class ListEditor(Screen):
    def __init__(
        self,
        lists: WordLists,
        class_record: ClassRecords,
        downloads: Downloads,
        router: Router,
        drafts: Drafts,
        list_id: str,
    ) -> None:
        self._lists = lists
        self._class_record = class_record
        self._downloads = downloads
        self._router = router
        self._list_id = list_id if list_id in lists.all() else ""
        old = all_lists(lists).get(list_id)
        self._drafts = drafts
        self._title = drafts.read().get("title", old.title if old else "")
        self._text = drafts.read().get("words", list_text(old.entries) if old else "")
        self._file = b""
        self._file_name = ""
        self._choices: dict[str, int] = {}
        self._reading: Reading | None = None
        self._notes: Node = None
        self._problem = ""
        self._read()

    def handle(self, action: PageAction) -> None:
        match action:
            case TypeTitle(title):
                self._title = title
            case KeepList():
                self._save()
            case TypeWords(text):
                self._text, self._file, self._choices = text, b"", {}
            case OpenFile(name, data):
                self._file, self._file_name, self._choices = data, name, {}
                self._downloads.request([WORKBOOKS] * is_workbook(data))
            case ChoosePart(part, number):
                self._choices = ({} if part is Part.SHEET else self._choices) | {part.value: number}
        if isinstance(action, TypeWords | OpenFile | ChoosePart | a.Fetched):
            self._read()
        if isinstance(action, TypeTitle | TypeWords | OpenFile | ChoosePart | a.Fetched):
            title = self._title or (self._default_title if self._file else "")
            self._drafts.keep({"title": title, "words": self._text})

    def _read(self) -> None:
        downloads = self._downloads
        self._reading, self._problem = None, ""
        if is_workbook(self._file) and not downloads.has([WORKBOOKS]):
            self._problem = downloads.problem([WORKBOOKS]) or "Opening the workbook…"
        elif self._file or self._text.strip():
            try:
                self._reading = read_list(self._file or self._text, **self._choices)
            except ParlorError as error:
                self._problem = str(error)
        if self._reading:
            found = WordList("", as_option(self._reading.entries))
            self._text = list_text(found.entries) if self._file else self._text
            games: dict[tuple[tuple[str, str], ...], list[str]] = {}
            for game in class_games():
                games.setdefault(tuple(unplayable(found, game, {})), []).append(game.title)
            self._notes = [unplayable_note(listing(each), words) for words, each in games.items()]

    @property
    def _default_title(self) -> str:
        from_file = self._file_name.rpartition(".")[0] if self._file else ""
        return (self._reading.title if self._reading else "") or from_file or "My list"

    def _save(self) -> None:
        if not (self._reading and self._reading.entries):
            raise ParlorError(self._problem or "There are no words to keep yet.")
        title = self._title.strip() or self._default_title
        title = " ".join("".join(c if c.isprintable() else " " for c in title).split())[
            :LONGEST_WORD
        ]
        list_id = self._lists.keep(self._list_id, WordList(title, as_option(self._reading.entries)))
        self._class_record.change(ClassField.LIST, list_id)
        self._router.go("teachers", replace=True)

    def draw(self) -> Frame:
        page = div(id="list-editor", class_="page columns")[
            page_head("Word list", "go teachers", "Back, without keeping changes"),
            section(class_="paper")[
                text_field(
                    "title",
                    self._title,
                    "The list’s name",
                    LONGEST_WORD,
                    placeholder=self._default_title,
                ),
                text_area("words", self._text, "The words", placeholder=_PASTE, rows=10),
                div(class_="tile-buttons")[
                    file_button("file", "file", "Open a file"),
                    control("save", "save", "primary")["Keep this list"],
                ],
                p(class_="help")["Text, CSV or Excel (.xlsx), of up to 10,000 entries and 5 MB."],
            ],
            section(id="preview", class_="paper")[self._preview()],
        ]
        return Frame("list", "Word list", page)

    def _preview(self) -> Node:
        reading = self._reading
        if not reading:
            waiting = self._problem or "What is read will show here."
            return [h2["Preview"], p(id="list-problem", role="status")[waiting]]
        rows = (
            tr[th(scope="row", translate="no")[bdi[word]], td[bdi[clue]]]
            for word, clue in reading.entries[:MOST_SHOWN]
        )
        left_out = (li["“", bdi[text], f"”: {why}"] for text, why in reading.left_out[:MOST_SHOWN])
        return [
            h2(aria_live="polite")[count(len(reading.entries), "word")],
            _pickers(reading),
            self._notes,
            bool(reading.left_out)
            and details(open=True)[
                summary[f"Left out: {len(reading.left_out):,}"], ul(class_="help")[left_out]
            ],
            table(class_="figures entries")[tbody[rows]],
            len(reading.entries) > MOST_SHOWN
            and p(class_="help")[f"These are the first {MOST_SHOWN}."],
        ]


def _pickers(reading: Reading) -> list[Element]:
    sheets, columns = (
        {str(n): t for n, t in enumerate(e)} for e in (reading.sheets, reading.columns)
    )
    clues = -1 if reading.clue_column is None else reading.clue_column
    fields = (
        ("sheet", "Sheet", sheets, reading.sheet),
        ("word_column", "Words", columns, reading.word_column),
        ("clue_column", "Clues", columns and {"-1": "None"} | columns, clues),
    )
    return [
        choice_field(f"choose {name}", title, labels, str(chosen), in_a_row=False)
        for name, title, labels, chosen in fields
        if len(labels) > 1
    ]
