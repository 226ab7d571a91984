"""Lavaduct Lagoon.

Technique: shoelace formula, Pick's theorem.

The plan digs a closed trench, and we count the squares on it and inside it. A flood fill would do
for part 1, but in part 2 the sides are up to a million long.

The centres of the trench's squares form a polygon, whose area the shoelace formula gives from the
corners alone. That is not yet the answer, because the trench sticks out half a square beyond the
line through its centres. Pick's theorem, area = inside + boundary / 2 - 1, turns the area into the
number of squares strictly inside, and we add the trench's own length. Both formulas need a loop
that does not cross itself, so that is checked.
"""

from collections.abc import Iterable

from aoc import InputError, hookimpl
from aoc.common import DIRECTIONS, Point, bounds, interior_points, overlap, records

Plan = list[tuple[str, ...]]


@hookimpl
def parse(text: str) -> Plan:
    return records(r"([RDLU]) (\d{1,18}) \(#([0-9a-fA-F]{5})([0-9a-fA-F])\)", text)


def crosses_itself(stretches: list[list[range]]) -> bool:
    """Return whether two stretches share a point, sweeping over them from west to east."""
    reaching: list[list[range]] = []
    for xs, ys in sorted(stretches, key=lambda box: box[0].start):
        reaching = [box for box in reaching if xs.start in box[0]]
        if any(overlap(ys, other) for _, other in reaching):
            return True
        reaching.append([xs, ys])
    return False


def lagoon(digs: Iterable[tuple[str, int]]) -> int:
    """Return the volume dug out, given the heading and length of each stretch of the trench."""
    p, trench = Point(0, 0), 0
    corners, stretches = [], []
    for heading, length in digs:
        first, p = p + DIRECTIONS[heading], p + length * DIRECTIONS[heading]
        trench += length
        corners.append((p.x, p.y))
        if length:
            stretches.append(bounds([first, p]))
    if p != (0, 0) or not trench or crosses_itself(stretches):
        raise InputError("the trench must be a loop that meets itself only at its start")
    return interior_points(corners, boundary=trench) + trench


@hookimpl
def part1(data: Plan) -> int:
    return lagoon((heading, int(length)) for heading, length, _, _ in data)


@hookimpl
def part2(data: Plan) -> int:
    for number, (*_, digit) in enumerate(data, 1):
        if digit not in "0123":
            raise InputError(f"line {number}: the colour ends in {digit}, which is no direction")
    return lagoon(("RDLU"[int(digit)], int(length, 16)) for _, _, length, digit in data)
