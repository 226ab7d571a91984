"""Hydrothermal Venture.

Technique: sets.

We count the points that lie on at least two lines. Each line is horizontal, vertical or at 45
degrees, so we can list its points, and keep one set of the points seen so far and another of those
seen again.

To make that quick, a point is the single number y * WIDTH + x. The points of any such line are then
evenly spaced numbers, which is a Python range.
"""

from collections.abc import Iterable

from aoc import InputError, hookimpl
from aoc.common import int_records

Vent = tuple[int, ...]  # x1, y1, x2, y2

WIDTH = 1000  # coordinates have at most three digits


@hookimpl
def parse(text: str) -> list[Vent]:
    vents = int_records(r"(\d{1,3}),(\d{1,3}) -> (\d{1,3}),(\d{1,3})", text)
    for number, (x1, y1, x2, y2) in enumerate(vents, 1):
        if x1 != x2 and y1 != y2 and abs(x2 - x1) != abs(y2 - y1):
            raise InputError(f"line {number}: it is not horizontal, vertical or at 45 degrees")
    return vents


def points(x1: int, y1: int, x2: int, y2: int) -> range:
    """Return the numbers of the points on a line, including both ends."""
    first, last = sorted([y1 * WIDTH + x1, y2 * WIDTH + x2])
    length = max(abs(x2 - x1), abs(y2 - y1))
    return range(first, last + 1, (last - first) // length if length else 1)


def count_overlaps(vents: Iterable[Vent]) -> int:
    """Return how many points lie on two or more of the lines."""
    once: set[int] = set()
    twice: set[int] = set()
    for vent in vents:
        covered = set(points(*vent))
        twice |= once & covered
        once |= covered
    return len(twice)


@hookimpl
def part1(data: list[Vent]) -> int:
    return count_overlaps((x1, y1, x2, y2) for x1, y1, x2, y2 in data if x1 == x2 or y1 == y2)


@hookimpl
def part2(data: list[Vent]) -> int:
    return count_overlaps(data)
