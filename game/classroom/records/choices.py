"""A teacher's choices, and the codes that they have collected."""

import json
import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from game.app.storage.records import Fields, OneRecord, record_text, texts_in
from game.core.codec import decode_or_none, parsed
from game.core.errors import ParlorError

LONGEST_FIELD = 300_000
"""In characters: about 3,000 rows of a form's export."""
OLD_FIELDS = ("roll", "mix", "places", "seed", "practice lesson")
"""From when there was one class and one link. `upgrade` converts them."""


class Choice(StrEnum):
    CLASS = "class"
    LIST = "list"
    GAME = "game"
    TEAMS = "teams"
    BOT = "bot"
    HINTS = "hints"
    LOCK = "lock"
    CODES = "codes"
    WHOSE = "whose"


class Choices(NamedTuple):
    class_id: str
    list_id: str
    game_id: str
    teams: int
    """For a class that has no number of its own."""
    bot: str
    hints: bool
    lock: bool
    codes: str
    options: Mapping[tuple[str, str], str]
    """By game and option."""
    whose: Mapping[str, str]
    """The teacher's answer for each code whose name was unclear."""


class TeacherChoices(OneRecord[Choices]):
    PREFIX = "parlor:classroom"
    NOUN = "The teacher’s choices and codes"

    def parse(self, fields: Fields) -> Choices:
        return _choices(texts_in(fields, (*Choice, *OLD_FIELDS)))

    def change(self, field: Choice, value: str) -> None:
        check_length(value)
        self.update({field.value: value})

    def name_code(self, doubt: str, name: str) -> None:
        self.change(Choice.WHOSE, json.dumps({**self.read().whose, doubt: name}))

    def choose_option(self, game_id: str, name: str, value: str) -> None:
        self.update({f"{game_id} {name}": value})

    def drop_old_fields(self) -> None:
        fields = self.fields()
        if fields.keys() & OLD_FIELDS:
            newer = {name: value for name, value in fields.items() if name not in OLD_FIELDS}
            self._store.write(self.key, record_text(newer))


def check_length(value: str) -> None:
    if len(value) > LONGEST_FIELD:
        limit = f"{LONGEST_FIELD:,} characters"
        raise ParlorError(f"That is more than {limit}, which is the limit, so it wasn’t kept.")


def number_in(fields: Mapping[str, str], name: str, default: int) -> int:
    return int(text) if re.fullmatch("[0-9]{1,12}", text := fields.get(name, "")) else default


def json_in(fields: Mapping[str, str], name: str) -> object:
    try:
        return parsed(fields.get(name, ""))
    except (ValueError, RecursionError):
        return None


def _choices(fields: dict[str, str]) -> Choices:
    by_game = {name.partition(" "): v for name, v in fields.items() if name not in OLD_FIELDS}
    return Choices(
        class_id=fields.get(Choice.CLASS, ""),
        list_id=fields.get(Choice.LIST, ""),
        game_id=fields.get(Choice.GAME, ""),
        teams=number_in(fields, Choice.TEAMS, 2),
        bot=fields.get(Choice.BOT, ""),
        hints=fields.get(Choice.HINTS) != "off",
        lock=fields.get(Choice.LOCK) != "off",
        codes=fields.get(Choice.CODES, ""),
        options={(game, option): value for (game, _, option), value in by_game.items() if option},
        whose=decode_or_none(dict[str, str], json_in(fields, Choice.WHOSE)) or {},
    )
