"""A teacher's own word lists."""

from typing import NamedTuple

from game.app.storage.records import change, fields_of, texts_in
from game.app.storage.store import Store
from game.words.class_lists.entries import ListEntry
from game.words.class_lists.options import list_entries

PREFIX = "parlor:list:"


class WordList(NamedTuple):
    title: str
    text: str

    @property
    def entries(self) -> tuple[ListEntry, ...]:
        return list_entries(self.text)


class WordLists:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, WordList]:
        """By id, in the order of their titles."""
        texts = self._store.texts
        records = {id: texts_in(fields_of(texts[PREFIX + id])) for id in self._store.ids(PREFIX)}
        found = {id: WordList(r.get("title", ""), r.get("text", "")) for id, r in records.items()}
        usable = (item for item in found.items() if all(item[1]))
        return dict(sorted(usable, key=lambda item: item[1].title.casefold()))

    def keep(self, list_id: str, word_list: WordList) -> str:
        """With no id it is a new list. Returns its id."""
        list_id = list_id or self._store.new_id(PREFIX)
        change(self._store, PREFIX + list_id, word_list._asdict())
        return list_id

    def delete(self, list_id: str) -> None:
        self._store.forget(PREFIX + list_id)
