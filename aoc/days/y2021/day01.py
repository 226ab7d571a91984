"""Sonar Sweep.

Technique: sliding window.

We count how often a depth is greater than the one before, and in part 2 how often the sum of three
depths is greater than the sum one place earlier. Two neighbouring windows share everything except
the first depth of one and the last depth of the other, so comparing those two depths is the same as
comparing the sums.
"""

from aoc import hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[int]:
    return [int(depth) for depth in lines(r"\d{1,9}", text)]


def count_increases(depths: list[int], window: int) -> int:
    """Return how many windows of this size have a greater sum than the window before."""
    return sum(first < last for first, last in zip(depths, depths[window:]))


@hookimpl
def part1(data: list[int]) -> int:
    return count_increases(data, window=1)


@hookimpl
def part2(data: list[int]) -> int:
    return count_increases(data, window=3)
