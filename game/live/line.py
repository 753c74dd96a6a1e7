"""The host's end of the line to one guest: what they have, and how far away they are."""

from collections import deque

from game.live.wire import SECONDS_BETWEEN_BEATS, Ask, Note

DELAYS_KEPT = 5
LONGEST_LAG = 1.0
JITTER = 1.2
NOTES_A_SECOND, NOTES_AT_ONCE = 20, 60


class GuestLine:
    """It outlasts a reload of their page, which is therefore no way to flood."""

    def __init__(self, peer: str, note: Note, now: float) -> None:
        self.peer = peer
        self.note = note
        """The furthest on that they have sent."""
        self.last_heard = now
        self.answered = 0
        self.version = 0
        self.state: object = None
        """What the latest version of their news was made from."""
        self.is_owed = True
        """Whether nothing has been sent since their last note."""
        self._sent: deque[tuple[int, float]] = deque(maxlen=64)
        self._delays: deque[float] = deque(maxlen=DELAYS_KEPT)
        self._allowance: float = NOTES_AT_ONCE

    def is_flooding(self, now: float) -> bool:
        earned = (now - self.last_heard) * NOTES_A_SECOND
        self._allowance, self.last_heard = min(self._allowance + earned, NOTES_AT_ONCE), now
        if self._allowance < 1:
            return True
        self._allowance -= 1
        return False

    def hear(self, note: Note, now: float) -> None:
        self.is_owed = True
        if note.visit != self.note.visit:
            self.note, self.answered, self.state = note, 0, None
        elif note.heard >= self.note.heard:
            self.note = note
        if note.heard and (sent := dict(self._sent).get(note.heard)) is not None:
            self._delays.append(max(0.0, now - sent - max(0.0, note.held)))

    def take_asks(self) -> list[Ask]:
        """Those that are new, in order. The guest repeats them until they have been taken."""
        asks = [ask for ask in self.note.asks if ask.number > self.answered]
        for ask in asks:
            self.answered = max(self.answered, ask.number)
        return asks

    def record_dispatch(self, number: int, now: float) -> None:
        self._sent.append((number, now))
        self.is_owed = False

    @property
    def delay(self) -> float:
        """There and back, as it usually is."""
        return sorted(self._delays)[len(self._delays) // 2] if self._delays else 0.0

    @property
    def most_lag(self) -> float:
        return min(self.delay * JITTER, LONGEST_LAG)

    def lag_of(self, ask: Ask) -> float:
        """A guest's word for it is taken only within the delay that has been measured."""
        latest = self._delays[-1] if self._delays else 0.0
        return min(latest + max(0.0, ask.age), self.most_lag)

    @property
    def is_behind(self) -> bool:
        return self.note.version != self.version

    def next_send(self, is_away: bool) -> float:
        last = self._sent[-1][1] if self._sent else -SECONDS_BETWEEN_BEATS
        soon = min(0.4 + 1.5 * self.delay, SECONDS_BETWEEN_BEATS)
        return last + (soon if self.is_behind and not is_away else SECONDS_BETWEEN_BEATS)
