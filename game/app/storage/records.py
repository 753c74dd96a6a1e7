"""Kinds whose records are typed JSON. One that can't be read is explained, never written over."""

import json
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Self, TypeVar

from game.app.storage.kinds import Conflict, Damaged, Intake, Kind
from game.core.codec import BadShape, decode, decode_or_none, encode, parsed, received
from game.core.errors import BadSave, ParlorError
from game.core.messages import Message, msg
from game.core.packing import pack, unpack
from game.core.phrases import commas

FORMAT = 1
LARGEST_UNPACKED = 20_000_000

Fields = Mapping[str, Any]
Record = TypeVar("Record")


class Records(Kind, Generic[Record]):
    """Each is a JSON object with a format number."""

    TYPE: ClassVar[Any]
    FIELD: ClassVar[str] = ""
    """Holds the record. With none, the record is a named tuple whose fields are the object's."""
    EMPTY: ClassVar[Any] = None
    """The JSON that is assumed where `FIELD` is missing."""
    NOUN: ClassVar[str]
    """For one that can't be opened."""

    def parse(self, fields: Fields) -> Record:
        """Raises BadShape."""
        kind: type[Record] = self.TYPE
        if self.FIELD:
            return shaped_field(fields, self.FIELD, kind, self.EMPTY)
        return decode(kind, fields)

    def fields_of(self, record: Record) -> Fields:
        return {self.FIELD: record} if self.FIELD else record._asdict()  # type: ignore[attr-defined]

    def merge(self, held: Record, new: Record) -> Record:
        """All that both know, from a tab or a backup. A kind that is only `put` needs none."""
        raise NotImplementedError

    def put(self, id: str, record: Record) -> None:
        """For a record that is one screen's own, which gives way to another tab's."""
        self._change(self.PREFIX + id, self.fields_of(record))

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
        return sum(self.add(id.partition(":")[0], each) for id, each in theirs.readable().items())

    def delete(self, id: str) -> None:
        if self.PREFIX + id in self._store.texts:
            self._store.forget(self.PREFIX + id)

    def readable(self) -> dict[str, Record]:
        """By id."""
        return dict(self._store.derived(self.PREFIX, self._read_all)[0])

    def readable_keys(self) -> set[str]:
        return {self.PREFIX + id for id in self.readable()}

    def damaged(self) -> list[Damaged]:
        return list(self._store.derived(self.PREFIX, self._read_all)[1])

    def _read_all(self, prefix: str) -> tuple[dict[str, Record], list[Damaged]]:
        found = {id: self._at(prefix + id) for id in self._store.under(prefix)}
        readable = {id: each for id, each in found.items() if not isinstance(each, Damaged)}
        return readable, [each for each in found.values() if isinstance(each, Damaged)]

    def _key_of(self, id: str) -> str:
        """A damaged record stays, and a new one stands beside it."""
        keys = (f"{self.PREFIX}{id}:{n}" if n > 1 else self.PREFIX + id for n in count(1))
        texts = self._store.texts
        return next(k for k in keys if k not in texts or not isinstance(self._at(k), Damaged))

    def _at(self, key: str) -> Record | Damaged:
        return self._store.derived(key, self._read)

    def _read(self, key: str) -> Record | Damaged:
        try:
            return self.parse(_fields_of(self._store.texts[key]))
        except ParlorError as error:
            return Damaged(key, self.NOUN, error.message)

    def _change(self, key: str, changes: Fields, redo: Callable[[], object] | None = None) -> None:
        """Other fields stay as they are, such as those that a newer version has added."""
        store = self._store
        # What this tab wrote needs no reading or checking before it is written over.
        if (old := store.derivations(key).get(self._change)) is None:
            if key in store.texts and isinstance(self._at(key), Damaged):
                key = store.free_key(key)
            old = _fields_of(store.texts.get(key, "{}"))
        fields = {**old, **changes}
        store.write(key, text := record_text(fields), redo)
        if store.texts.get(key) == text:  # Or else another tab's stands.
            store.derivations(key)[self._change] = fields


