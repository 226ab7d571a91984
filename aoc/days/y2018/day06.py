"""Chronal Coordinates: work a row at a time, since a distance is one part in x plus one in y.

In a row, the locations closest to a point are one stretch around its column, which each rival cuts
short on its own side. The area is finite if a rival lies in each of the four quarters between the
point's diagonals. In part 2, the totals for x and for y are worked out apart.
"""

from bisect import bisect_left

from aoc import InputError, hookimpl
from aoc.common import bounds, int_records

Points = list[tuple[int, ...]]

FAR = 10_000  # no coordinate is as large


@hookimpl
def parse(text: str) -> Points:
    points = int_records(r"(\d{1,4}), (\d{1,4})", text)
    if len(set(points)) < len(points):
        raise InputError("a coordinate is listed twice")
    return points


def is_enclosed(rivals: Points) -> bool:
    """Is the area of the point 0,0 finite?"""
    return all(
        any(sign * rival[axis] >= abs(rival[1 - axis]) for rival in rivals)
        for axis in (0, 1)
        for sign in (1, -1)
    )


def stretch(rivals: Points, row: int) -> int:
    """How many locations in a row are closest to 0,0."""
    west = east = FAR
    for x, y in rivals:
        lead = abs(y - row) - abs(row)
        if lead <= -abs(x):
            return 0
        if lead <= x:
            east = min(east, (lead + x - 1) // 2)
        elif lead <= -x:
            west = min(west, (lead - x - 1) // 2)
    return west + 1 + east


@hookimpl
def part1(data: Points) -> int:
    areas = []
    for x, y in data:
        rivals: Points = [(x2 - x, y2 - y) for x2, y2 in data if (x2, y2) != (x, y)]
        if is_enclosed(rivals):
            areas.append(sum(stretch(rivals, row) for row in bounds(rivals)[1]))
    if not areas:
        raise InputError("every area is infinite")
    return max(areas)


@hookimpl
def part2(data: Points, limit: int = 10_000) -> int:
    across, down = (
        sorted(sum(abs(here - there) for there in axis) for here in span)
        for axis, span in zip(zip(*data), bounds(data, margin=limit // len(data)))
    )
    return sum(bisect_left(down, limit - total) for total in across)
