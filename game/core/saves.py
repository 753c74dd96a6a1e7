"""A match as versioned JSON. A save holds the seed and the moves, and is opened by replay."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from game.core.codec import BadShape, decode, parsed, to_json
from game.core.errors import BadSave, BadSetup, IllegalMove
from game.core.game import FIRST_RULES, Game
from game.core.match import Match
from game.core.messages import msg
from game.core.packing import pack, unpack
from game.core.seats import Seat

FORMAT = 2
"""Format 1 had no rules version and no packing, and is read alike."""
LARGEST_SAVE = 2_000_000
"""In characters or bytes. Ten rounds for eight players take about 30,000."""
MOST_MOVES = 50_000

Part = TypeVar("Part")


class Save(NamedTuple):
    game: str
    options: dict[str, str]
    seats: tuple[Seat, ...]
    seed: int
    moves: list[str]
    deal: str = ""
    rules: int = FIRST_RULES
    """The version that the game was begun under."""
    label: Mapping[str, Any] = MappingProxyType({})
    """Notes for whoever lists saves. The game itself never depends on them."""


class _Packed(NamedTuple):
    packed: str


def write_save(
    match: Match, label: Mapping[str, Any] | None = None, more: Mapping[str, object] | None = None
) -> str:
    """`more` has fields for whoever hosts the game, which `save_fields` gives back."""
    fields = {
        "format": FORMAT,
        "game": match.game.id,
        "rules": match.rules_version,
        "options": match.game.stated(match.options),
        "seats": [seat._asdict() for seat in match.seats],
        "seed": match.seed,
        **({"deal": match.deal} if match.deal else {}),
        **(more or {}),
        **({"label": label} if label else {}),
        "moves": match.moves,
    }
    return to_json(fields)


def read_save(text: str | bytes) -> Save:
    """Checks the save's shape, without playing it. Bytes may be UTF-8, -16 or -32."""
    return save_of(save_fields(text))


def save_of(fields: Mapping[str, Any]) -> Save:
    save = _decoded(Save, fields)
    if len(save.moves) > MOST_MOVES:
        raise BadSave(
            msg("The save has more than {limit} moves, which is the limit.", limit=MOST_MOVES)
        )
    return save


def open_save(save: Save, find_game: Callable[[str], Game]) -> Match:
    """Replays the whole save, so a match that comes back has been checked to its last move."""
    try:
        game = find_game(save.game)
        match = Match(game, save.seats, save.options, save.seed, save.deal, save.rules)
        match.replay(save.moves)
    except (BadSetup, IllegalMove) as error:
        raise BadSave(msg("The save can't be played. {reason}", reason=error.message)) from None
    return match


def packed_save(text: str) -> str:
    """The same save in about a third of the room."""
    return to_json({"format": FORMAT, "packed": pack(text)})


def is_packed(text: str) -> bool:
    return '"packed":' in text[:30]


def save_fields(text: str | bytes) -> dict[str, Any]:
    fields = _outer_fields(text)
    if "packed" not in fields:
        return fields
    if (whole := unpack(_decoded(_Packed, fields).packed, 4 * LARGEST_SAVE)) is None:
        raise BadSave(msg("The save is damaged: its “packed” can’t be unpacked."))
    return _outer_fields(whole)


def _outer_fields(text: str | bytes) -> dict[str, Any]:
    if len(text) > LARGEST_SAVE:
        raise BadSave(
            msg(
                "The save is larger than {limit} MB, which is the limit.",
                limit=LARGEST_SAVE // 10**6,
            )
        )
    if not text.strip():
        raise BadSave(msg("The save is empty."))
    try:
        fields = parsed(text)
    except BadShape:
        raise BadSave(
            msg("This is not a save, or it was cut short: it isn't valid JSON.")
        ) from None
    if not isinstance(fields, dict) or type(fields.get("format")) is not int:
        raise BadSave(msg("This is not a Card Parlor save: it has no format number."))
    if fields["format"] > FORMAT:
        raise BadSave(msg("The save comes from a newer Card Parlor. Update to open it."))
    if fields["format"] < 1:
        raise BadSave(msg("The save is damaged: format numbers begin at 1."))
    return fields


def _decoded(kind: type[Part], fields: Mapping[str, Any]) -> Part:
    try:
        return decode(kind, dict(fields))
    except BadShape as error:
        raise BadSave(
            msg(
                "The save is damaged: its “{field}” is missing or of the wrong kind.",
                field=error.field,
            )
        ) from None
