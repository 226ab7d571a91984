"""Perfectly Spherical Houses in a Vacuum.

Technique: sets, prefix sums.

Santa follows arrows across an endless grid, and we count the different houses that he visits. His
positions are the running totals of the moves, and a set drops the repeats. In part 2 two walkers
take the arrows in turn. Neither affects the other, so we walk every second arrow for each and take
the union of the two sets.
"""

from itertools import accumulate

from aoc import hookimpl
from aoc.common import DIRECTIONS, Point, line


@hookimpl
def parse(text: str) -> list[Point]:
    return [DIRECTIONS[arrow] for arrow in line(r"[<>^v]+", text)]


def houses(moves: list[Point]) -> set[Point]:
    """Return the houses that one walker visits, including the one at the start."""
    return set(accumulate(moves, initial=Point(0, 0)))


@hookimpl
def part1(data: list[Point]) -> int:
    return len(houses(data))


@hookimpl
def part2(data: list[Point]) -> int:
    return len(houses(data[::2]) | houses(data[1::2]))
