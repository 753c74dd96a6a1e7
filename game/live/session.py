"""Both ends of a room, whatever it carries: who may come in, who is here, and their news."""

import math
import os
from collections.abc import Callable, Iterable
from itertools import chain, count
from types import UnionType
from typing import Generic, NamedTuple, TypeVar

from game.core.codec import BadShape, decode, decode_or_none, received, to_json
from game.core.match import SEED_LIMIT
from game.core.names import is_reader
from game.core.races import HAIR
from game.core.seats import numbered_names
from game.live.line import GuestLine
from game.live.wire import MOST_ASKS, Admission, Ask, Dispatch, Note, Presence, Purpose, WrongPage

LONGEST_DISPATCH = 1_000_000
SECONDS_OF_SILENCE = 5.0
SECONDS_TO_POOR, POOR_DELAY = 4.0, 0.8
SECONDS_ASLEEP = 4.0
"""A longer gap means that the page was frozen, and no clock counts it."""

Line = TypeVar("Line", bound=GuestLine)
Send = Callable[[str, str], None]
Check = Callable[[str], bool]


def secret_number() -> int:
    """One that nobody can work out, unlike those of `Chance`. It may be any seed but nought."""
    return int.from_bytes(os.urandom(16)) % (SEED_LIMIT - 1) + 1


class Cargo(NamedTuple, Generic[Line]):
    """What a session carries: a table, a class, or slips. The defaults suit a crowd."""

    purpose: Purpose
    about: type
    """The tagged type of what a guest says of themselves."""
    asked: type | UnionType
    line: type[Line]
    longest_note: int
    most_at_the_door: int = 256
    seconds_to_away: float = 10.0
    is_polled: bool = True
    """Whether news is repeated only in answer to a note, so that a crowd needn't confirm it."""
    name_key: Callable[[str], str] = str
    """Names with the same key count as one."""


class Session(Generic[Line]):
    """The host's end. It is told the time. Its members are the devices that have a place."""

    def __init__(self, cargo: Cargo[Line], send: Send, is_member: Check, doubts: Check) -> None:
        self.opening = secret_number()
        self.lines: dict[str, Line] = {}
        self.is_locked = False
        self.removed: tuple[str, ...] = ()
        self.doubts = doubts
        """Whether a name needs the host's yes before others see it."""
        self.now = math.inf
        self.clock = 0.0
        """Seconds that the page has been awake."""
        self._cargo = cargo
        self._send = send
        self._is_member = is_member
        self._numbers = count(self.opening)
        """For dispatches and versions, so that none is taken for one from an earlier load."""

    def tell_time(self, now: float, counts: bool = True) -> float:
        """Returns the seconds that have been counted. Strangers who have gone are forgotten."""
        gap, self.now = now - self.now, now
        passed = gap if counts and 0 < gap < SECONDS_ASLEEP else 0
        self.clock += passed
        last_here = self.clock - self._cargo.seconds_to_away
        for peer in [peer for peer, line in self.lines.items() if line.last_heard < last_here]:
            if not self._is_member(peer):
                del self.lines[peer]
        return passed

    def admission(self, peer: str, has_space: bool) -> Admission:
        """`WAITING` if nothing keeps a newcomer from being given a place."""
        if self._is_member(peer):
            return Admission.SEATED
        if peer in self.removed:
            return Admission.REMOVED
        if self.is_locked:
            return Admission.LOCKED
        return Admission.WAITING if has_space else Admission.FULL

    def turn_away(self, peer: str) -> None:
        self.removed += (peer,)

    def free_name(self, name: str, others: Iterable[str]) -> str:
        """A second Sam is “Sam 2”, and nobody is plain “You”."""
        key = self._cargo.name_key
        taken, names = set(map(key, others)), chain([name], numbered_names(name))
        return next(each for each in names if key(each) not in taken and not is_reader(each))

    def silence(self, peer: str) -> float:
        """Seconds since they were heard from, or since the page was loaded."""
        return self.clock - (self.lines[peer].last_heard if peer in self.lines else 0)

    def is_away(self, peer: str) -> bool:
        return self.silence(peer) > self._cargo.seconds_to_away

    def presence(self, peer: str) -> Presence:
        if self.is_away(peer):
            return Presence.AWAY
        line = self.lines.get(peer)
        is_poor = not line or self.silence(peer) > SECONDS_TO_POOR or line.delay > POOR_DELAY
        return Presence.POOR if is_poor else Presence.HERE

    def receive(self, peer: str, text: str) -> Line | None:
        """Returns their line, if it was a note that can be taken."""
        line = self.lines.get(peer)
        is_refused = line.is_flooding(self.clock) if line else self._is_crowded_out(peer)
        if is_refused or not (note := self._read(peer, text)):
            return None
        if line is None:
            line = self.lines[peer] = self._cargo.line(peer, note, self.clock)
        line.hear(note, self.clock)
        return line

    def tell(
        self, line: Line, state: object, news: Callable[[], str], seconds: float | None = None
    ) -> None:
        """Sends whatever is new or overdue. `state` changes whenever the JSON of `news` should."""
        is_new, is_away = state != line.state, self.is_away(line.peer)
        if is_new:
            line.state, line.version = state, next(self._numbers)
        if (is_away or not is_new) and self._next_send(line) > self.clock + HAIR:
            return
        line.record_dispatch(number := next(self._numbers), self.clock)
        visit, told = line.note.visit, news() if line.is_behind and not is_away else "null"
        dispatch = Dispatch(visit, line.answered, line.version, None, seconds, self.opening, number)
        self._send(line.peer, dispatch.with_news(told))

    def seconds_to_next_send(self) -> float:
        soonest = min(map(self._next_send, self.lines.values()), default=math.inf)
        return max(0.0, soonest - self.clock)

    def _next_send(self, line: Line) -> float:
        if self._cargo.is_polled:
            return self.clock if line.is_owed else math.inf
        return line.next_send(self.is_away(line.peer))

    def _is_crowded_out(self, peer: str) -> bool:
        strangers = sum(not self._is_member(each) for each in self.lines)
        return strangers >= self._cargo.most_at_the_door and not self._is_member(peer)

    def _read(self, peer: str, text: str) -> Note | None:
        cargo = self._cargo
        note = received(Note, text, cargo.longest_note)
        if note is None or len(note.asks) > MOST_ASKS:
            return None
        if (about := decode_or_none(cargo.about, note.about)) is None:
            self._send(peer, to_json(WrongPage(cargo.purpose)))
            return None
        visit, _, version, asks, opening, heard, held = note
        if opening not in (0, self.opening):
            asks, heard = (), 0
        try:
            asks = tuple(Ask(number, decode(cargo.asked, what), age) for number, what, age in asks)
        except BadShape:
            return None
        return Note(visit, about, version, asks, opening, heard, held)


class Caller:
    """A guest's end of a session."""

    purpose: Purpose
    """What the room is for, as far as is known."""

    def __init__(self, now: float, send: Callable[[str], None]) -> None:
        self._send, self._visit, self._version = send, secret_number(), 0
        self._now = self._heard_at = self._sent_at = now

    @property
    def is_host_silent(self) -> bool:
        return self._now - self._heard_at > SECONDS_OF_SILENCE

    def _dispatch_in(self, text: str) -> Dispatch | None:
        """If it is one for this load of the page."""
        told: Dispatch | WrongPage | None = received(Dispatch | WrongPage, text, LONGEST_DISPATCH)
        if isinstance(told, WrongPage):
            self.purpose = told.purpose
        return told if isinstance(told, Dispatch) and told.visit == self._visit else None
