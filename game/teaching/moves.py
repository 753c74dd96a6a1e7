"""The teacher's moves, which every classroom game takes at any time."""

from game.core.errors import IllegalMove
from game.core.events import TypedEvent
from game.core.messages import msg
from game.core.moves import TABLE, Move

END = Move(TABLE, "end")
"""When time is up."""
STOP = Move(TABLE, "stop")
"""When the teacher says so."""
ENDED = msg("Time is up, so the lead wins.")
STOPPED = msg("The teacher ended the game, so the lead wins.")
ENDED_UNWON = msg("Time is up, and nobody has scored.")
STOPPED_UNWON = msg("The teacher ended the game, and nobody has scored.")
LARGEST_CORRECTION = 999


class Corrected(TypedEvent, kind="corrected"):
    seat: int
    points: int


def corrected(name: str, points: int) -> str:
    return msg("The teacher corrected {who:whose} score by {points:+}.", who=name, points=points)


def correction(seat: int, points: int) -> Move:
    return Move(TABLE, "score", (str(seat), f"{points:+}"))


def is_correction(move: Move) -> bool:
    return (move.seat, move.verb) == (TABLE, "score")


def read_correction(move: Move, players: int) -> tuple[int, int]:
    seat, points = (*move.args, "", "")[:2]
    digits = points.lstrip("+-")
    readable = digits.isascii() and digits.isdigit() and len(points) - len(digits) < 2
    if len(move.args) != 2 or not readable or not 0 < int(digits) <= LARGEST_CORRECTION:
        raise IllegalMove(
            msg("A correction is a seat, and up to {limit} points.", limit=LARGEST_CORRECTION)
        )
    return read_seat(seat, players), int(points)


def read_seat(text: str, players: int) -> int:
    if text not in map(str, range(players)):
        raise IllegalMove(msg("There is no such seat at this table."))
    return int(text)
