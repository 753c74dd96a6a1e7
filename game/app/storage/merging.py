"""Brings a backup in. What is missing is added, and nothing is replaced without a choice."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.app.device import Device, Tab
from game.app.storage.class_record import ClassField
from game.app.storage.kept import Kept
from game.app.storage.lists import WordList
from game.app.storage.merging_games import merge_games
from game.app.storage.records import OneRecord
from game.app.storage.store import Store
from game.core.chance import Chance
from game.core.english import count, listing

_ROLL = (ClassField.ROLL, ClassField.TEAMS, ClassField.MIX, ClassField.PLACES)


class Conflict(NamedTuple):
    """Something that is here and in the backup, and differs."""

    subject: str
    mine: str
    theirs: str
    take_theirs: Callable[[], object]
    keep_both: Callable[[], object] | None = None


class Merge:
    def __init__(self, mine: Kept, backup: Mapping[str, str], is_one_file: bool = False) -> None:
        self._mine = mine
        self._theirs = Kept(Store(backup, [], Chance(0)), Tab(), Device())
        self.added: list[str] = []
        self.conflicts: list[Conflict] = []
        games = merge_games(mine, self._theirs, is_one_file)
        self._advanced = games["advanced"]
        self._tell(games["added"], "game")
        self._tell(games["results"], "result")
        self.list_ids = self._merge_lists()
        """The id here of each list, by its id in the backup."""
        self._merge_class()
        self._merge_fields(mine.settings, self._theirs.settings.fields(), "the settings")
        self._merge_counted()
        self._merge_practice()
        self._tell(mine.daily.merge(self._theirs.daily), "puzzle result")
        mine.tries.merge(self._theirs.tries)
        self._keep_the_unread()

    @property
    def report(self) -> str:
        sentences = [f"Added {listing(self.added)}."] if self.added else []
        if self._advanced:
            sentences.append(f"Brought {count(self._advanced, 'game')} up to date.")
        return " ".join(sentences)

    @property
    def is_saved(self) -> bool:
        return not self._mine.store.unsaved

    def _tell(self, number: int, noun: str) -> None:
        if number:
            self.added.append(count(number, noun))

    def _merge_lists(self) -> dict[str, str]:
        lists, ids, added = self._mine.lists, {}, 0
        held = lists.all()
        for list_id, theirs in self._theirs.lists.all().items():
            ids[list_id] = next((id for id, each in held.items() if each == theirs), list_id)
            if ids[list_id] not in held:
                is_free = lists.PREFIX + list_id not in self._mine.store.texts
                ids[list_id] = lists.keep(list_id if is_free else "", theirs)
                added += 1
            elif held[ids[list_id]] != theirs:
                self.conflicts.append(self._list_conflict(list_id, held[list_id], theirs))
        self._tell(added, "word list")
        return ids

    def _list_conflict(self, list_id: str, mine: WordList, theirs: WordList) -> Conflict:
        def described(each: WordList) -> str:
            words = [word for word, _ in each.entries]
            return f"{each.title}, {count(len(words), 'word')}: {', '.join(words)}"

        keep = self._mine.lists.keep
        copy = (
            theirs._replace(title=f"{theirs.title} (2)") if theirs.title == mine.title else theirs
        )
        is_copied = copy in self._mine.lists.all().values()
        return Conflict(
            f"the list “{mine.title}”",
            described(mine),
            described(theirs),
            lambda: keep(list_id, theirs),
            None if is_copied else lambda: keep("", copy),
        )

    def _merge_class(self) -> None:
        record, theirs = self._mine.class_record, self._theirs.class_record.fields()
        if (chosen := theirs.get(ClassField.LIST)) in self.list_ids:
            theirs[ClassField.LIST] = self.list_ids[chosen]
        if theirs.get(ClassField.ROLL, "").strip():
            # Teams follow from all of these, so they are taken together or not at all.
            roll = {name.value: theirs.pop(name, "") for name in _ROLL}
            self._merge_lines(ClassField.ROLL, roll, "the class’s names and teams")
        if (codes := theirs.pop(ClassField.CODES, "")).strip():
            self._merge_lines(ClassField.CODES, {ClassField.CODES.value: codes}, "the result codes")
        theirs.pop(ClassField.ROLL, None)
        self._merge_fields(record, theirs, "the teacher’s choices")

    def _merge_lines(self, main: ClassField, theirs: dict[str, str], subject: str) -> None:
        record = self._mine.class_record
        mine = {name: record.fields().get(name, "") for name in theirs}
        if not mine[main].strip():
            record.update({name: value for name, value in theirs.items() if value})
            self.added.append(subject)
        elif mine != theirs:
            here, there = _lines(mine[main]), _lines(theirs[main])
            new = [*(Counter(there) - Counter(here)).elements()]
            both = "\n".join([*here, *new])
            self.conflicts.append(
                Conflict(
                    subject,
                    ", ".join(here),
                    "The same names, in other teams" if here == there else ", ".join(there),
                    lambda: record.update(theirs),
                    (lambda: record.update({main.value: both})) if new else None,
                )
            )

    def _merge_fields(
        self, record: OneRecord[Any], theirs: Mapping[str, Any], subject: str
    ) -> None:
        mine = record.fields()
        if missing := {name: value for name, value in theirs.items() if name not in mine}:
            record.update(missing)
            self.added.append(subject)
        if other := {name: v for name, v in theirs.items() if name in mine and mine[name] != v}:
            here, there = (self._described(other, side) for side in (mine, theirs))
            self.conflicts.append(Conflict(subject, here, there, lambda: record.update(other)))

    def _described(self, names: Mapping[str, Any], fields: Mapping[str, Any]) -> str:
        titles = {id: each.title for id, each in self._mine.lists.all().items()}
        values = {name: str(fields[name]) for name in names}
        return ", ".join(f"{name}: {titles.get(v, v) or 'none'}" for name, v in values.items())

    def _merge_counted(self) -> None:
        counted, added = self._mine.counted, 0
        for category, words in self._theirs.counted.read().items():
            if new := [
                w for w in dict.fromkeys(words) if w not in counted.read().get(category, ())
            ]:
                counted.add(category, *new)
                added += len(new)
        self._tell(added, "counted word")

    def _merge_practice(self) -> None:
        mine, theirs = self._mine, self._theirs
        self._tell(sum(map(mine.pupils.merge, theirs.pupils.readable().values())), "pupil")
        slips = (slip for report in theirs.reports.readable().values() for slip in report)
        self._tell(mine.reports.file(slips), "slip")
        if theirs.signatures.read().keys() - mine.signatures.read().keys():
            mine.signatures.sign(theirs.signatures.read() | mine.signatures.read())

    def _keep_the_unread(self) -> None:
        """Damaged or newer records come as they are, to be explained or downloaded here too."""
        store, theirs = self._mine.store, self._theirs
        held = set(store.texts.values())
        unread = [(key, theirs.store.texts[key]) for key in theirs.unread_keys()]
        new = [(key, text) for key, text in unread if text and text not in held]
        for key, text in new:
            store.write(store.free_key(key), text)
        if new:
            self.added.append(f"{count(len(new), 'item')} that can’t be opened")


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
