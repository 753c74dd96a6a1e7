"""A teacher's choices, roll and collected codes."""

import json
import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from game.app.storage.records import Fields, OneRecord, texts_in
from game.core.errors import ParlorError
from game.core.shapes import shaped

LONGEST_FIELD = 300_000
"""In characters: about 3,000 rows of a form's export."""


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
    WHOSE = "whose"
    PLACES = "places"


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
    whose: Mapping[str, str]
    """The teacher's answer for each code whose name was unclear."""
    places: Mapping[str, int]
    """Each pupil's team, once it has been used or changed."""


class ClassRecords(OneRecord[ClassRecord]):
    PREFIX = "parlor:classroom"
    NOUN = "The class’s names, codes and choices"

    def parse(self, fields: Fields) -> ClassRecord:
        return _class_record(texts_in(fields, ClassField))

    def change(self, field: ClassField, value: str) -> None:
        if len(value) > LONGEST_FIELD:
            limit = f"{LONGEST_FIELD:,} characters"
            raise ParlorError(f"That is more than {limit}, which is the limit, so it wasn’t kept.")
        self.update({field.value: value})

    def name_code(self, doubt: str, name: str) -> None:
        self.change(ClassField.WHOSE, json.dumps({**self.read().whose, doubt: name}))

    def place(self, places: Mapping[str, int]) -> None:
        self.change(ClassField.PLACES, json.dumps(places) if places else "")

    def choose_option(self, game_id: str, name: str, value: str) -> None:
        self.update({f"{game_id} {name}": value})


def _class_record(fields: dict[str, str]) -> ClassRecord:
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
        whose=shaped(dict[str, str], _json(fields.get(ClassField.WHOSE, ""))) or {},
        places=shaped(dict[str, int], _json(fields.get(ClassField.PLACES, ""))) or {},
    )


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
