"""A vote of the table, in any game."""

from typing import NamedTuple

from game.core.errors import IllegalMove
from game.core.moves import Move

VOTES = ("yes", "no", "abstain")

Ballots = tuple[tuple[int, str], ...]
"""Each seat that has voted, with its vote."""


class Count(NamedTuple):
    yes: int
    no: int


def yet_to_vote(ballots: Ballots, players: int, barred: int | None = None) -> list[int]:
    done = {barred, *(seat for seat, _ in ballots)}
    return [seat for seat in range(players) if seat not in done]


def vote_move(seat: int, vote: str) -> Move:
    return Move(seat, "vote", (vote,))


def vote_moves(seat: int, voters: list[int]) -> list[Move]:
    return [vote_move(seat, vote) for vote in VOTES if seat in voters]


def cast_ballot(ballots: Ballots, seat: int, vote: str, voters: list[int]) -> Ballots:
    if seat not in voters:
        raise IllegalMove("You have no vote just now.")
    if vote not in VOTES:
        raise IllegalMove("A vote is yes, no or abstain.")
    return (*ballots, (seat, vote))


def count_ballots(ballots: Ballots) -> Count:
    votes = [vote for _, vote in ballots]
    return Count(votes.count("yes"), votes.count("no"))
