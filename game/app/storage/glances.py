"""Enough of a saved game to sort it and find it, read from the fields ahead of its moves."""

from typing import NamedTuple

from game.app.storage.game_record import LATEST_TIME
from game.core.codec import parsed
from game.core.packing import unpack_start
from game.core.saves import FORMAT, LARGEST_SAVE

_PACKED = f'{{"format":{FORMAT},"packed":"'
_MOVES = ',"moves":['
"""No JSON string can hold this, since its quotes would be escaped."""
_USUAL_HEAD = 900


class Glance(NamedTuple):
    id: str
    game: str = ""
    origin: str = ""
    saved: int = 0
    finished: bool = False
    role: str = ""


def glance_at(match_id: str, text: str) -> Glance | None:
    """None unless it begins and ends as the page writes a game. The rest goes unchecked."""
    try:
        fields = parsed(_head(text))
        label, game = fields["label"], fields["game"]
        origin, saved, finished = label["origin"], label["saved"], label["finished"]
        if fields["format"] in (1, FORMAT) and type(saved) is int and 0 < saved < LATEST_TIME:
            role = str(fields.get("role", label.get("role", "")))
            return Glance(match_id, str(game), str(origin), saved, finished is True, role)
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    return None


def _head(text: str) -> str:
    """The save without its moves, or else nothing."""
    if text.startswith(_PACKED) and text.endswith('"}'):
        field = text[len(_PACKED) : -2]
        start = unpack_start(field, _USUAL_HEAD)
        if _MOVES.encode() not in start:  # A class's list makes a long one.
            start = unpack_start(field, LARGEST_SAVE)
        text = start.decode(errors="replace")
    elif not text.endswith("]}"):
        return ""
    end = text.find(_MOVES)
    return text[:end] + "}" if end > 0 else ""
