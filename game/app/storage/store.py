"""A copy of the browser's storage, so that play goes on when the real one is full or blocked."""

from collections.abc import Callable, Collection, Iterable, Mapping
from enum import StrEnum
from itertools import accumulate
from typing import Any, TypeVar

from game.app.effects import Effects, ForgetRoomKeys, Offline
from game.core.chance import Chance

PREFIX = "parlor:"

Value = TypeVar("Value")


class Trouble(StrEnum):
    FULL = "full"
    BLOCKED = "blocked"


class Shelf:
    """Where texts are kept. This one is a plain dict, and a page's is localStorage."""

    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts

    def entries(self) -> Mapping[str, str]:
        return self._texts

    def names(self) -> Collection[str]:
        return self._texts.keys()

    def get(self, key: str) -> str:
        return self._texts.get(key, "")

    def put(self, key: str, text: str) -> Trouble | None:
        self._texts[key] = text
        return None

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)


class Store:
    def __init__(self, shelf: Shelf, effects: Effects, chance: Chance) -> None:
        self.texts = dict(shelf.entries())
        self.unsaved: dict[str, Trouble] = {}
        """The keys whose latest text the browser refused."""
        self.news: list[str] = []
        """Keys that another tab has changed, of which the screens have yet to hear."""
        self.was_refused = False
        """Since room was last made."""
        self._shelf = shelf
        self._held = dict(self.texts)
        """What the shelf had when this tab last looked."""
        self._redos: dict[str, Callable[[], object] | None] = {}
        self._derived: dict[str, dict[object, Any]] = {}
        self._effects = effects
        self._chance = chance
        self._has_asked_to_persist = False

    def write(self, key: str, text: str, redo: Callable[[], object] | None = None) -> bool:
        """Whether it held. It never goes over another tab's text: `redo` merges with that.

        With no `redo` the other tab's stands, and the screen that wrote hears of it.
        """
        self._redos[key] = redo
        if self.refresh(key):
            return redo is not None and key not in self.unsaved
        self._see(key, text)
        if trouble := self._shelf.put(key, text):
            self.unsaved[key], self.was_refused = trouble, True
            return False
        del self._redos[key]
        # A browser may mend half a surrogate pair.
        self._held[key] = text if text.isascii() else self._shelf.get(key)
        return True

    def refresh(self, key: str) -> bool:
        """Whether another tab has changed the key since this one last looked."""
        if (text := self._shelf.get(key)) == self._held.get(key, ""):
            return False
        self._held[key] = text
        self._see(key, text)
        self.news.append(key)
        if redo := self._redos.pop(key, None):
            redo()
        return True

    def refresh_names(self, prefix: str) -> None:
        """Catches up on keys that have come or gone, which is quicker than reading them all."""
        names = {key for key in self._shelf.names() if key.startswith(prefix)}
        for key in sorted(names ^ {prefix + id for id in self.under(prefix)}):
            self.refresh(key)

    def refresh_all(self) -> None:
        """A sleeping tab misses the browser's word of changes."""
        for key in sorted({key for key, _ in self._shelf.entries().items() ^ self._held.items()}):
            self.refresh(key)

    def forget(self, *keys: str) -> None:
        for key in keys:
            self._see(key, "")
            self._held.pop(key, None)
            self._redos.pop(key, None)
            self._shelf.remove(key)
        self.try_again()

    def wipe(self) -> None:
        self.refresh_all()
        self.forget(*self.texts)
        self._effects.append(ForgetRoomKeys())

    def try_again(self) -> None:
        """There may be room now for what was refused."""
        for key in [*self.unsaved]:
            if key in self.unsaved:
                self.write(key, self.texts[key], self._redos.get(key))

    def ask_to_persist(self) -> None:
        """Once there is something that would hurt to lose. The browser may refuse."""
        if not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            self._effects.append(Offline("persist"))

    def size_under(self, prefix: str = PREFIX) -> int:
        """In characters, which is what browsers count."""
        return sum(len(k) + len(text) for k, text in self.texts.items() if k.startswith(prefix))

    def derived(self, prefix: str, make: Callable[[str], Value]) -> Value:
        """`make(prefix)`, which is kept until a text under the prefix changes. A key is one too."""
        made: dict[object, Value] = self.derivations(prefix)
        if make not in made:
            made[make] = make(prefix)
        return made[make]

    def derivations(self, prefix: str) -> dict[object, Any]:
        """All that is kept by `derived`, by what made it."""
        return self._derived.setdefault(prefix, {})

    def under(self, prefix: str) -> Mapping[str, str]:
        """Texts by id."""
        return self.derived(prefix, self._under)

    def _under(self, prefix: str) -> Mapping[str, str]:
        start = len(prefix)
        return {key[start:]: text for key, text in self.texts.items() if key.startswith(prefix)}

    def texts_at(self, keys: Iterable[str]) -> dict[str, str]:
        return {key: self.texts[key] for key in keys if key in self.texts}

    def ids(self, prefix: str) -> list[str]:
        return list(self.under(prefix))

    def new_id(self, prefix: str) -> str:
        while prefix + (new := f"{self._chance.bits():016x}"[:10]) in self.texts:
            pass
        return new

    def free_key(self, key: str) -> str:
        """The key itself, or else the first of `KEY:2`, `KEY:3`… that holds nothing."""
        keys = (key, *(f"{key}:{number}" for number in range(2, len(self.texts) + 3)))
        return next(each for each in keys if each not in self.texts)

    def _see(self, key: str, text: str) -> None:
        self.unsaved.pop(key, None)
        for prefix in accumulate(key):
            self._derived.pop(prefix, None)
        if text:
            self.texts[key] = text
        else:
            self.texts.pop(key, None)