class OneRecord(Records[Record]):
    """A kind that has only one. While that can't be read, a new one stands beside it."""

    _unsaved: Fields = MappingProxyType({})
    """This tab's changes, for as long as the browser refuses them."""

    @property
    def key(self) -> str:
        ids = sorted(self.readable())
        return self.PREFIX + ids[0] if ids else self._store.free_key(self.PREFIX)

    def read(self) -> Record:
        if readable := self.readable():
            return readable[min(readable)]
        return self._store.derived(self.PREFIX, self._blank)

    def _blank(self, prefix: str) -> Record:
        return self.parse({})

    def fields(self) -> dict[str, Any]:
        fields = _fields_of(self._store.texts.get(self.key, "{}"))
        return {name: value for name, value in fields.items() if name != "format"}

    def update(self, changes: Fields) -> None:
        """Each field is the last tab's to change it."""
        is_pending = self.key in self._store.unsaved
        self._unsaved = pending = {**self._unsaved, **changes} if is_pending else changes
        self._change(self.key, changes, lambda: self.update(pending))

    def bring_in_fields(
        self, theirs: Fields, intake: Intake, title: str, shown: Callable[[Any], str] = str
    ) -> None:
        """Those that are missing here are added, and those that differ are a conflict."""
        mine = self.fields()
        if missing := {name: value for name, value in theirs.items() if name not in mine}:
            self.update(missing)
            intake.added[self.ADDED] += 1
        if other := {name: v for name, v in theirs.items() if name in mine and mine[name] != v}:
            here, there = (
                commas(_described(name, shown(side[name])) for name in other)
                for side in (mine, theirs)
            )
            noun = Message(self.ADDED, {})
            intake.conflicts.append(Conflict(title, noun, here, there, lambda: self.update(other)))

    def _key_of(self, id: str) -> str:
        return self.key


def _described(name: str, value: str) -> str:
    return msg("{name}: {value}", name=name, value=value or msg("none"))


def record_text(fields: Fields) -> str:
    return plain_json({"format": FORMAT, **fields})


def plain_json(value: object) -> str:
    """As `to_json`, but a message that has strayed into a text field stays readable, as text."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=encode)


def packed_fields(value: object) -> Fields:
    return {"packed": pack(plain_json(value))}


def packed_field(fields: Fields, kind: type[Record]) -> Record:
    text = unpack(shaped_field(fields, "packed", str), LARGEST_UNPACKED) or ""
    if (value := received(kind, text, LARGEST_UNPACKED)) is None:
        raise BadShape("packed")
    return value


def texts_in(fields: Fields, known: Iterable[str]) -> dict[str, str]:
    """The fields that are text, as all the known ones must be."""
    for name in known:
        shaped_field(fields, name, str, "")
    return {name: value for name, value in fields.items() if isinstance(value, str)}


def shaped_field(fields: Fields, name: str, kind: type[Record], default: object = None) -> Record:
    if (value := decode_or_none(kind, fields.get(name, default))) is None:
        raise BadShape(name)
    return value


def decode_leniently(kind: type[Record], fields: Fields, needed: Iterable[str] = ()) -> Record:
    """A field of the wrong kind counts as missing, unless it is needed."""
    try:
        return decode(kind, fields)
    except BadShape as error:
        if error.field not in fields or error.field in needed:
            raise
        rest = {name: value for name, value in fields.items() if name != error.field}
        return decode_leniently(kind, rest, needed)


def _fields_of(text: str) -> dict[str, Any]:
    try:
        fields = parsed(text)
    except BadShape:
        raise BadSave(msg("It is damaged, or was cut short: it isn’t valid JSON.")) from None
    if not isinstance(fields, dict):
        raise BadShape("format")
    if shaped_field(fields, "format", int, FORMAT) > FORMAT:
        raise BadSave(msg("It comes from a newer Card Parlor. Update to open it."))
    return fields
