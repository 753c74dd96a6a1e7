"""What a pupil has typed, as the one argument of a move."""

import re
from urllib.parse import quote, unquote

from game.core.errors import IllegalMove
from game.core.messages import msg
from game.core.moves import Move

LONGEST_TRY = 80
NOT_NOW = msg("That can’t be done just now.")
_ESCAPED = re.compile(r"[%\s]")


def typed_move(seat: int, verb: str, typed: str) -> Move:
    escaped = _ESCAPED.sub(lambda found: quote(found[0]), typed[:LONGEST_TRY])
    return Move(seat, verb, (escaped,) if escaped else ())


def typed_in(move: Move) -> str:
    if len(move.args) > 1:
        raise IllegalMove(NOT_NOW)
    return unquote("".join(move.args))


def tidied(typed: str) -> str:
    return " ".join(typed.split())[:LONGEST_TRY]
