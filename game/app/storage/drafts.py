"""What is being typed on a page, and how a hand is held, kept with the tab over a reload."""

import json
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.app.effects import Effects, KeepDraft
from game.core.codec import received


class _Kept(NamedTuple):
    link: str = ""
    fields: Mapping[str, str] = MappingProxyType({})
    hands: Mapping[str, str] = MappingProxyType({})
    """The latest table's. They belong to no address, since a table's changes as it opens."""


class Drafts:
    """There is one draft, which belongs to the address that it was typed at."""

    def __init__(self, text: str, effects: Effects) -> None:
        self._effects = effects
        self._link, self._fields, self.hands = received(_Kept, text, len(text)) or _Kept()

    def arrive_at(self, link: str) -> None:
        if link != self._link and self._fields:
            self.keep({})
        self._link = link

    def read(self) -> Mapping[str, str]:
        return self._fields

    def keep(self, fields: Mapping[str, str]) -> None:
        self._fields = dict(fields)
        text = json.dumps([self._link, self._fields, dict(self.hands)])
        self._effects.append(KeepDraft(text if fields or self.hands else ""))

    def keep_hands(self, hands: Mapping[str, str]) -> None:
        if hands and hands != self.hands:
            self.hands = hands
            self.keep(self._fields)
