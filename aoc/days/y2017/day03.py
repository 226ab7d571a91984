"""Spiral Memory.

Technique: closed-form formula, Manhattan distance, hash table.

Squares are numbered along a spiral, and part 1 asks how far one is from the centre. The spiral is
made of rings, and ring r ends on the odd square (2r + 1)**2, so a square root tells us the ring.
Each of its four sides has 2r squares. We place the square as if it were on the first side, and then
make a quarter turn for each side that comes before its own.

In part 2 each square holds the sum of its neighbours so far. Those sums grow so fast that we can
simply fill in the squares in order.
"""

from itertools import count
from math import isqrt

from aoc import hookimpl
from aoc.common import Point, line, manhattan, neighbours


@hookimpl
def parse(text: str) -> int:
    return int(line(r"[1-9]\d{0,17}", text))


def location(square: int) -> Point:
    """Return where a square is, with square 1 at the origin."""
    ring = (isqrt(square - 1) + 1) // 2
    if ring == 0:
        return Point(0, 0)
    into_ring = square - (2 * ring - 1) ** 2
    full_sides, along = divmod(into_ring, 2 * ring)
    p = Point(ring, ring - along)  # as if it were on the ring's first side, which goes north
    for _ in range(full_sides):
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
