"""Lanternfish: fish with the same timer act alike, so nine counts stand for the whole school."""

from aoc import hookimpl
from aoc.common import ints, line


@hookimpl
def parse(text: str) -> list[int]:
    return ints(line(r"[0-8](?:,[0-8])*", text))


def school(timers: list[int], days: int) -> int:
    counts = [timers.count(timer) for timer in range(9)]
    for _ in range(days):
        parents = counts.pop(0)
        counts[6] += parents
        counts.append(parents)
    return sum(counts)


@hookimpl
def part1(data: list[int], days: int = 80) -> int:
    return school(data, days)


@hookimpl
def part2(data: list[int], days: int = 256) -> int:
    return school(data, days)
