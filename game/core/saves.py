"""A match as versioned JSON. A save holds the seed and the moves, and is opened by replay."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.core.codec import parsed
from game.core.errors import BadSave, BadSetup, IllegalMove
from game.core.game import FIRST_RULES, RULES_KEY, Game
from game.core.match import Match
from game.core.packing import pack, unpack
from game.core.seats import Seat

FORMAT = 2
"""The latest. A save that format 1 can hold says that it is in format 1."""
LARGEST_SAVE = 2_000_000
"""In characters or bytes. Ten rounds for eight players take about 30,000."""
MOST_MOVES = 50_000


class Save(NamedTuple):
    game: str
    options: dict[str, str]
    """With the rules version, if it has one, since scripts unpack a save as these seven."""
    seats: tuple[Seat, ...]
    seed: int
    deal: str
    moves: list[str]
    label: dict[str, Any]
    """Notes for whoever lists saves. The game itself never depends on them."""

    @property
    def rules_version(self) -> int:
        return int(self.options.get(RULES_KEY, FIRST_RULES))


def write_save(
    match: Match, label: Mapping[str, Any] | None = None, more: Mapping[str, object] | None = None
) -> str:
    """`more` has fields for whoever hosts the game, which `save_fields` gives back."""
    # A reader of format 1 would skip the version and replay another game, so it must refuse.
    version = {RULES_KEY: match.rules_version} if match.rules_version > FIRST_RULES else {}
    fields = {
        "format": FORMAT if more or version else 1,
        "game": match.game.id,
        **version,
        "options": match.game.stated(match.options),
        "seats": [seat._asdict() for seat in match.seats],
        "seed": match.seed,
        **({"deal": match.deal} if match.deal else {}),
        **(more or {}),
        **({"label": label} if label else {}),
        "moves": match.moves,
    }
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def read_save(text: str | bytes) -> Save:
    """Checks the save's shape, without playing it. Bytes may be UTF-8, -16 or -32."""
    return save_of(save_fields(text))


def save_of(fields: Mapping[str, Any]) -> Save:
    save = Save(
        game=_field(fields, "game", str),
        options=_field(fields, "options", dict),
        seats=tuple(map(_read_seat, _field(fields, "seats", list))),
        seed=_field(fields, "seed", int),
        deal=_field({"deal": "", **fields}, "deal", str),
        moves=_field(fields, "moves", list),
        label=_field({"label": {}, **fields}, "label", dict),
    )
    if len(save.moves) > MOST_MOVES:
        raise BadSave(f"The save has more than {MOST_MOVES:,} moves, which is the limit.")
    for name, values in (("options", save.options.values()), ("moves", save.moves)):
        if not all(isinstance(value, str) for value in values):
            raise BadSave(f"The save is damaged: its “{name}” must all be text.")
    if RULES_KEY in save.options:
        raise BadSave(f"The save is damaged: its “{RULES_KEY}” is no option.")
    version = _field({RULES_KEY: FIRST_RULES, **fields}, RULES_KEY, int)
    if version == FIRST_RULES:
        return save
    return save._replace(options={**save.options, RULES_KEY: str(version)})


def open_save(save: Save, find_game: Callable[[str], Game]) -> Match:
    """Replays the whole save, so a match that comes back has been checked to its last move."""
    try:
        game = find_game(save.game)
        match = Match(game, save.seats, save.options, save.seed, save.deal, save.rules_version)
        match.replay(save.moves)
    except (BadSetup, IllegalMove) as error:
        raise BadSave(f"The save can't be played. {error}") from None
    return match


def packed_save(text: str) -> str:
    """The same save in about a third of the room."""
    return json.dumps({"format": FORMAT, "packed": pack(text)}, separators=(",", ":"))


def is_packed(text: str) -> bool:
    return '"packed":' in text[:30]


def save_fields(text: str | bytes) -> dict[str, Any]:
    fields = _outer_fields(text)
    if "packed" not in fields:
        return fields
    if (whole := unpack(_field(fields, "packed", str), 4 * LARGEST_SAVE)) is None:
        raise BadSave("The save is damaged: its “packed” can’t be unpacked.")
    return _outer_fields(whole)


def _outer_fields(text: str | bytes) -> dict[str, Any]:
    if len(text) > LARGEST_SAVE:
        raise BadSave(f"The save is larger than {LARGEST_SAVE // 10**6} MB, which is the limit.")
    if not text.strip():
        raise BadSave("The save is empty.")
    try:
        fields = parsed(text)
    except (ValueError, RecursionError):
        raise BadSave("This is not a save, or it was cut short: it isn't valid JSON.") from None
    if not isinstance(fields, dict) or type(fields.get("format")) is not int:
        raise BadSave("This is not a Card Parlor save: it has no format number.")
    if fields["format"] > FORMAT:
        raise BadSave("The save comes from a newer Card Parlor. Update to open it.")
    if fields["format"] < 1:
        raise BadSave("The save is damaged: format numbers begin at 1.")
    return fields


def _read_seat(fields: object) -> Seat:
    if not isinstance(fields, dict):
        raise BadSave("The save is damaged: a seat needs a name and a player.")
    return Seat(_field(fields, "name", str), _field(fields, "player", str))


def _field(fields: Mapping[str, Any], name: str, kind: type) -> Any:
    if type(fields.get(name)) is not kind:
        raise BadSave(f"The save is damaged: its “{name}” is missing or of the wrong kind.")
    return fields[name]
