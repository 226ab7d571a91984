"""Repose Record.

Technique: sorting, counting.

A shuffled log says when guards come on duty, fall asleep and wake up. The timestamps run from the
year down to the minute, so sorting them as text puts them in order of time. After that, each nap
belongs to the guard who last began a shift.

Both parts read the same table: for each guard and each minute of the midnight hour, the number of
nights on which he was asleep then. Part 1 picks the guard with the largest total, and part 2 the
guard with the largest single entry.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from aoc import InputError, hookimpl
from aoc.common import records

Naps = dict[int, Counter[int]]  # by guard: on how many nights he slept at each minute

RECORD = r"\[(\d{4}-\d\d-\d\d \d\d):([0-5]\d)\] (falls asleep|wakes up|Guard #(\d+) begins shift)"


def night(hour: str) -> date:
    """Return the date of the night that an hour belongs to, as a shift may begin at 23:58."""
    try:
        return (datetime.fromisoformat(hour) + timedelta(hours=1)).date()
    except (ValueError, OverflowError):
        raise InputError(f"{hour} is no date and hour") from None


def check_log(log: Sequence[Sequence[str]]) -> None:
    """Refuse a sorted log unless each nap starts and ends in the midnight hour of a shift."""
    shift, asleep = None, False
    for hour, minute, event, badge in log:
        if asleep != (event == "wakes up"):
            state = "asleep" if asleep else "awake"
            raise InputError(f"{hour}:{minute}: {event!r} cannot be, as the guard is {state}")
        if badge:
            shift = night(hour)
        elif night(hour) != shift or not hour.endswith("00"):
            raise InputError(f"{hour}:{minute}: a nap must lie in the midnight hour of a shift")
        asleep = event == "falls asleep"
    if asleep:
        raise InputError("the last guard never wakes up from his nap")


@hookimpl
def parse(text: str) -> Naps:
    log = sorted(records(RECORD, text))
    check_log(log)
    naps: Naps = defaultdict(Counter)
    for _, minute, event, badge in log:
        if badge:
            guard = int(badge)
        elif event == "falls asleep":
            fell_asleep = int(minute)
        else:
            naps[guard].update(range(fell_asleep, int(minute)))
    return naps


def sleepiest(counts: dict[int, int], what: str) -> int:
    """Return the guard or minute with the highest count, and refuse a tie."""
    most = max(counts.values(), default=0)
    leaders = [key for key, count in counts.items() if count == most]
    if len(leaders) != 1:
        raise InputError(f"no single {what} has the most sleep")
    return leaders[0]


@hookimpl
def part1(data: Naps) -> int:
    guard = sleepiest({guard: minutes.total() for guard, minutes in data.items()}, "guard")
    return guard * sleepiest(data[guard], "minute")


@hookimpl
def part2(data: Naps) -> int:
    peaks = {guard: max(minutes.values(), default=0) for guard, minutes in data.items()}
    guard = sleepiest(peaks, "guard")
    return guard * sleepiest(data[guard], "minute")
