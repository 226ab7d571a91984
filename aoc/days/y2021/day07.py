"""The Treachery of Whales: the crabs meet at their median, or else beside their mean.

When each step costs one more, d steps cost (d * d + d) / 2. The squares are least at the mean, and
the rest can pull the best place no more than half a step away from it.
"""

from aoc import hookimpl
from aoc.common import ints, line


@hookimpl
def parse(text: str) -> list[int]:
    return ints(line(r"\d{1,9}(?:,\d{1,9})*", text))


@hookimpl
def part1(data: list[int]) -> int:
    median = sorted(data)[len(data) // 2]
    return sum(abs(crab - median) for crab in data)


@hookimpl
def part2(data: list[int]) -> int:
    def fuel(place: int) -> int:
        return sum(((crab - place) ** 2 + abs(crab - place)) // 2 for crab in data)

    mean = sum(data) // len(data)
    return min(fuel(mean), fuel(mean + 1))
