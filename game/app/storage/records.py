"""What all kinds of record share. One that can't be read is explained, and never written over."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.app.storage.store import Store
from game.core.errors import BadSave
from game.core.shapes import shaped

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

    def readable(self) -> dict[str, Record]:
        """By id."""
        self._read_if_changed()
        return dict(self._readable)

    def damaged(self) -> list[Damaged]:
        self._read_if_changed()
        return list(self._damaged)

    def _read_if_changed(self) -> None:
        if (texts := self._store.under(self.PREFIX)) is not self._read_from:
            found = {id: self._at(self.PREFIX + id) for id in texts}
            self._readable = {id: at for id, at in found.items() if not isinstance(at, Damaged)}
            self._damaged = [each for each in found.values() if isinstance(each, Damaged)]
            self._read_from = texts

    def _at(self, key: str) -> Record | Damaged:
        text, known = self._store.texts[key], self._parsed.get(key)
        if known is None or known[0] != text:
            try:
                known = text, self.parse(_fields_of(text))
            except BadSave as error:
                known = text, Damaged(key, self.NOUN, str(error))
            self._parsed[key] = known
        return known[1]

    def _change(self, key: str, changes: Fields) -> None:
        """Fields that a newer version has added stay as they are."""
        text = self._store.texts.get(key)
        if (
            text is not None
            and text != self._written.get(key)
            and isinstance(self._at(key), Damaged)
        ):
            key = self._store.free_key(key)
        old = _fields_of(self._store.texts.get(key, "{}"))
        self._written[key] = json.dumps({"format": FORMAT, **old, **changes})
        self._store.write(key, self._written[key])


class OneRecord(Records[Record]):
    """A kind that has only one. While that can't be read, a new one stands beside it."""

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
        self._change(self.key, changes)


def texts_in(fields: Fields, known: Iterable[str]) -> dict[str, str]:
    """The fields that are text, as all the known ones must be."""
    for name in known:
        if not isinstance(fields.get(name, ""), str):
            raise wrong_kind(name)
    return {name: value for name, value in fields.items() if isinstance(value, str)}


def shaped_field(fields: Fields, name: str, kind: type[Record]) -> Record:
    if (value := shaped(kind, fields.get(name))) is None:
        raise wrong_kind(name)
    return value


def wrong_kind(name: str) -> BadSave:
    return BadSave(f"It is damaged: its “{name}” is missing or of the wrong kind.")


def _fields_of(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise BadSave("It is damaged, or was cut short: it isn’t valid JSON.") from None
    if not isinstance(fields, dict) or type(version := fields.get("format", FORMAT)) is not int:
        raise wrong_kind("format")
    if version > FORMAT:
        raise BadSave("It comes from a newer Card Parlor. Update to open it.")
    return fields
