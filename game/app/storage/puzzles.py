"""How each day's puzzles went, and the latest tries at any puzzle."""

from typing import NamedTuple

from game.app.storage.records import Damaged, Fields, OneRecord, Records, shaped_field

TRIES_KEPT = 24


class Standing(NamedTuple):
    begun: int
    """Seconds since 1970."""
    offset: int
    """Seconds that the device's time zone was then ahead by."""
    percent: int = 0
    """The best try's share of par."""
    text: str = ""
    """What that try came to, such as "41 points"."""
    hints_for_best: int = 0
    hints: int = 0
    tries: int = 0
    saw_answer: bool = False
    """No later try counts."""

    def joined(self, other: "Standing") -> "Standing":
        """With the same puzzle's from another device."""
        best = max(self, other, key=lambda each: (each.percent, -each.hints_for_best))
        first = min(self, other)
        return best._replace(
            begun=first.begun,
            offset=first.offset,
            hints=max(self.hints, other.hints),
            tries=max(self.tries, other.tries),
            saw_answer=self.saw_answer or other.saw_answer,
        )


class DailyResults(Records[dict[str, Standing]]):
    """One for each date, with a standing for each game."""

    PREFIX = "parlor:daily:"
    NOUN = "A day’s puzzle results"

    def parse(self, fields: Fields) -> dict[str, Standing]:
        return shaped_field(fields, "games", dict[str, Standing])

    def dates(self) -> list[str]:
        return sorted({id.partition(":")[0] for id in self._store.ids(self.PREFIX)})

    def of_day(self, date: str) -> dict[str, Standing]:
        return self._readable_at(date)[1]

    def keep(self, date: str, game_id: str, standing: Standing) -> None:
        key, held = self._readable_at(date)
        if held.get(game_id) != standing:
            self._change(key, {"games": held | {game_id: standing}})

    def merge(self, theirs: "DailyResults") -> int:
        """Returns how many were new or better."""
        changed = 0
        for date in theirs.dates():
            for game_id, other in theirs.of_day(date).items():
                mine = self.of_day(date).get(game_id)
                if (both := mine.joined(other) if mine else other) != mine:
                    self.keep(date, game_id, both)
                    changed += 1
        return changed

    def _readable_at(self, date: str) -> tuple[str, dict[str, Standing]]:
        """A damaged one stays, and a new one stands beside it."""
        key, number = self.PREFIX + date, 1
        while key in self._store.texts:
            if not isinstance(found := self._at(key), Damaged):
                return key, found
            key = f"{self.PREFIX}{date}:{(number := number + 1)}"
        return key, {}


Tries = dict[str, tuple[str, ...]]


class PuzzleTries(OneRecord[Tries]):
    """The moves on the table, by puzzle, the latest last."""

    PREFIX = "parlor:tries"
    NOUN = "Your latest tries at puzzles"

    def parse(self, fields: Fields) -> Tries:
        return shaped_field({"moves": {}, **fields}, "moves", Tries)

    def keep(self, puzzle_id: str, moves: tuple[str, ...]) -> None:
        if (held := self.read()).get(puzzle_id, ()) != moves:
            others = [(id, each) for id, each in held.items() if id != puzzle_id]
            latest = [*others, (puzzle_id, moves)] if moves else others
            self.update({"moves": dict(latest[-TRIES_KEPT:])})

    def merge(self, theirs: "PuzzleTries") -> None:
        if theirs.read().keys() - (mine := self.read()).keys():
            self.update({"moves": theirs.read() | mine})
