"""One person's progress with one puzzle: their best, their hints, and the try on the table."""

from collections.abc import Sequence
from zlib import crc32

from game.app.device import Tab
from game.core.puzzles import Mark
from game.puzzles.daily.days import day_at, written
from game.puzzles.daily.ranks import percent_of
from game.puzzles.daily.streaks import streak
from game.puzzles.links import PuzzleLink, write_fields
from game.puzzles.records import (
    DailyResults,
    PuzzleResults,
    PuzzleTries,
    Standing,
    Try,
    added_up,
    collects,
)


class Progress:
    def __init__(
        self,
        link: PuzzleLink,
        daily: DailyResults,
        hand_made: PuzzleResults,
        tries: PuzzleTries,
        tab: Tab,
    ) -> None:
        self._game_id = link.game.id
        self._daily = daily
        self._results = hand_made if link.day is None else daily
        self._tries = tries
        self._tab = tab
        self.is_preview = link.day is not None and link.day > self.today and not self._held(link)
        """Of a day to come, which counts only once it has."""
        self.collects = collects(link.game.id)
        own = f"{crc32(write_fields(link.position).encode()):08x}"
        self._name = own if link.day is None else written(link.day)
        self._id = f"{link.game.id} {self._name}"
        self._counts_for_streak = link.day is not None and not self.is_preview
        self._previewed = Try()
        self._standing = Standing(int(tab.wall_time), round(tab.local_time - tab.wall_time))
        if link.day == self.today:
            self._keep(self.standing)  # So that it counts for today, whenever it is finished.

    @property
    def today(self) -> int:
        return day_at(self._tab.local_time)

    @property
    def standing(self) -> Standing:
        """Another tab may have improved it."""
        held = None if self.is_preview else self._results.get(self._name)
        return (held or {}).get(self._game_id, self._standing)

    @property
    def streak(self) -> int:
        return (
            streak(self._daily, self.today, self._tab.wall_time) if self._counts_for_streak else 0
        )

    @property
    def moves(self) -> tuple[str, ...]:
        return self._try.moves

    @property
    def may_undo_restart(self) -> bool:
        return bool(self._try.cleared) and not self._try.moves

    def standings_of(self, day: int) -> dict[str, Standing]:
        return self._daily.of_day(written(day))

    def note_try(self, moves: Sequence[str], mark: Mark, is_new: bool) -> None:
        self._keep_try(self._try._replace(moves=tuple(moves)))
        if not (standing := self.standing).saw_answer:
            self._keep(standing._replace(tries=standing.tries + is_new))
        self.note_mark(mark)

    def restart(self) -> None:
        """Answers that were found add up, so that no second restart loses the first's."""
        moves, cleared, _ = self._try
        self._keep_try(Try((), added_up(cleared, moves) if self.collects else moves or cleared))

    def undo_restart(self) -> None:
        self._keep_try(Try(self._try.cleared))

    def note_mark(self, mark: Mark) -> None:
        standing, percent = self.standing, percent_of(mark.share)
        if percent > standing.percent and not standing.saw_answer:
            best = standing._replace(percent=percent, text=mark.text, hints_for_best=standing.hints)
            self._keep(best)

    def note_hint(self, moves: Sequence[str]) -> None:
        """It counts once for the position that these moves lead to."""
        standing, position = self.standing, crc32("\n".join(moves).encode())
        if not (standing.saw_answer or position in standing.hinted):
            hinted = tuple(sorted((*standing.hinted, position)))
            self._keep(standing._replace(hints=standing.hints + 1, hinted=hinted))

    def note_answer_seen(self) -> None:
        self._keep(self.standing._replace(saw_answer=True))

    def _held(self, link: PuzzleLink) -> bool:
        """After a flight west, a day that was begun may be tomorrow."""
        return link.day is not None and self._game_id in self.standings_of(link.day)

    def _keep(self, standing: Standing) -> None:
        self._standing = standing
        if not self.is_preview:
            self._results.keep(self._name, self._game_id, standing)

    @property
    def _try(self) -> Try:
        return self._previewed if self.is_preview else self._tries.at(self._id)

    def _keep_try(self, new: Try) -> None:
        if self.is_preview:
            self._previewed = new
        else:
            self._tries.keep(self._id, new, self._tab.wall_time)
