"""Mirage Maintenance.

Technique: finite differences.

Each line is a sequence whose differences, or the differences of those, and so on, end up all zero.
We want the value that comes next.

A row's next value is its last value plus the next value of the row of differences below it.
Repeating that down to the zeros shows that the prediction is the sum of the last values of all the
rows, so no row has to be kept. The value before the first, for part 2, is the next value of the
reversed sequence.
"""

from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import ints, lines


@hookimpl
def parse(text: str) -> list[list[int]]:
    return [ints(row) for row in lines(r"-?\d{1,30}(?: +-?\d{1,30}){0,999}", text)]


def predict(history: list[int]) -> int:
    """Return the value that comes after the last one."""
    total, values = 0, history
    while any(values):
        total += values[-1]
        values = [b - a for a, b in pairwise(values)]
    if not values:
        raise InputError(f"the history with the ends {history[0]} and {history[-1]} never gives 0s")
    return total


@hookimpl
def part1(data: list[list[int]]) -> int:
    return sum(map(predict, data))


@hookimpl
def part2(data: list[list[int]]) -> int:
    return sum(predict(values[::-1]) for values in data)
