"""Pasting or opening a list, choosing how it is read, and keeping it."""

from game.app import actions as a
from game.app.actions import PageAction
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.classroom.editors import list_preview as preview
from game.classroom.editors.list_guesses import ENGLISH_WORDS, capitals_matter, language_shown
from game.classroom.editors.list_source import ListSource, OpenFile, SourceAction
from game.classroom.lists import all_lists
from game.classroom.reader.reader import lists_text, read_contents
from game.classroom.reader.reading import ListReading
from game.classroom.records.book import Book
from game.classroom.records.choices import Choice
from game.classroom.records.lists import WordList
from game.core.errors import ParlorError
from game.core.messages import msg
from game.widgets.controls import control
from game.widgets.forms import choice_field, file_button, page_head, text_area, text_field
from game.widgets.html import Node, div, p, section
from game.widgets.verbatim import sentence
from game.words.lists.entries import LONGEST_WORD
from game.words.lists.languages import LANGUAGES, UNLISTED, language_of
from game.words.lists.options import COUNT, IGNORE, as_option

EACH, TOGETHER = "each", "together"
"""What to keep of a file's several lists. Otherwise it is one list's number."""
_PASTE = msg("Paste the words here: one a line, with a clue beside it if you like.")
_OLD_TEXT = msg("Do the letters look wrong? The preview has other ways to read this file.")
_WHICH = msg("These words don’t show their language. It decides their voice and their marking.")
_FILES = msg("Text, CSV, Excel (.xlsx) or Word (.docx), of up to 10,000 entries and 5 MB.")


class TypeTitle(PageAction, verb="title"):
    value: str


class TypeWords(PageAction, verb="words"):
    value: str


class ChooseSection(PageAction, verb="section"):
    value: str


class ChooseListLanguage(PageAction, verb="list-language"):
    value: str


class ChooseCapitals(PageAction, verb="capitals"):
    value: str


class KeepList(PageAction, verb="save"):
    pass


_Choice = ChooseSection | ChooseListLanguage | ChooseCapitals
_Change = TypeTitle | TypeWords | _Choice | SourceAction


