"""Mirage Maintenance: the next value is the sum of the last entries of all rows of differences.

The value before the first is the next value of the reversed history.
"""

from itertools import pairwise

from aoc import hookimpl
from aoc.common import ints, records


@hookimpl
def parse(text: str) -> list[list[int]]:
    return [ints(line) for [line] in records(r"(-?\d+(?: +-?\d+)*)", text)]


def extrapolate(values: list[int]) -> int:
    total = 0
    while any(values):
        total += values[-1]
        values = [b - a for a, b in pairwise(values)]
    return total


@hookimpl
def part1(data: list[list[int]]) -> int:
    return sum(map(extrapolate, data))


@hookimpl
def part2(data: list[list[int]]) -> int:
    return sum(extrapolate(values[::-1]) for values in data)
