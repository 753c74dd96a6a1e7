"""A teacher's own word lists."""

from typing import NamedTuple
from zlib import crc32

from game.app.storage.records import Fields, Records, texts_in, wrong_kind
from game.core.errors import BadSetup
from game.words.lists.entries import LONGEST_WORD, ListEntry
from game.words.lists.languages import checked_language
from game.words.lists.options import list_entries


class WordList(NamedTuple):
    title: str
    text: str
    language: str = ""
    """A tag such as es, or "" to go by the words."""
    capitals: str = ""
    """As the option has it, or "" if they were never found or chosen to count."""

    @property
    def entries(self) -> tuple[ListEntry, ...]:
        return list_entries(self.text)

    @property
    def checksum(self) -> str:
        return f"{crc32(ascii(self).encode()):08x}"

    def beside(self, other: "WordList") -> "WordList":
        """With a title that tells the two apart."""
        title = f"{self.title[: LONGEST_WORD - 4]} (2)"
        return self._replace(title=title) if self.title == other.title else self


class WordLists(Records[WordList]):
    PREFIX = "parlor:list:"
    NOUN = "A word list"

    def parse(self, fields: Fields) -> WordList:
        for name in ("title", "text"):
            if not (isinstance(fields.get(name), str) and fields[name].strip()):
                raise wrong_kind(name)
        texts = texts_in(fields, WordList._fields)
        try:
            language = checked_language(texts.get("language", ""))
        except BadSetup:
            language = ""
        return WordList(texts["title"], texts["text"], language, texts.get("capitals", ""))

    def all(self) -> dict[str, WordList]:
        """By id, in the order of their titles."""
        return dict(sorted(self.readable().items(), key=lambda item: item[1].title.casefold()))

    def keep(self, list_id: str, word_list: WordList) -> str:
        """With no id it is a new list. Returns its id."""
        list_id = list_id or self._store.new_id(self.PREFIX)
        fields, old = word_list._asdict(), self.readable().get(list_id)
        for name in WordList._field_defaults:  # So that an older list is stored as it was.
            if not (fields[name] or getattr(old, name, "")):
                del fields[name]
        self._change(self.PREFIX + list_id, fields, lambda: self._keep_too(list_id, word_list))
        return list_id

    def keep_edit(self, list_id: str, edited: WordList, began_as: str) -> str:
        """Returns its id, which is a new one if another tab has changed the list meanwhile."""
        self._store.refresh(self.PREFIX + list_id)
        held = self.get(list_id)
        if held and held.checksum != began_as:
            return self._keep_too(list_id, edited)
        return self.keep(list_id, edited)

    def is_free(self, list_id: str) -> bool:
        return self.PREFIX + list_id not in self._store.texts

    def _keep_too(self, list_id: str, other: WordList) -> str:
        held = self.get(list_id)
        if held is None or held == other:
            return self.keep(list_id, other)
        return self.keep("", other.beside(held))

    def delete(self, list_id: str) -> None:
        self._store.forget(self.PREFIX + list_id)