class ListEditor(Screen):
    def __init__(self, s: Services, list_id: str) -> None:
        self._s, self._book = s, Book(s.kept)
        self._list_id = list_id if list_id in self._book.lists.all() else ""
        old, draft = all_lists(self._book.lists).get(list_id, WordList("", "")), s.drafts.read()
        self._began_as = draft.get("began-as", old.checksum)
        self._title = draft.get("title", old.title)
        self._chosen_language = draft.get("language", old.language)
        self._chosen_capitals = draft.get("capitals", old.capitals)
        self._chosen_section = draft.get("section", "")
        text = draft["words"] if "words" in draft else lists_text([("", old.entries)])
        self._source = ListSource(
            text, s.downloads, read_contents, lambda read: lists_text(read.lists())
        )
        self._is_keeping = False
        """Whether Keep was pressed before the dictionary had come to say what the language is."""
        s.downloads.request([ENGLISH_WORDS])
        self._look_at_the_words()

    def handle(self, action: PageAction) -> None:
        if isinstance(action, KeepList):
            self._save()
        elif isinstance(action, _Change):
            self._change(action)
            if not isinstance(action, TypeTitle):
                self._look_at_the_words()
            self._keep_draft()
            self._is_keeping = self._is_keeping and isinstance(action, a.Fetched)
            if self._is_keeping:
                self._save()

    def _look_at_the_words(self) -> None:
        words = [word for word, _ in self._reading.entries] if self._reading else []
        english = self._s.downloads.words.get(ENGLISH_WORDS)
        self._language = self._chosen_language or language_shown(words, english)
        """Empty if the words don't show it."""
        guess = COUNT if capitals_matter(words, self._language, english) else ""
        self._capitals = self._chosen_capitals or guess
        self._notes = preview.unplayable_notes(self._word_lists())

    def _change(self, action: _Change) -> None:
        source = self._source
        match action:
            case TypeTitle(title):
                self._title = title
            case TypeWords(text):
                source.type(text)
            case OpenFile():
                source.handle(action)
                self._chosen_section = ""
            case ChooseSection(choice):
                self._chosen_section = choice
            case ChooseListLanguage(tag) if tag in (*LANGUAGES, UNLISTED):
                self._chosen_language = tag
            case ChooseCapitals(choice) if choice in (COUNT, IGNORE):
                self._chosen_capitals = choice
            case _ if not isinstance(action, _Choice):
                source.handle(action)

    def _keep_draft(self) -> None:
        source = self._source
        has_own_name = not source.file_name or self._section not in ("", TOGETHER)
        self._s.drafts.keep(
            {
                "title": self._title or ("" if has_own_name else self._default_title),
                "words": source.text,
                "language": self._chosen_language,
                "capitals": self._chosen_capitals,
                "section": self._chosen_section,
                "began-as": self._began_as,
            }
        )

    @property
    def _section(self) -> str:
        """Empty if there is only one list."""
        sections = self._source.sections
        if not sections or self._chosen_section in self._section_labels():
            return self._chosen_section if sections else ""
        return EACH if sections[0].title and not self._list_id else TOGETHER

    def _section_labels(self) -> dict[str, str]:
        sections = self._source.sections
        only = {
            str(at): msg("Only {title}", title=each.title) if each.title else msg("Only the first")
            for at, each in enumerate(sections)
        }
        apart = msg("All, as {lists:# list|# lists}", lists=len(sections))
        return {EACH: apart, TOGETHER: msg("All, as one list"), **only}

    @property
    def _reading(self) -> ListReading | None:
        if self._section.isdigit():
            return self._source.sections[int(self._section)]
        return self._source.whole

    @property
    def _must_ask_language(self) -> bool:
        downloads, needs = self._s.downloads, [ENGLISH_WORDS]
        has_looked = downloads.has(needs) or bool(downloads.problem(needs))
        return has_looked and not self._language and bool(self._reading and self._reading.entries)

    @property
    def _default_title(self) -> str:
        from_file = self._source.file_name.rpartition(".")[0]
        return (self._reading.title if self._reading else "") or from_file or str(msg("My list"))

    def _word_lists(self) -> list[WordList]:
        """What would be kept. A name that is typed for several lists goes before each heading."""
        typed, settings = self._title.strip(), (self._language, self._capitals)
        if self._section == EACH:
            named = [
                (": ".join(filter(None, (typed, each.title))), each)
                for each in self._source.sections
            ]
        else:
            named = [(typed, self._reading)] if self._reading and self._reading.entries else []
        return [
            WordList(_printable(title) or self._default_title, as_option(each.entries), *settings)
            for title, each in named
        ]

    def _save(self) -> None:
        lists = self._word_lists()
        if not lists:
            raise ParlorError(self._source.problem or msg("There are no words to keep yet."))
        self._is_keeping = not (self._language or self._must_ask_language)
        if self._is_keeping:
            return
        if not self._language:
            raise ParlorError(msg("Choose the words’ language first."))
        # Several lists are new ones, and leave the one that was being edited as it was.
        if lists[1:] or not self._list_id:
            ids = [self._book.lists.keep("", each) for each in lists]
        else:
            ids = [self._book.lists.keep_edit(self._list_id, lists[0], self._began_as)]
            if ids != [self._list_id]:
                title = self._book.lists.all()[ids[0]].title
                self._s.router.report_saved(
                    msg(
                        "Another tab has changed this list, so both are kept. Yours is “{title}”.",
                        title=title,
                    )
                )
        self._book.choices.change(Choice.LIST, ids[0])
        self._s.router.go("teachers", replace=True)

    def draw(self) -> Frame:
        keep, unnamed = msg("Keep this list"), self._default_title
        if self._section == EACH:
            keep = msg("Keep these {lists:# list|# lists}", lists=len(self._source.sections))
            unnamed = msg("Named by their headings")
        page = div(id="list-editor", class_="page columns")[
            page_head(msg("Word list"), "go teachers", msg("Back, without keeping changes")),
            section(class_="paper")[
                text_field(
                    "title", self._title, msg("The list’s name"), LONGEST_WORD, placeholder=unnamed
                ),
                text_area(
                    "words", self._source.text, msg("The words"), placeholder=_PASTE, rows=10
                ),
                bool(self._source.encodings) and p(class_="invitation")[_OLD_TEXT],
                self._settings(),
                div(class_="tile-buttons")[
                    file_button("file", "file", msg("Open a file")),
                    control("save", "save", "primary")[
                        msg("One moment…") if self._is_keeping else keep
                    ],
                ],
                p(class_="help")[_FILES],
            ],
            section(id="preview", class_="paper")[self._preview()],
        ]
        return Frame("list", msg("Word list"), page)

    def _settings(self) -> Node:
        tags = {*LANGUAGES, self._language} - {"", UNLISTED}
        names = {tag: language_of(tag).name for tag in tags}
        names = dict(sorted(names.items(), key=lambda each: str(each[1])))
        unknown = {"": msg("Choose…") if self._must_ask_language else msg("Found from the words")}
        languages = {
            **({} if self._language else unknown),
            **names,
            UNLISTED: msg("Another language"),
        }
        why = self._must_ask_language and p(id="which-language", class_="invitation")[_WHICH]
        return choice_field(
            "list-language", msg("The words’ language"), languages, self._language, why
        )

    def _preview(self) -> Node:
        source, reading = self._source, self._reading
        if not reading:
            return preview.preview_head(source, "", msg("What is read will show here."))
        if self._section == EACH:
            size = msg("{lists:# list|# lists}", lists=len(source.sections))
            left_out, untitled = source.left_out_of_sections(), self._default_title
            words: Node = [
                preview.list_in_brief(e.title or untitled, e.entries) for e in source.sections
            ]
        else:
            size = msg("{words:# word|# words}", words=len(reading.entries))
            left_out, words = list(reading.left_out), preview.entries_table(reading.entries)
        sections = self._section_labels() if source.sections else {}
        return [
            preview.preview_head(source, size),
            preview.picker("section", msg("Keep"), sections, self._section),
            preview.column_pickers(reading, msg("Words"), msg("Clues")),
            self._capitals_field(reading),
            self._notes,
            preview.left_out_note(left_out),
            words,
        ]

    def _capitals_field(self, reading: ListReading) -> Node:
        example = next((word for word, _ in reading.entries if word != word.lower()), "")
        chosen = COUNT if self._capitals == COUNT else IGNORE
        if not example:
            said = msg("These words have none.")
        elif chosen == COUNT:
            said = msg("“{typed}” won’t do for “{word}”.", typed=example.lower(), word=example)
        else:
            said = msg("“{typed}” will do for “{word}”.", typed=example.lower(), word=example)
        labels, note = {COUNT: msg("On"), IGNORE: msg("Off")}, p(class_="help")[sentence(said)]
        return choice_field("capitals", msg("Capitals count"), labels, chosen, note)


def _printable(title: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in title).split())[:LONGEST_WORD]
