"""Each name that has practised on this device, with a history of its own."""

from typing import NamedTuple, Self
from zlib import crc32

from game.app.storage.kinds import Share
from game.app.storage.records import OneRecord, Records
from game.classroom.practice.progress import PracticeGo, WordMemory
from game.core.messages import msg, template

MOST_GOES, MOST_WORDS, MOST_SIGNED = 12, 2000, 100
"""Kept for one name, latest last, so that thirty of them fit in a browser's storage."""
DEVICE_DIGITS = 4


class Learner(NamedTuple):
    name: str
    seen: int
    """When they last did anything, by the clock on the wall."""
    words: dict[str, WordMemory]
    goes: dict[str, PracticeGo]
    """The latest at each task, and the first."""
    turn: int = 0
    """Counts up as pupils take the device over, so it says who was last whatever the clock does."""
    device: str = ""
    """Drawn by chance. It goes on their slips, to tell them from another with their name."""

    @property
    def order(self) -> tuple[int, int]:
        return self.turn, self.seen


class Learners(Records[Learner]):
    PREFIX = "parlor:pupil:"
    TYPE = Learner
    NOUN = msg("A pupil’s practice")
    SHARE = Share(msg("Pupils’ practice"), msg("pupils’ practice"))
    ADDED = template("the practice of {number:# pupil|# pupils}")

    def merge(self, held: Learner, new: Learner) -> Learner:
        """Of two goes at a task the further stands, and of two memories of a word the later."""
        early, late = sorted((held, new), key=lambda each: each.order)
        goes = {id: each for id, each in early.goes.items() if id not in late.goes}
        goes |= {id: _further(each, early.goes.get(id, each)) for id, each in late.goes.items()}
        words = {word: each for word, each in early.words.items() if word not in late.words}
        return late._replace(
            words=dict([*(words | late.words).items()][-MOST_WORDS:]),
            goes=dict([*goes.items()][-MOST_GOES:]),
            device=held.device or new.device,
        )

    def latest_first(self) -> list[Learner]:
        return sorted(self.readable().values(), key=lambda each: each.order, reverse=True)

    def named(self, name: str) -> Learner:
        return self.get(self._id_of(name)) or Learner(name, 0, {}, {})

    def keep(self, learner: Learner) -> None:
        """They are the one who is here now."""
        turn = 1 + max((each.turn for each in self.readable().values()), default=0)
        device = learner.device or self._store.new_id(self.PREFIX)[:DEVICE_DIGITS]
        self.add(self._id_of(learner.name), learner._replace(turn=turn, device=device))

    def take_in(self, theirs: Self) -> int:
        return sum(self.add(self._id_of(each.name), each) for each in theirs.readable().values())

    def _id_of(self, name: str) -> str:
        folded = name.casefold()
        known = (id for id, each in self.readable().items() if each.name.casefold() == folded)
        new_key = self._store.free_key(f"{self.PREFIX}{crc32(folded.encode()):08x}")
        return next(known, new_key.removeprefix(self.PREFIX))


def _further(later: PracticeGo, earlier: PracticeGo) -> PracticeGo:
    return max(
        later, earlier, key=lambda go: (go.earlier_goes, sum(m.tries for m in go.drill.marks))
    )


class Signatures(OneRecord[dict[str, str]]):
    """The name on each game's slip, by the game's id."""

    PREFIX = "parlor:signed"
    TYPE, FIELD, EMPTY = dict[str, str], "names", {}
    NOUN = msg("The names on result slips")

    def merge(self, held: dict[str, str], new: dict[str, str]) -> dict[str, str]:
        return dict([*(held | new).items()][-MOST_SIGNED:])

    def sign(self, match_id: str, name: str) -> None:
        self.add("", {match_id: name})

    def take_in(self, theirs: Self) -> int:
        new = {id: name for id, name in theirs.read().items() if id not in self.read()}
        return bool(new) and self.add("", new)
