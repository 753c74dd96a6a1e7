"""One of each thing that screens share. A screen is never handed this, only its parts."""

from collections.abc import Mapping

from game.app.device import Device, Tab
from game.app.downloads import Downloads
from game.app.effects import Effects
from game.app.new_games import NewGames
from game.app.router import Router
from game.app.storage.class_record import ClassRecords
from game.app.storage.counted import CountedWords
from game.app.storage.games import SavedGames
from game.app.storage.lists import WordLists
from game.app.storage.results import Results
from game.app.storage.settings import Settings
from game.app.storage.store import Store
from game.core.chance import Chance


class Services:
    def __init__(self, stored: Mapping[str, str], entropy: int, device: Device) -> None:
        chance, in_frame = Chance(entropy), bool(device.frame)
        self.device = device
        self.tab = Tab()
        self.effects: Effects = []
        self.router = Router(self.effects, in_frame)
        self.downloads = Downloads(self.effects)
        self.store = Store(stored, self.effects, chance)
        self.settings = Settings(self.store, in_frame)
        self.counted = CountedWords(self.store)
        self.results = Results(self.store)
        self.games = SavedGames(self.store, self.results, self.tab)
        self.lists = WordLists(self.store)
        self.class_record = ClassRecords(self.store)
        self.new_games = NewGames(self.games, self.router, device, chance)
