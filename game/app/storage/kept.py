"""The kinds of record that every page has, in one store: this device's, or a backup's."""

from typing import Any, TypeVar

from game.app.device import Device, Tab
from game.app.storage.backups import LastBackup
from game.app.storage.counted import CountedWords
from game.app.storage.games import PREFIX as GAME_PREFIX
from game.app.storage.games import SavedGames
from game.app.storage.records import Damaged, Records
from game.app.storage.results import Results
from game.app.storage.settings import Settings
from game.app.storage.store import Store, Trouble
from game.live.records import Rooms
from game.puzzles.records import DailyResults, PuzzleResults, PuzzleTries

ROOM = 5_000_000
"""The characters that a browser stores for a site. Safari may count each twice."""
NEARLY_FULL = 0.8

Kind = TypeVar("Kind", bound=Records[Any])


class Kept:
    def __init__(self, store: Store, tab: Tab, device: Device) -> None:
        self.store = store
        self.settings = Settings(store, bool(device.frame))
        self.counted = CountedWords(store)
        self.results = Results(store)
        self.games = SavedGames(store, self.results, tab)
        self.rooms = Rooms(store, self.games)
        self.daily = DailyResults(store)
        self.hand_made = PuzzleResults(store)
        self.tries = PuzzleTries(store)
        self.last_backup = LastBackup(store)
        self._kinds = (
            self.settings,
            self.counted,
            self.results,
            self.rooms,
            self.daily,
            self.hand_made,
            self.tries,
            self.last_backup,
        )
        self.room = ROOM // 2 if device.is_safari else ROOM

    def of(self, kind: type[Kind]) -> Kind:
        return next(each for each in self._kinds if type(each) is kind)

    def damaged(self) -> list[Damaged]:
        """Apart from games, which are listed among the others."""
        return [each for kind in self._kinds for each in kind.damaged()]

    def knows(self, key: str) -> bool:
        """Any other key is a feature's own, or a newer version's."""
        return key.startswith((GAME_PREFIX, *(kind.PREFIX for kind in self._kinds)))

    def readable_keys(self) -> set[str]:
        games = {GAME_PREFIX + each.id for each in self.games.summaries() if each.link}
        return games.union(*(kind.readable_keys() for kind in self._kinds))

    @property
    def is_nearly_full(self) -> bool:
        is_full = Trouble.FULL in self.store.unsaved.values()
        return is_full or self.store.size_under() > NEARLY_FULL * self.room
