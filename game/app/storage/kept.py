"""All that is stored: on this device, or in a backup."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from game.app.device import Device, Tab
from game.app.storage.backups import LastBackup
from game.app.storage.counted import CountedWords
from game.app.storage.games import SavedGames
from game.app.storage.kinds import OTHER_THINGS, Cabinet, Kind, Share
from game.app.storage.results import Results
from game.app.storage.settings import KeptSettings
from game.app.storage.store import Store, Trouble

ROOM = 5_000_000
"""The characters that a browser stores for a site. Safari may count each twice."""
NEARLY_FULL = 0.8

ListKinds = Callable[[bool], Sequence[type[Kind]]]
"""Lists every kind, which may raise NotFetched, or else only those that every page has."""


class Kept(Cabinet):
    def __init__(self, store: Store, tab: Tab, device: Device, list_kinds: ListKinds) -> None:
        super().__init__(store, tab, device)
        self.list_kinds = list_kinds
        self.settings = self.of(KeptSettings)
        self.counted = self.of(CountedWords)
        self.results = self.of(Results)
        self.games = self.of(SavedGames)
        self.last_backup = self.of(LastBackup)
        self.room = ROOM // 2 if device.is_safari else ROOM

    def kinds(self, every: bool = False) -> list[Kind]:
        return [self.of(kind) for kind in self.list_kinds(every)]

    def kinds_for(self, keys: Iterable[str]) -> list[Kind]:
        """No code is fetched unless one of the keys may need it."""
        prefixes = tuple(kind.PREFIX for kind in self.kinds())
        return self.kinds(every=not all(key.startswith(prefixes) for key in keys))

    def migrate(self) -> None:
        for kind in self.kinds(every=True):
            kind.migrate()

    def for_backup(self) -> dict[str, str]:
        only_here = tuple(kind.PREFIX for kind in self.kinds() if not kind.IN_BACKUPS)
        return {k: text for k, text in self.store.texts.items() if not k.startswith(only_here)}

    def usage(self, kinds: Iterable[Kind]) -> list[tuple[Share, int]]:
        """Each share that takes any room, as a percentage of what is stored. The largest first."""
        whole, sizes = self.store.size_under(), Counter[Share]()
        for kind in kinds:
            sizes[kind.SHARE] += self.store.size_under(kind.PREFIX)
        sizes[OTHER_THINGS] += whole - sizes.total()
        return [(share, round(100 * size / whole)) for share, size in sizes.most_common() if size]

    @property
    def is_nearly_full(self) -> bool:
        is_full = Trouble.FULL in self.store.unsaved.values()
        return is_full or self.store.size_under() > NEARLY_FULL * self.room
