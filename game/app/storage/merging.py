"""Brings a backup in. What is missing is added, and nothing is replaced without a choice."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.app.device import Device, Tab
from game.app.storage.kept import Kept
from game.app.storage.merging_games import merge_games
from game.app.storage.records import OneRecord
from game.app.storage.store import Shelf, Store
from game.core.chance import Chance
from game.core.english import count
from game.core.phrases import listing


class Conflict(NamedTuple):
    """Something that is here and in the backup, and differs."""

    subject: str
    mine: str
    theirs: str
    take_theirs: Callable[[], object]
    keep_both: Callable[[], object] | None = None


class Merge:
    def __init__(
        self,
        mine: Kept,
        backup: Mapping[str, str],
        is_one_file: bool = False,
        feature: Callable[["Merge"], set[str]] | None = None,
    ) -> None:
        """`feature` merges the records that are its own, and returns the keys that it has read."""
        mine.store.refresh_all()
        self._mine = mine
        self.theirs = theirs = Kept(Store(Shelf(dict(backup)), [], Chance(0)), Tab(), Device())
        self.added: list[str] = []
        self.conflicts: list[Conflict] = []
        games = merge_games(mine, theirs, is_one_file)
        self._advanced = games["advanced"]
        self.tell(games["added"], "game")
        self.tell(games["results"], "result")
        read = feature(self) if feature else set()
        self.merge_fields(mine.settings, theirs.settings.fields(), "the settings")
        self.tell(mine.counted.take_in(theirs.counted), "counted word")
        solved = mine.daily.take_in(theirs.daily) + mine.hand_made.take_in(theirs.hand_made)
        self.tell(solved, "puzzle result")
        if mine.tries.take_in(theirs.tries):
            self.added.append("the latest tries at puzzles")
        self._keep_the_unread(read | theirs.readable_keys())

    @property
    def report(self) -> str:
        sentences = [f"Added {listing(self.added)}."] if self.added else []
        if self._advanced:
            sentences.append(f"Brought {count(self._advanced, 'game')} up to date.")
        return " ".join(sentences)

    @property
    def is_saved(self) -> bool:
        return not self._mine.store.unsaved

    def tell(self, number: int, noun: str) -> None:
        if number:
            self.added.append(count(number, noun))

    def merge_fields(
        self,
        record: OneRecord[Any],
        theirs: Mapping[str, Any],
        subject: str,
        shown: Callable[[Any], str] = str,
    ) -> None:
        mine = record.fields()
        if missing := {name: value for name, value in theirs.items() if name not in mine}:
            record.update(missing)
            self.added.append(subject)
        if other := {name: v for name, v in theirs.items() if name in mine and mine[name] != v}:
            here, there = (
                ", ".join(f"{name}: {shown(side[name]) or 'none'}" for name in other)
                for side in (mine, theirs)
            )
            self.conflicts.append(Conflict(subject, here, there, lambda: record.update(other)))

    def _keep_the_unread(self, read: set[str]) -> None:
        """Damaged or newer records come as they are, to be explained or downloaded here too."""
        store = self._mine.store
        held = set(store.texts.values())
        unread = [(key, text) for key, text in self.theirs.store.texts.items() if key not in read]
        new = [(key, text) for key, text in unread if text and text not in held]
        for key, text in new:
            store.write(store.free_key(key), text)
        if new:
            self.added.append(f"{count(len(new), 'item')} that can’t be opened")
