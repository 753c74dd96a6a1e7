"""Each pupil who has practised on this device, with a history of their own."""

from typing import NamedTuple
from zlib import crc32

from game.app.storage.records import Fields, OneRecord, Records, shaped_field
from game.teaching.progress import Go, Memory

MOST_LESSONS, MOST_WORDS, MOST_SIGNED = 12, 2000, 100
"""Kept for one pupil, latest last, so that thirty of them fit in a browser's storage."""


class Pupil(NamedTuple):
    name: str
    seen: int
    """When they last did anything, in seconds since 1970."""
    words: dict[str, Memory]
    goes: dict[str, Go]
    """The latest at each lesson."""


class Pupils(Records[Pupil]):
    PREFIX = "parlor:pupil:"
    NOUN = "A pupil’s practice"

    def parse(self, fields: Fields) -> Pupil:
        return Pupil(
            shaped_field(fields, "name", str),
            shaped_field(fields, "seen", int),
            shaped_field(fields, "words", dict[str, Memory]),
            shaped_field(fields, "goes", dict[str, Go]),
        )

    def latest_first(self) -> list[Pupil]:
        return sorted(self.readable().values(), key=lambda pupil: -pupil.seen)

    def named(self, name: str) -> Pupil:
        return self.readable().get(self._id_of(name)) or Pupil(name, 0, {}, {})

    def keep(self, pupil: Pupil) -> None:
        words, goes = [*pupil.words.items()][-MOST_WORDS:], [*pupil.goes.items()][-MOST_LESSONS:]
        kept = pupil._replace(words=dict(words), goes=dict(goes))
        self._change(self.PREFIX + self._id_of(pupil.name), kept._asdict())

    def merge(self, theirs: Pupil) -> bool:
        """Whether that added anything. Where both have a word or a lesson, the later stands."""
        mine = self.named(theirs.name)
        early, late = sorted((theirs, mine), key=lambda pupil: pupil.seen)
        both = late._replace(words=early.words | late.words, goes=early.goes | late.goes)
        if both != mine:
            self.keep(both)
        return both != mine

    def _id_of(self, name: str) -> str:
        folded = name.casefold()
        known = (id for id, each in self.readable().items() if each.name.casefold() == folded)
        new_key = self._store.free_key(f"{self.PREFIX}{crc32(folded.encode()):08x}")
        return next(known, new_key.removeprefix(self.PREFIX))


class Signatures(OneRecord[dict[str, str]]):
    """The name on each game's slip, by the game's id."""

    PREFIX = "parlor:signed"
    NOUN = "The names on result slips"

    def parse(self, fields: Fields) -> dict[str, str]:
        return shaped_field({"names": {}, **fields}, "names", dict[str, str])

    def sign(self, names: dict[str, str]) -> None:
        self.update({"names": dict([*(self.read() | names).items()][-MOST_SIGNED:])})
