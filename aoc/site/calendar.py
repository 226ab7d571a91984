"""A player's year, day by day: stars, their own times, and titles."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from aoc import events
from aoc.site.account import Account, Times

OVER_A_DAY = 86400  # the site tells no longer time than this


class Day(NamedTuple):
    year: int
    day: int
    stars: int
    times: Sequence[int]  # seconds from the unlock to each star, where the site has told them


def calendar(account: Account | None, year: int, fresh: Times | None = None) -> list[Day]:
    """The days that are open: by these fresh times, or else by the cache."""
    days = [day for day in events.days(year) if not events.is_locked(year, day)]
    if fresh is not None or not account:
        times = fresh or {}
        stars = {day: len(parts) for day, parts in times.items()}
    else:
        times, stars = account.times(year), account.stars(year, days)
    return [Day(year, day, stars.get(day, 0), times.get(day, [])) for day in days]


def title(account: Account | None, day: Day) -> str:
    """Empty unless the puzzle's page is in the cache."""
    page = account.cache(day.year, day.day).page() if account and account.is_known else None
    heading = re.search(r"<h2\b.*?</h2>", page or "", re.DOTALL)  # whole pages are slow to parse
    if not heading:
        return ""
    from aoc.site import prose

    return prose.title(heading[0])
