"""Repose Record: sort the records by time, and count how often each guard sleeps at each minute."""

from collections import Counter, defaultdict
from datetime import date, datetime, timedelta

from aoc import InputError, hookimpl
from aoc.common import records

Naps = dict[int, Counter[int]]  # by guard: on how many nights he slept at each minute

RECORD = r"\[(\d{4}-\d\d-\d\d \d\d):([0-5]\d)\] (falls asleep|wakes up|Guard #(\d+) begins shift)"


def night(hour: str) -> date:
    """A shift may begin just before its midnight."""
    try:
        return (datetime.fromisoformat(hour) + timedelta(hours=1)).date()
    except (ValueError, OverflowError):
        raise InputError(f"{hour} is no date and hour") from None


@hookimpl
def parse(text: str) -> Naps:
    naps: Naps = defaultdict(Counter)
    guard, shift, fell_asleep = 0, None, None
    for hour, minute, event, badge in sorted(records(RECORD, text)):
        if badge and not fell_asleep:
            guard, shift = int(badge), night(hour)
        elif night(hour) != shift or not hour.endswith("00"):
            raise InputError(f"{hour}:{minute}: a nap must lie in the midnight hour of a shift")
        elif event == "falls asleep" and not fell_asleep:
            fell_asleep = hour, minute
        elif event == "wakes up" and fell_asleep and fell_asleep[0] == hour:
            naps[guard].update(range(int(fell_asleep[1]), int(minute)))
            fell_asleep = None
        else:
            state = "asleep" if fell_asleep else "awake"
            raise InputError(f"{hour}:{minute}: {event!r} cannot be, as guard #{guard} is {state}")
    if fell_asleep:
        raise InputError(f"guard #{guard} never wakes up from the last nap")
    return naps


def sleepiest(counts: dict[int, int], what: str) -> int:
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
