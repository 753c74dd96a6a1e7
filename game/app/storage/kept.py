"""Every kind of record in one store: this device's, or a backup's."""

from game.app.device import Device, Tab
from game.app.storage.class_record import ClassRecords
from game.app.storage.counted import CountedWords
from game.app.storage.games import PREFIX as GAME_PREFIX
from game.app.storage.games import SavedGames
from game.app.storage.lists import WordLists
from game.app.storage.live_classes import Attendees, ClassRooms
from game.app.storage.pupils import Pupils, Signatures
from game.app.storage.puzzles import DailyResults, PuzzleTries
from game.app.storage.records import Damaged
from game.app.storage.reports import Reports
from game.app.storage.results import Results
from game.app.storage.rooms import Rooms
from game.app.storage.settings import Settings
from game.app.storage.store import Store

ROOM = 5_000_000
"""The characters that a browser stores for a site. Safari may count each twice."""
NEARLY_FULL = 0.8


class Kept:
    def __init__(self, store: Store, tab: Tab, device: Device) -> None:
        self.store = store
        self.settings = Settings(store, bool(device.frame))
        self.counted = CountedWords(store)
        self.results = Results(store)
        self.games = SavedGames(store, self.results, tab)
        self.lists = WordLists(store)
        self.class_record = ClassRecords(store)
        self.rooms = Rooms(store)
        self.pupils = Pupils(store)
        self.signatures = Signatures(store)
        self.reports = Reports(store)
        self.class_rooms = ClassRooms(store)
        self.attendees = Attendees(store)
        self.daily = DailyResults(store)
        self.tries = PuzzleTries(store)
        self._kinds = (
            self.lists,
            self.class_record,
            self.settings,
            self.counted,
            self.results,
            self.rooms,
            self.pupils,
            self.signatures,
            self.reports,
            self.class_rooms,
            self.attendees,
            self.daily,
            self.tries,
        )
        self._room = ROOM // 2 if device.is_safari else ROOM

    def damaged(self) -> list[Damaged]:
        """Apart from games, which are listed among the others."""
        return [each for kind in self._kinds for each in kind.damaged()]

    def unread_keys(self) -> list[str]:
        """Of all that is damaged, or of a kind that this version doesn't know."""
        read = {GAME_PREFIX + each.id for each in self.games.summaries() if each.link}
        read |= {kind.PREFIX + id for kind in self._kinds for id in kind.readable()}
        return [key for key in self.store.texts if key not in read]

    @property
    def is_nearly_full(self) -> bool:
        return self.store.size > NEARLY_FULL * self._room
