"""Chronal Coordinates.

Technique: Manhattan distance, computational geometry, binary search.

Each location of the plane belongs to the listed point that is nearest to it, and part 1 asks for
the largest finite area. The plain method visits every location in the box around the points and
finds its owner; an area that reaches the box's edge goes on for ever. That measures millions of
distances, so we work a row at a time instead.

Put our point at 0,0, and call the others its rivals. In one row, the locations that are nearer to
us than to a given rival are none of them, or all, or those on our side of some column. What all the
rivals leave us is therefore a single stretch, and we only need its two ends. The area is finite if
each of the four quarters between our diagonals holds a rival, since that rival is at least as near
to everything far out in its direction.

Part 2 counts the locations whose distances to all the points add up to less than a limit. That
total is a part that depends only on the column plus a part that depends only on the row. We list
both, and for each column a binary search counts the rows that keep the total below the limit.
"""

from bisect import bisect_left
from collections.abc import Sequence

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
    """Return whether the area of the point 0,0 is finite."""
    return (
        any(x >= abs(y) for x, y in rivals)
        and any(-x >= abs(y) for x, y in rivals)
        and any(y >= abs(x) for x, y in rivals)
        and any(-y >= abs(x) for x, y in rivals)
    )


def owned_in_row(rivals: Points, row: int) -> int:
    """Return how many locations in a row are nearer to 0,0 than to any rival."""
    west = east = FAR  # how far our stretch reaches on each side of column 0
    for x, y in rivals:
        lead = abs(y - row) - abs(row)  # how much nearer we are to this row than the rival is
        if lead <= -abs(x):
            return 0  # The rival is as near as we are, even in our own column.
        if lead > abs(x):
            continue  # We are nearer, even in the rival's column.
        # Each step towards the rival's column takes 2 off our advantage, until none is left.
        reach = (lead + abs(x) - 1) // 2
        if x > 0:
            east = min(east, reach)
        else:
            west = min(west, reach)
    return west + 1 + east


@hookimpl
def part1(data: Points) -> int:
    areas = []
    for x, y in data:
        rivals: Points = [(x2 - x, y2 - y) for x2, y2 in data if (x2, y2) != (x, y)]
        if is_enclosed(rivals):
            _, rows = bounds(rivals)
            areas.append(sum(owned_in_row(rivals, row) for row in rows))
    if not areas:
        raise InputError("every area is infinite")
    return max(areas)


def total_distances(coordinates: Sequence[int], places: range) -> list[int]:
    """Return, for each place on one axis, the sum of its distances to the coordinates."""
    return [sum(abs(place - coordinate) for coordinate in coordinates) for place in places]


@hookimpl
def part2(data: Points, limit: int = 10_000) -> int:
    xs, ys = zip(*data)
    # Beyond this margin, every single distance is more than its share of the limit.
    columns, rows = bounds(data, margin=limit // len(data))
    row_totals = sorted(total_distances(ys, rows))
    return sum(bisect_left(row_totals, limit - total) for total in total_distances(xs, columns))
