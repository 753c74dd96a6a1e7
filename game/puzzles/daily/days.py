"""Days, counted from 1970, and where each one's puzzle is kept."""

import re
import time

from game.core.errors import BadSetup, quoted
from game.core.messages import msg

SECONDS_A_DAY = 86_400
FIRST_DAY = 20_787
"""Monday 30 November 2026, which is puzzle 1."""
DAYS_SHIPPED = 770
"""Whole weeks, so that a later day, which takes its puzzle from the start again, keeps its ease."""
DAYS_A_FILE = 154


def day_at(local_time: float) -> int:
    return int(local_time // SECONDS_A_DAY)


def date_of(day: int) -> time.struct_time:
    return time.gmtime(day * SECONDS_A_DAY)


def written(day: int) -> str:
    return time.strftime("%Y-%m-%d", date_of(day))


def weekday(day: int) -> int:
    """Monday is 0."""
    return (day - FIRST_DAY) % 7


def number_text(day: int) -> str:
    """Days before the first have a puzzle too, for a clock that is wrong, but no number."""
    number = day - FIRST_DAY + 1
    return msg("No. {number}", number=str(number)) if number > 0 else written(day)


def read_day(text: str) -> int:
    # By hand, since `datetime` would be sent to every browser for this alone.
    if found := re.fullmatch(r"(2[0-9]{3})-([0-9]{2})-([0-9]{2})", text):
        year, month, date = map(int, found.groups())
        year, month = year - (month < 3), (month + 9) % 12
        leap_days = year // 4 - year // 100 + year // 400
        day = 365 * year + leap_days + (153 * month + 2) // 5 + date - 719_469
        if written(day) == text:
            return day
    raise BadSetup(
        msg("A day is a date written like 2027-03-01, unlike {text}.", text=quoted(text))
    )


def index_of(day: int) -> int:
    """Among all the days shipped."""
    return (day - FIRST_DAY) % DAYS_SHIPPED
