"""Calls that are held back for a moment, in case others tie with them or were made sooner."""

from typing import NamedTuple

from game.core.moves import Move

TIE_SECONDS = 0.25
HAIR = 1e-6
"""Rounding must not leave a move this little short of due."""


class TimedCall(NamedTuple):
    time: float
    """When it was made, which for another device is before it arrived."""
    call: Move
    by_person: bool


class Race:
    def __init__(self, first: TimedCall, length: float) -> None:
        self._entries = [first]
        self._length = length

    @property
    def closes(self) -> float:
        return min(self._entries).time + self._length

    def enter(self, entry: TimedCall) -> None:
        if all(each.call != entry.call for each in self._entries):
            self._entries.append(entry)

    def result(self, may_tie: bool) -> tuple[Move, list[Move]]:
        """The first call with any that tied with it, and then the calls of the other people."""
        first, *others = sorted(self._entries)
        tied = [
            each
            for each in others
            if may_tie
            and same_call(each.call, first.call)
            and each.time <= first.time + TIE_SECONDS + HAIR
        ]
        seat, *more = sorted({seat for each in (first, *tied) for seat in each.call.seats})
        later = [each.call for each in others if each.by_person and each not in tied]
        return first.call._replace(seat=seat, tied=tuple(more)), later

    @property
    def leader(self) -> Move:
        return min(self._entries).call


def same_call(one: Move, other: Move) -> bool:
    return (one.verb, one.args) == (other.verb, other.args)
