"""A move, and its one written form: `2 lay 5/7 community`, `1+3 catch 2 uffda`, `table deal`."""

from typing import NamedTuple

from game.core.errors import IllegalMove, quoted
from game.core.messages import msg

TABLE = -1
"""The seat of the moves that are no one player's, such as a deal or a time-out."""

LONGEST_MOVE = 400

_SEATS = {str(seat): seat for seat in range(10)}


class Move(NamedTuple):
    seat: int
    verb: str
    args: tuple[str, ...] = ()
    tied: tuple[int, ...] = ()
    """Other seats that made the same call at the same moment."""

    def __str__(self) -> str:
        seat, verb, args, tied = self
        who = "table" if seat == TABLE else "+".join(map(str, self.seats)) if tied else seat
        return f"{who} {verb} {' '.join(args)}" if args else f"{who} {verb}"

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.seat, *self.tied)


def parse_move(text: str) -> Move:
    if len(text) > LONGEST_MOVE:
        raise IllegalMove(msg("A move can be at most {limit} characters long.", limit=LONGEST_MOVE))
    parts = text.split()
    if len(parts) < 2:
        raise IllegalMove(
            msg("{text} is not a move: it needs a seat and an action.", text=quoted(text))
        )
    who, verb, *args = parts
    if who == "table":
        return Move(TABLE, verb, tuple(args))
    seats = [_SEATS.get(seat, TABLE) for seat in who.split("+")]
    if TABLE in seats or len(set(seats)) < len(seats):
        raise IllegalMove(
            msg("{text} is not a move: {who} is not a seat.", text=quoted(text), who=quoted(who))
        )
    return Move(seats[0], verb, tuple(args), tuple(seats[1:]))
