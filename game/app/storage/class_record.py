"""A teacher's choices, roll and collected codes."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.app.storage.records import change, fields_of, texts_in
from game.app.storage.store import Store

KEY = "parlor:classroom"
LONGEST_FIELD = 10_000


class ClassField(StrEnum):
    LIST = "list"
    GAME = "game"
    ROLL = "roll"
    TEAMS = "teams"
    MIX = "mix"
    SEED = "seed"
    BOT = "bot"
    HINTS = "hints"
    LOCK = "lock"
    CODES = "codes"


class ClassRecord(NamedTuple):
    list_id: str
    game_id: str
    roll: str
    teams: int
    mix: int
    """The seed that shares the roll out into teams."""
    seed: int | None
    """Of the pupils' deal."""
    bot: str
    hints: bool
    lock: bool
    codes: str
    options: Mapping[tuple[str, str], str]
    """By game and option."""


class ClassRecords:
    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self) -> ClassRecord:
        return read_class_record(self._store.texts.get(KEY, ""))

    def change(self, field: ClassField, value: str) -> None:
        change(self._store, KEY, {field.value: value[:LONGEST_FIELD]})

    def choose_option(self, game_id: str, name: str, value: str) -> None:
        change(self._store, KEY, {f"{game_id} {name}": value})


@lru_cache(maxsize=2)
def read_class_record(text: str) -> ClassRecord:
    fields = texts_in(fields_of(text))
    numbers = {name: int(v) for name, v in fields.items() if re.fullmatch("[0-9]{1,12}", v)}
    by_game = {name.partition(" "): value for name, value in fields.items()}
    return ClassRecord(
        list_id=fields.get(ClassField.LIST, ""),
        game_id=fields.get(ClassField.GAME, ""),
        roll=fields.get(ClassField.ROLL, ""),
        teams=numbers.get(ClassField.TEAMS, 2),
        mix=numbers.get(ClassField.MIX, 0),
        seed=numbers.get(ClassField.SEED),
        bot=fields.get(ClassField.BOT, ""),
        hints=fields.get(ClassField.HINTS) != "off",
        lock=fields.get(ClassField.LOCK) != "off",
        codes=fields.get(ClassField.CODES, ""),
        options={(game, option): value for (game, _, option), value in by_game.items() if option},
    )
