"""A copy of the browser's storage, so that play goes on when the real one is full or blocked."""

from collections.abc import Mapping

from game.app.effects import Effects, Forget, Write
from game.core.chance import Chance

PREFIX = "parlor:"


class Store:
    def __init__(self, stored: Mapping[str, str], effects: Effects, chance: Chance) -> None:
        self.texts = dict(stored)
        self._effects = effects
        self._chance = chance

    def write(self, key: str, text: str) -> None:
        self.note(key, text)
        self._effects.append(Write(key, text))

    def forget(self, *keys: str) -> None:
        for key in keys:
            self.note(key, "")
            self._effects.append(Forget(key))

    def note(self, key: str, text: str) -> None:
        """Storage now holds this text under the key, or nothing if it is empty."""
        if text:
            self.texts[key] = text
        else:
            self.texts.pop(key, None)

    def ids(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self.texts if key.startswith(prefix)]

    def new_id(self, prefix: str) -> str:
        while prefix + (new := f"{self._chance.bits():016x}"[:10]) in self.texts:
            pass
        return new
