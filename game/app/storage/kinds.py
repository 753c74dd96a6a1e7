"""What a kind of record declares of itself. `game.routes` has the one list of kinds."""

from collections import Counter
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from game.app.device import Device, Tab
from game.app.storage.store import Store
from game.core.messages import msg


class Share(NamedTuple):
    """What some kinds are called where room is counted: alone, and within a sentence."""

    title: str
    noun: str


OTHER_THINGS = Share(msg("Other things"), msg("other things"))


class Damaged(NamedTuple):
    key: str
    noun: str
    why: str


class Conflict(NamedTuple):
    """Something that is here and in a backup, and differs."""

    title: str
    noun: str
    mine: str
    theirs: str
    take_theirs: Callable[[], object]
    keep_both: Callable[[], object] | None = None


class Intake:
    """What a backup has brought."""

    def __init__(self, is_one_file: bool) -> None:
        self.is_one_file = is_one_file
        self.added = Counter[str]()
        """By the template that words the number."""
        self.games_advanced = 0
        self.conflicts: list[Conflict] = []


class Kind:
    """All the records whose keys begin with `PREFIX`."""

    PREFIX: ClassVar[str]
    SHARE: ClassVar[Share] = OTHER_THINGS
    IN_BACKUPS: ClassVar[bool] = True
    """Only a kind that every page has may stay out, since a backup never waits for code."""
    ADDED: ClassVar[str] = ""
    """A template for the `{number}` that a backup has brought. With none they go unmentioned."""

    def __init__(self, cabinet: "Cabinet") -> None:
        self._cabinet = cabinet
        self._store = cabinet.store

    def readable_keys(self) -> set[str]:
        raise NotImplementedError

    def damaged(self) -> list[Damaged]:
        return []

    def migrate(self) -> None:
        """Converts whatever is stored in an older form."""

    def take_in(self, theirs: Self) -> int:
        """Merges a backup's. Returns how many told anything new."""
        return 0

    def bring_in(self, theirs: Self, intake: Intake) -> None:
        """A kind overrides this if it has more to report than a number."""
        intake.added[self.ADDED] += self.take_in(theirs)


SomeKind = TypeVar("SomeKind", bound=Kind)


class Cabinet:
    """One of each kind over one store: this device's, or a backup's."""

    def __init__(self, store: Store, tab: Tab, device: Device) -> None:
        self.store = store
        self.tab = tab
        self.device = device
        self._kinds: dict[type, Any] = {}

    def of(self, kind: type[SomeKind]) -> SomeKind:
        if kind not in self._kinds:
            self._kinds[kind] = kind(self)
        found: SomeKind = self._kinds[kind]
        return found
