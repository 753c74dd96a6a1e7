"""Between the rounds of a game that has them, only the table moves, and only to deal."""

from collections.abc import Sequence

from game.core.errors import IllegalMove
from game.core.events import TypedEvent
from game.core.messages import msg
from game.core.moves import TABLE, Move
from game.core.rules import Plan

DEAL = Move(TABLE, "deal")
SECONDS_BETWEEN_ROUNDS = 6.0


class Dealt(TypedEvent, kind="dealt", reveals=True):
    seat: int
    """Who starts."""
    round: int


def is_next_deal(move: Move, round_over: bool, game_over: bool) -> bool:
    """False for a player's move during a round. Anything else but the next deal is refused."""
    if game_over:
        raise IllegalMove(msg("The game is over."))
    if move.seat != TABLE and not round_over:
        return False
    if move == DEAL and not round_over:
        raise IllegalMove(msg("This round is still being played."))
    if move != DEAL and move.seat == TABLE:
        raise IllegalMove(msg("The table only deals."))
    if move != DEAL:
        raise IllegalMove(msg("The round is over."))
    return True


def deal_unattended(table_moves: Sequence[Move], attended: bool) -> Plan | None:
    if attended or DEAL not in table_moves:
        return None
    return Plan(DEAL, SECONDS_BETWEEN_ROUNDS, msg("Nobody is here to deal."))
