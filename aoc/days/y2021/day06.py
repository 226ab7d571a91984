"""Lanternfish.

Technique: counting by kind.

Each fish has a timer, and makes a new fish whenever it runs out. The school grows exponentially, so
a list of fish would not fit in memory after 256 days.

Fish with the same timer behave alike, so we only count how many have each of the nine timer values.
A day moves every count down one place. The fish that were at 0 restart at 6, and the same number of
new fish start at 8.
"""

from aoc import hookimpl
from aoc.common import ints, line


@hookimpl
def parse(text: str) -> list[int]:
    return ints(line(r"[0-8](?:,[0-8])*", text))


def count_fish(timers: list[int], days: int) -> int:
    """Return how many fish there are after that many days."""
    counts = [timers.count(timer) for timer in range(9)]
    for _ in range(days):
        parents = counts.pop(0)
        counts[6] += parents
        counts.append(parents)
    return sum(counts)


@hookimpl
def part1(data: list[int], days: int = 80) -> int:
    return count_fish(data, days)


@hookimpl
def part2(data: list[int], days: int = 256) -> int:
    return count_fish(data, days)
