"""Collect a player's progress in one year: each day's stars, times and title."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from aoc import events
from aoc.site import files
from aoc.site.account import Account, Times
from aoc.site.spacing import SavedReply, digest, request_or_reuse

OVER_A_DAY = 86400  # seconds; the site shows any longer time as ">24h"
INTERVAL = 60  # the least number of seconds between two requests for a year's times


class Day(NamedTuple):
    year: int
    day: int
    stars: int
    times: Sequence[int]  # seconds from the unlock to each star, as far as they are known


def load_times(account: Account, year: int) -> tuple[Times, SavedReply]:
    """Return the time of each star, and the reply that it came from, which may be a saved one."""
    # Named after the token, because finding the account's folder could need another request.
    token = account.token.value
    path = files.data_dir() / "status" / f"{year}_{digest(token)[:16]}.json"
    reply = request_or_reuse(path, token, INTERVAL, lambda: json.dumps(account.fetch_times(year)))
    return {int(day): times for day, times in json.loads(reply.text).items()}, reply


def calendar(account: Account | None, year: int, times: Times | None = None) -> list[Day]:
    """Return the year's unlocked days. Their stars come from the cache, and from `times`."""
    days = [day for day in events.days(year) if not events.is_locked(year, day)]
    stars = account.stars(year, days) if account else {}
    times = (account.times(year) if account else {}) | (times or {})
    return [
        Day(year, day, max(stars.get(day, 0), len(times.get(day, []))), times.get(day, []))
        for day in days
    ]


def title(account: Account | None, day: Day) -> str:
    """Return the puzzle's title, or "" if its page is not cached."""
    page = account.cache(day.year, day.day).page() if account and account.is_known else None
    heading = re.search(r"<h2\b.*?</h2>", page or "", re.DOTALL)  # a whole page is slow to parse
    if not heading:
        return ""
    from aoc.site import prose

    return prose.title(heading[0])
