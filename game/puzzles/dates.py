"""Days and months in words."""

from game.core.messages import msg
from game.puzzles.daily.days import date_of, weekday

WEEKDAYS = (
    (msg("Monday"), msg("Mon")),
    (msg("Tuesday"), msg("Tue")),
    (msg("Wednesday"), msg("Wed")),
    (msg("Thursday"), msg("Thu")),
    (msg("Friday"), msg("Fri")),
    (msg("Saturday"), msg("Sat")),
    (msg("Sunday"), msg("Sun")),
)
"""Each in full, and as a calendar's heading."""
MONTHS = (
    msg("January"),
    msg("February"),
    msg("March"),
    msg("April"),
    msg("May"),
    msg("June"),
    msg("July"),
    msg("August"),
    msg("September"),
    msg("October"),
    msg("November"),
    msg("December"),
)


def day_in_words(day: int) -> str:
    date, (name, _) = date_of(day), WEEKDAYS[weekday(day)]
    month = MONTHS[date.tm_mon - 1]
    return msg("{weekday} {day} {month}", weekday=name, day=date.tm_mday, month=month)


def month_in_words(day: int) -> str:
    date = date_of(day)
    return msg("{month} {year}", month=MONTHS[date.tm_mon - 1], year=str(date.tm_year))
