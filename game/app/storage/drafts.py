"""What is being typed on a page, kept with the tab so that a reload doesn't lose it."""

import json
from collections.abc import Mapping

from game.app.effects import Effects, KeepDraft


class Drafts:
    """There is one draft, which belongs to the address that it was typed at."""

    def __init__(self, text: str, effects: Effects) -> None:
        self._effects = effects
        self._link = ""
        try:
            self._link, fields = json.loads(text)
            self._fields = {name: str(value) for name, value in fields.items()}
        except (ValueError, TypeError, AttributeError, RecursionError):
            self._fields = {}

    def arrive_at(self, link: str) -> None:
        if link != self._link and self._fields:
            self._fields = {}
            self._effects.append(KeepDraft(""))
        self._link = link

    def read(self) -> Mapping[str, str]:
        return self._fields

    def keep(self, fields: Mapping[str, str]) -> None:
        self._fields = dict(fields)
        self._effects.append(KeepDraft(json.dumps([self._link, self._fields])))
