"""Spiral Memory: each ring ends on an odd square, which places any square without a walk.

The sums of part 2 grow so fast that the spiral can simply be walked.
"""

from itertools import count
from math import isqrt

from aoc import hookimpl
from aoc.common import Point, line, manhattan, neighbours


@hookimpl
def parse(text: str) -> int:
    return int(line(r"[1-9]\d{0,17}", text))


def location(square: int) -> Point:
    ring = (isqrt(square - 1) + 1) // 2
    if ring == 0:
        return Point(0, 0)
    sides, along = divmod(square - (2 * ring - 1) ** 2, 2 * ring)
    p = Point(ring, ring - along)  # as if it were on the ring's first side, which goes north
    for _ in range(sides):
        p = p.turn_left()
    return p


@hookimpl
def part1(data: int) -> int:
    return manhattan(location(data))


@hookimpl
def part2(data: int) -> int:
    written = {location(1): 1}
    for p in map(location, count(2)):
        written[p] = sum(written.get(q, 0) for q in neighbours(p, diagonal=True))
        if written[p] > data:
            break
    return written[p]
