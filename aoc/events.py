"""Say which puzzles exist, and when they unlock."""

import math
import time
from datetime import UTC, datetime, timedelta

FIRST_YEAR = 2015
LAST_KNOWN_YEAR = 2025  # later events are assumed to have as many days as this one
MAX_DAY = 31  # no event can outlast December
UNLOCK_HOUR = 5  # UTC


def last_day(year: int) -> int:
    return 25 if year < 2025 else 12


def days(year: int) -> range:
    return range(1, last_day(year) + 1)


def exists(year: int, day: int) -> bool:
    return year >= FIRST_YEAR and day in days(year)


def parts(year: int, day: int) -> tuple[int, ...]:
    """Return the numbers of the day's parts. The last day of a year has only part 1."""
    return (1,) if day == last_day(year) else (1, 2)


def unlock_time(year: int, day: int) -> float:
    return datetime(year, 12, day, UNLOCK_HOUR, tzinfo=UTC).timestamp()


def is_locked(year: int, day: int) -> bool:
    return time.time() < unlock_time(year, day)


def years() -> range:
    """Return the years whose event has begun."""
    year = datetime.fromtimestamp(time.time(), UTC).year
    return range(FIRST_YEAR, year if is_locked(year, 1) else year + 1)


def tonight() -> tuple[int, int] | None:
    """Return the year and day of today's puzzle, or of the next if it unlocks within two hours.

    The first puzzle of an event is returned from 24 hours before it. Out of season, return None.
    """
    now = datetime.fromtimestamp(time.time(), UTC) - timedelta(hours=UNLOCK_HOUR)
    for hours in 2, 0, 24:
        then = now + timedelta(hours=hours)
        if then.month == 12 and exists(then.year, then.day):
            return then.year, then.day
    return None


def clock(seconds: float) -> str:
    """Return a length of time as the site writes it, such as "34s" or "3m 30s"."""
    minutes, second = divmod(math.ceil(seconds), 60)
    hours, minute = divmod(minutes, 60)
    days, hour = divmod(hours, 24)
    units = zip((days, hour, minute, second), "dhms")
    return " ".join(f"{number}{unit}" for number, unit in units if number) or "0s"
