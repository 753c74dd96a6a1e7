"""The host's end of the line to one guest: what they have, and how far away they are."""

from collections import deque

from game.live.messages import SECONDS_BETWEEN_BEATS, Ask, Beat, Report

DELAYS_KEPT = 5
LONGEST_LAG = 1.0
JITTER = 1.2
REPORTS_A_SECOND, REPORTS_AT_ONCE = 20, 60


class Line:
    def __init__(self, report: Report, now: float, earlier: "Line | None" = None) -> None:
        """`earlier` is the same guest's line before a reload, which is no way to flood."""
        self.report = report
        """The furthest on that they have sent."""
        self.last_heard = now
        self.answered = 0
        self.version = 0
        self.state: object = None
        """What the latest version was made from."""
        self.refusal = ""
        self.refusals = 0
        self.window_at_call: str | None = None
        self._sent: deque[tuple[int, float]] = deque(maxlen=64)
        self._delays: deque[float] = deque(maxlen=DELAYS_KEPT)
        self._allowance: float = earlier._allowance if earlier else REPORTS_AT_ONCE

    def is_flooding(self, now: float) -> bool:
        earned = (now - self.last_heard) * REPORTS_A_SECOND
        self._allowance, self.last_heard = min(self._allowance + earned, REPORTS_AT_ONCE), now
        if self._allowance < 1:
            return True
        self._allowance -= 1
        return False

    def hear(self, report: Report, now: float) -> list[Ask]:
        """Returns the requests that are new, in order."""
        if report.heard >= self.report.heard:
            self.report = report
        if (sent := dict(self._sent).get(report.heard)) is not None:
            self._delays.append(max(0.0, now - sent - max(0.0, report.held)))
        asks = [ask for ask in report.asks if ask.number > self.answered]
        self.answered = max([self.answered, *(ask.number for ask in asks)])
        return asks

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
        return self.report.version != self.version

    def next_send(self, is_away: bool) -> float:
        last = self._sent[-1][1] if self._sent else -SECONDS_BETWEEN_BEATS
        soon = min(0.4 + 1.5 * self.delay, SECONDS_BETWEEN_BEATS)
        return last + (soon if self.is_behind and not is_away else SECONDS_BETWEEN_BEATS)

    def beat(self, opening: int, number: int, now: float) -> Beat:
        self._sent.append((number, now))
        return Beat(opening, self.report.visit, number)
