"""What all kinds of record share. One that can't be read is explained, and never written over."""

import json
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from game.app.storage.store import Store
from game.core.codec import decode_or_none, parsed
from game.core.errors import BadSave

FORMAT = 1

Fields = Mapping[str, Any]
Record = TypeVar("Record")


class Damaged(NamedTuple):
    key: str
    noun: str
    why: str


class Records(Generic[Record]):
    """Each is a JSON object with a format number, under a key that begins with `PREFIX`."""

    PREFIX: ClassVar[str]
    NOUN: ClassVar[str]

    def __init__(self, store: Store) -> None:
        self._store = store
        self._parsed: dict[str, tuple[str, Record | Damaged]] = {}
        self._written: dict[str, str] = {}
        """What was written here needs no checking before it is written over."""
        self._read_from: Mapping[str, str] | None = None
        self._readable: dict[str, Record] = {}
        self._damaged: list[Damaged] = []

    def parse(self, fields: Fields) -> Record:
        """Raises BadSave."""
        raise NotImplementedError

    def fields_of(self, record: Record) -> Fields:
        """What `parse` reads. A kind that is never added to needs neither this nor `merge`."""
        raise NotImplementedError

    def merge(self, held: Record, new: Record) -> Record:
        """All that both know, whether the other came from a tab or from a backup."""
        raise NotImplementedError

    def get(self, id: str) -> Record | None:
        found = self._at(key) if (key := self._key_of(id)) in self._store.texts else None
        return None if isinstance(found, Damaged) else found

    def add(self, id: str, record: Record) -> bool:
        """Reads, merges and writes. Returns whether that told anything new."""
        self._store.refresh(self._key_of(id))
        held = self.get(id)
        if (both := record if held is None else self.merge(held, record)) == held:
            return False
        self._change(self._key_of(id), self.fields_of(both), lambda: self.add(id, both))
        return True

    def take_in(self, theirs: Self) -> int:
        """From a backup. Returns how many told anything new."""
        return sum(self.add(id.partition(":")[0], each) for id, each in theirs.readable().items())

    def readable(self) -> dict[str, Record]:
        """By id."""
        self._read_if_changed()
        return dict(self._readable)

    def readable_keys(self) -> set[str]:
        self._read_if_changed()
        return {self.PREFIX + id for id in self._readable}

    def damaged(self) -> list[Damaged]:
        self._read_if_changed()
        return list(self._damaged)

    def _read_if_changed(self) -> None:
        if (texts := self._store.under(self.PREFIX)) is not self._read_from:
            found = {id: self._at(self.PREFIX + id) for id in texts}
            self._readable = {id: at for id, at in found.items() if not isinstance(at, Damaged)}
            self._damaged = [each for each in found.values() if isinstance(each, Damaged)]
            self._read_from = texts

    def _key_of(self, id: str) -> str:
        """A damaged record stays, and a new one stands beside it."""
        keys = (f"{self.PREFIX}{id}:{n}" if n > 1 else self.PREFIX + id for n in count(1))
        texts = self._store.texts
        return next(k for k in keys if k not in texts or not isinstance(self._at(k), Damaged))

    def _at(self, key: str) -> Record | Damaged:
        text, known = self._store.texts[key], self._parsed.get(key)
        if known is None or known[0] != text:
            try:
                known = text, self.parse(_fields_of(text))
            except BadSave as error:
                known = text, Damaged(key, self.NOUN, str(error))
            self._parsed[key] = known
        return known[1]

    def _change(self, key: str, changes: Fields, redo: Callable[[], object] | None = None) -> None:
        """Other fields stay as they are, such as those that a newer version has added.

        With no `redo` the record is one screen's own, which gives way to another tab's.
        """
        text = self._store.texts.get(key)
        if (
            text is not None
            and text != self._written.get(key)
            and isinstance(self._at(key), Damaged)
        ):
            key = self._store.free_key(key)
        old = _fields_of(self._store.texts.get(key, "{}"))
        self._written[key] = record_text({**old, **changes})
        self._store.write(key, self._written[key], redo)


class OneRecord(Records[Record]):
    """A kind that has only one. While that can't be read, a new one stands beside it."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._unsaved: Fields = {}
        """This tab's changes, for as long as the browser refuses them."""

    @property
    def key(self) -> str:
        ids = sorted(self.readable())
        return self.PREFIX + ids[0] if ids else self._store.free_key(self.PREFIX)

    def read(self) -> Record:
        readable = self.readable()
        return readable[min(readable)] if readable else self.parse({})

    def fields(self) -> dict[str, Any]:
        fields = _fields_of(self._store.texts.get(self.key, "{}"))
        return {name: value for name, value in fields.items() if name != "format"}

    def update(self, changes: Fields) -> None:
        """Each field is the last tab's to change it."""
        is_pending = self.key in self._store.unsaved
        self._unsaved = pending = {**self._unsaved, **changes} if is_pending else changes
        self._change(self.key, changes, lambda: self.update(pending))

    def _key_of(self, id: str) -> str:
        return self.key


def record_text(fields: Fields) -> str:
    return json.dumps({"format": FORMAT, **fields}, ensure_ascii=False, separators=(",", ":"))


def texts_in(fields: Fields, known: Iterable[str]) -> dict[str, str]:
    """The fields that are text, as all the known ones must be."""
    for name in known:
        if not isinstance(fields.get(name, ""), str):
            raise wrong_kind(name)
    return {name: value for name, value in fields.items() if isinstance(value, str)}


def shaped_field(fields: Fields, name: str, kind: type[Record]) -> Record:
    if (value := decode_or_none(kind, fields.get(name))) is None:
        raise wrong_kind(name)
    return value


def wrong_kind(name: str) -> BadSave:
    return BadSave(f"It is damaged: its “{name}” is missing or of the wrong kind.")


def _fields_of(text: str) -> dict[str, Any]:
    try:
        fields = parsed(text)
    except (ValueError, RecursionError):
        raise BadSave("It is damaged, or was cut short: it isn’t valid JSON.") from None
    if not isinstance(fields, dict) or type(version := fields.get("format", FORMAT)) is not int:
        raise wrong_kind("format")
    if version > FORMAT:
        raise BadSave("It comes from a newer Card Parlor. Update to open it.")
    return fields
