"""Runs of days on which a puzzle was begun on its own day, and ranked Good or better."""

from game.core.messages import msg
from game.puzzles.daily.days import SECONDS_A_DAY, day_at, written
from game.puzzles.daily.ranks import GOOD
from game.puzzles.records import DailyResults, PuzzleResult

MOST_DAYS_A_ZONE_SKIPS = 2
"""The world's time zones are up to 26 hours apart."""


def _keeper(results: DailyResults, day: int) -> PuzzleResult | None:
    """The day's first puzzle that counts."""
    tried = results.of_day(written(day)).values()
    on_time = (each for each in tried if day_at(each.begun + each.offset) == day)
    return min((each for each in on_time if each.percent >= GOOD), default=None)


def _day_before(results: DailyResults, day: int, moment: float) -> int | None:
    """The day that counts and leads up to this one, by today's clock or by the clock of then."""
    for earlier in range(day - 1, day - 2 - MOST_DAYS_A_ZONE_SKIPS, -1):
        if keeper := _keeper(results, earlier):
            in_time = day == earlier + 1 or moment + keeper.offset < (earlier + 2) * SECONDS_A_DAY
            return earlier if in_time else None
    return None


def _run(results: DailyResults, last: int | None) -> list[int]:
    days = []
    while last is not None and (keeper := _keeper(results, last)):
        days.append(last)
        last = _day_before(results, last, keeper.begun)
    return days


def streak(results: DailyResults, today: int, now: float) -> int:
    """Today's puzzle needn't be done yet. After a flight west, tomorrow's may be."""
    ahead = range(today + MOST_DAYS_A_ZONE_SKIPS, today - 1, -1)
    last = next((day for day in ahead if _keeper(results, day)), None)
    return len(_run(results, _day_before(results, today, now) if last is None else last))


def streak_text(days: int) -> str:
    return msg("{n:# day|# days} running", n=days) if days else ""


def longest_streak(results: DailyResults) -> int:
    begun = (each for date in results.dates() for each in results.of_day(date).values())
    days = sorted({day_at(each.begun + each.offset) for each in begun}, reverse=True)
    longest, counted = 0, set[int]()
    for day in days:
        if day not in counted:
            counted.update(run := _run(results, day))
            longest = max(longest, len(run))
    return longest
