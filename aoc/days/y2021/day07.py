"""The Treachery of Whales.

Technique: sorting, closed-form formula.

The crabs must meet at the position that costs the least fuel in total. Trying every position works,
but a little reasoning finds it directly.

In part 1 a step costs 1. Moving the meeting place toward the side with more crabs always saves
fuel, so the best place is the median.

In part 2, d steps cost 1 + 2 + ... + d, which is (d * d + d) / 2. The sum of the squares is
smallest at the mean, and the other term can pull the best place at most half a step away from it.
So we try the whole numbers on both sides of the mean, a trick that is well known in the Advent of
Code community.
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
        distances = (abs(crab - place) for crab in data)
        return sum(steps * (steps + 1) // 2 for steps in distances)

    mean = sum(data) // len(data)
    return min(fuel(mean), fuel(mean + 1))
