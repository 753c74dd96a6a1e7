"""Records that several tabs may add to in the same instant, with no lock.

A tab can't be sure that it has seen another's last write. So no key is ever written twice: a change
is a new version under a key of its own, and only then do the versions that it holds go. Whatever
versions there are, the record is their merge.
"""

from collections.abc import Mapping
from functools import reduce
from typing import Self

from game.app.storage.kinds import Damaged, Share
from game.app.storage.records import Record, Records, record_text
from game.core.messages import msg

_TIME_DIGITS, _CHANCE_DIGITS = 8, 5
REPORTS = Share(msg("Classes and reports"), msg("classes and reports"))


class Versioned(Records[Record]):
    """A key is `PREFIX`, an id, a colon and the version. Each is read only when it is asked for."""

    SHARE = REPORTS
    ASKS_TO_PERSIST = True

    @property
    def now(self) -> int:
        return int(self._cabinet.tab.local_time)

    def after(self, stamp: int) -> int:
        """For a change that must outrank one with that stamp, whatever the clock says."""
        return max(self.now, stamp + 1)

    def ids(self) -> list[str]:
        return list(self._index())

    def keys_of(self, id: str) -> list[str]:
        return self._index().get(id, [])

    def get(self, id: str) -> Record | None:
        versions = self._versions(id).values()
        return reduce(self.merge, versions) if versions else None

    def all(self) -> Mapping[str, Record]:
        return self._store.derived(self.PREFIX, self._merge_all)

    def _merge_all(self, prefix: str) -> Mapping[str, Record]:
        return {id: each for id in self._index() if (each := self.get(id)) is not None}

    def add(self, id: str, record: Record) -> bool:
        if self.ASKS_TO_PERSIST:
            self._store.ask_to_persist()
        self.catch_up()
        held, replaced = self.get(id), self._versions(id)
        if (both := record if held is None else self.merge(held, record)) == held:
            return False
        store = self._store
        version = f"{self.now:0{_TIME_DIGITS}x}{store.new_id('')[:_CHANCE_DIGITS]}"
        key = f"{self.PREFIX}{id}:{version}"
        has_held = store.write(key, record_text(self.fields_of(both)))
        store.derivations(key)[self._read] = both  # So that it needn't be read back.
        if superseded := [old for old in replaced if has_held or old in store.unsaved]:
            store.forget(*superseded)
        return True

    def take_in(self, theirs: Self) -> int:
        """Counts those that are new here."""
        before = self.total()
        for id, record in theirs.all().items():
            self.add(id, record)
        return self.total() - before

    def total(self) -> int:
        return len(self._index())

    def delete(self, id: str) -> None:
        self.catch_up()
        self._store.forget(*self._versions(id))

    def catch_up(self) -> None:
        self._store.refresh_names(self.PREFIX)

    def is_saved(self, id: str) -> bool:
        return not any(key in self._store.unsaved for key in self.keys_of(id))

    def last_written(self) -> int:
        """By the clock on the wall, or 0."""
        times = (key.split(":")[1:2] for key in self._store.under(self.PREFIX))
        return max((_number(each[0][:_TIME_DIGITS]) for each in times if each), default=0)

    def damaged(self) -> list[Damaged]:
        """Of those that have been read."""
        keys = (self.PREFIX + name for name in self._store.under(self.PREFIX))
        found = (self._store.derivations(key).get(self._read) for key in keys)
        return [each for each in found if isinstance(each, Damaged)]

    def _versions(self, id: str) -> dict[str, Record]:
        found = {key: self._at(key) for key in self.keys_of(id)}
        return {key: each for key, each in found.items() if not isinstance(each, Damaged)}

    def _index(self) -> dict[str, list[str]]:
        return self._store.derived(self.PREFIX, self._keys_by_id)

    def _keys_by_id(self, prefix: str) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for name in sorted(self._store.under(prefix)):
            keys.setdefault(name.partition(":")[0], []).append(prefix + name)
        return keys


def _number(digits: str) -> int:
    try:
        return int(digits, 16)
    except ValueError:
        return 0
