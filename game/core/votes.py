"""A vote of the table, in any game. A ballot can be changed until the last is in."""

from typing import NamedTuple

from game.core.errors import IllegalMove
from game.core.messages import msg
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


def vote_moves(ballots: Ballots, seat: int, voters: list[int]) -> list[Move]:
    others = (vote for vote in VOTES if (seat, vote) not in ballots)
    return [vote_move(seat, vote) for vote in others] if _has_a_say(ballots, seat, voters) else []


def cast_ballot(ballots: Ballots, seat: int, vote: str, voters: list[int]) -> Ballots:
    """`voters` have yet to vote."""
    if not _has_a_say(ballots, seat, voters):
        raise IllegalMove(msg("You have no vote just now."))
    if vote not in VOTES:
        raise IllegalMove(msg("A vote is yes, no or abstain."))
    if (seat, vote) in ballots:
        raise IllegalMove(msg("That is your vote already."))
    return tuple({**dict(ballots), seat: vote}.items())


def count_ballots(ballots: Ballots) -> Count:
    votes = [vote for _, vote in ballots]
    return Count(votes.count("yes"), votes.count("no"))


def _has_a_say(ballots: Ballots, seat: int, voters: list[int]) -> bool:
    return seat in voters or seat in dict(ballots)
