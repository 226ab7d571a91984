"""Lavaduct Lagoon: the trench is a polygon; the lagoon is its inside points and the trench itself.

As on day 10, the shoelace formula and Pick's theorem need only the corners.
"""

from collections.abc import Iterable

from aoc import InputError, hookimpl
from aoc.common import interior_points, records

Plan = list[tuple[str, ...]]

HEADINGS = {"R": (1, 0), "D": (0, 1), "L": (-1, 0), "U": (0, -1)}


@hookimpl
def parse(text: str) -> Plan:
    return records(r"([RDLU]) (\d+) \(#([0-9a-fA-F]{5})([0-9a-fA-F])\)", text)


def lagoon(digs: Iterable[tuple[str, int]]) -> int:
    x = y = trench = 0
    corners = []
    for heading, length in digs:
        dx, dy = HEADINGS[heading]
        x, y, trench = x + dx * length, y + dy * length, trench + length
        corners.append((x, y))
    if x or y:
        raise InputError("the trench does not return to its start")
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
