"""What is being typed on a page, and how a hand is held, kept with the tab over a reload."""

import json
from collections.abc import Mapping

from game.app.effects import Effects, KeepDraft
from game.core.codec import parsed


class Drafts:
    """There is one draft, which belongs to the address that it was typed at."""

    def __init__(self, text: str, effects: Effects) -> None:
        self._effects = effects
        self._link = ""
        self._fields: dict[str, str] = {}
        self.hands: Mapping[str, str] = {}
        """The latest table's. They belong to no address, since a table's changes as it opens."""
        try:
            self._link, fields, *hands = parsed(text)
            self._fields, self.hands = _texts(fields), _texts(hands[0] if hands else {})
        except (ValueError, TypeError, AttributeError, RecursionError):
            pass

    def arrive_at(self, link: str) -> None:
        if link != self._link and self._fields:
            self.keep({})
        self._link = link

    def read(self) -> Mapping[str, str]:
        return self._fields

    def keep(self, fields: Mapping[str, str]) -> None:
        self._fields = dict(fields)
        text = json.dumps([self._link, self._fields, self.hands]) if fields or self.hands else ""
        self._effects.append(KeepDraft(text))

    def keep_hands(self, hands: Mapping[str, str]) -> None:
        if hands and hands != self.hands:
            self.hands = hands
            self.keep(self._fields)


def _texts(fields: Mapping[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in fields.items()}
