"""A copy of the browser's storage, so that play goes on when the real one is full or blocked."""

from collections.abc import Mapping
from enum import StrEnum

from game.app.effects import Effects, Forget, ForgetRoomKeys, Write
from game.core.chance import Chance

PREFIX = "parlor:"


class Trouble(StrEnum):
    FULL = "full"
    BLOCKED = "blocked"


class Store:
    def __init__(self, stored: Mapping[str, str], effects: Effects, chance: Chance) -> None:
        self.texts = dict(stored)
        self.unsaved: dict[str, Trouble] = {}
        """The keys whose latest text the browser refused."""
        self._kinds: dict[str, dict[str, str]] = {}
        self._effects = effects
        self._chance = chance

    def write(self, key: str, text: str) -> None:
        self.note(key, text)
        self._effects.append(Write(key, text))

    def forget(self, *keys: str) -> None:
        for key in keys:
            self.note(key, "")
            self._effects.append(Forget(key))
        self.try_again()

    def wipe(self) -> None:
        self.forget(*self.texts)
        self._effects.append(ForgetRoomKeys())

    def try_again(self) -> None:
        """There may be room now for what was refused."""
        for key in [*self.unsaved]:
            self.write(key, self.texts[key])

    def note(self, key: str, text: str) -> None:
        """Storage now holds this text under the key, or nothing if it is empty."""
        self.unsaved.pop(key, None)
        self._kinds = {
            prefix: at for prefix, at in self._kinds.items() if not key.startswith(prefix)
        }
        if text:
            self.texts[key] = text
        else:
            self.texts.pop(key, None)

    @property
    def size(self) -> int:
        """In characters, which is what browsers count."""
        return sum(map(len, self.texts)) + sum(map(len, self.texts.values()))

    def under(self, prefix: str) -> Mapping[str, str]:
        """Texts by id. It stays the same object until one of them changes."""
        if prefix not in self._kinds:
            start = len(prefix)
            self._kinds[prefix] = {
                key[start:]: text for key, text in self.texts.items() if key.startswith(prefix)
            }
        return self._kinds[prefix]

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
