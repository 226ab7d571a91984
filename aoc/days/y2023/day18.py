"""Lavaduct Lagoon: the trench is a polygon; the lagoon is its inside points and the trench itself.

As on day 10, the shoelace formula and Pick's theorem need only the corners.
"""

from collections.abc import Iterable

from aoc import InputError, hookimpl
from aoc.common import DIRECTIONS, Point, bounds, interior_points, overlap, records

Plan = list[tuple[str, ...]]


@hookimpl
def parse(text: str) -> Plan:
    return records(r"([RDLU]) (\d{1,18}) \(#([0-9a-fA-F]{5})([0-9a-fA-F])\)", text)


def crosses_itself(stretches: list[list[range]]) -> bool:
    """Sweep from west to east, comparing each stretch with those that reach as far."""
    reaching: list[list[range]] = []
    for xs, ys in sorted(stretches, key=lambda box: box[0].start):
        reaching = [box for box in reaching if xs.start in box[0]]
        if any(overlap(ys, other) for _, other in reaching):
            return True
        reaching.append([xs, ys])
    return False


def lagoon(digs: Iterable[tuple[str, int]]) -> int:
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
