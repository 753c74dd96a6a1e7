"""The saved games."""

import json
from typing import NamedTuple

from game.app.device import Tab
from game.app.links import Link
from game.app.storage.game_record import TableSetup, read_game, write_game
from game.app.storage.results import Result, Results, level_faced
from game.app.storage.store import Store
from game.catalog import find_game
from game.core.errors import ParlorError
from game.core.match import Match
from game.core.saves import is_packed, open_save, packed_save, save_fields
from game.core.seats import people

PREFIX = "parlor:match:"
LEFT_UNPACKED = 5
"""The latest finished games, which may be open in another tab."""
PACKED_AT_A_TIME = 40


class GameSummary(NamedTuple):
    """A saved game as the lobby lists it, read without replaying it."""

    id: str
    link: Link | None = None
    """Opens it. None if it can't be read, and then `progress` says why."""
    names: tuple[str, ...] = ()
    progress: str = ""
    setup: TableSetup = TableSetup()
    saved: int = 0
    finished: bool = False


class SavedGames:
    def __init__(self, store: Store, results: Results, tab: Tab) -> None:
        self._store = store
        self._results = results
        self._tab = tab
        self._summaries: dict[str, tuple[str, GameSummary]] = {}
        """Each with the text that it was read from."""

    def __contains__(self, match_id: str) -> bool:
        return PREFIX + match_id in self._store.texts

    def text_of(self, match_id: str) -> str:
        return self._store.texts[PREFIX + match_id]

    def file_of(self, match_id: str) -> str:
        """Unpacked, if it can be."""
        text = self.text_of(match_id)
        if is_packed(text) and self.summary(match_id).link:
            return json.dumps(save_fields(text), ensure_ascii=False, separators=(",", ":"))
        return text

    def open(self, match_id: str) -> Match:
        text = self.text_of(match_id)
        try:
            return open_save(read_game(text).save, find_game)
        except ParlorError as error:
            self._summaries[match_id] = text, GameSummary(match_id, progress=str(error))
            raise

    def add(self, match: Match, setup: TableSetup) -> str:
        self.pack(PACKED_AT_A_TIME, LEFT_UNPACKED)
        match_id = self._store.new_id(PREFIX)
        self.keep(match_id, match, setup)
        return match_id

    def keep(self, match_id: str, match: Match, setup: TableSetup) -> None:
        self._store.write(PREFIX + match_id, write_game(match, setup, self._tab.now))
        if result := result_of(match, setup, int(self._tab.now)):
            self._results.keep(match_id, result)
        else:
            self._results.withdraw(match_id)  # A teacher may have undone the end.

    def pack(self, most: int | None = None, spared: int = 0) -> bool:
        """Makes room, and returns whether there was any to make."""
        finished = [each for each in self.summaries() if each.finished][spared:]
        packed = 0
        for summary in finished:
            text = self.text_of(summary.id)
            if (
                packed != most
                and not is_packed(text)
                and len(small := packed_save(text)) < len(text)
            ):
                self._store.write(PREFIX + summary.id, small)
                self._summaries[summary.id] = small, summary
                packed += 1
        return packed > 0

    def delete(self, *match_ids: str) -> None:
        self._store.forget(*(PREFIX + each for each in match_ids))

    def summary(self, match_id: str) -> GameSummary:
        text, known = self.text_of(match_id), self._summaries.get(match_id)
        if known is None or known[0] != text:
            known = self._summaries[match_id] = text, _summarised(match_id, text)
        return known[1]

    def summaries(self) -> list[GameSummary]:
        """The latest first."""
        return sorted(map(self.summary, self._store.ids(PREFIX)), key=lambda each: -each.saved)

    def in_progress(self) -> list[GameSummary]:
        return [each for each in self.summaries() if not each.finished]


def result_of(match: Match, setup: TableSetup, saved: int) -> Result | None:
    seats = people(match.seats)
    if not (match.outcome and seats) or setup.role.follows_lesson:
        return None
    won = seats[0] in match.outcome.winners if len(seats) == 1 else None
    tied = len(match.outcome.winners) != 1
    return Result(match.game.id, won, saved, level_faced(match, setup.role), setup.hinted, tied)


def _summarised(match_id: str, text: str) -> GameSummary:
    try:
        save, setup, progress, finished, saved = read_game(text)
        game = find_game(save.game)
        options = game.with_defaults(save.options)
    except ParlorError as error:
        return GameSummary(match_id, progress=str(error))
    players = tuple(seat.player for seat in save.seats)
    link = Link(game, players, options, match=match_id, hints=setup.hints, role=setup.role)
    names = tuple(seat.name for seat in save.seats)
    return GameSummary(match_id, link, names, progress, setup, saved, finished)
