"""Beacon Exclusion Zone: in the coordinates u = x + y and v = x - y, a sensor covers a square.

The squares' sides cut the u axis into strips, and the gaps in a strip are uncovered rectangles.
Every uncovered point is in one, so a beacon on the edge or in a corner of the area is found too.
"""

from collections.abc import Iterator
from itertools import islice, pairwise

from aoc import InputError, hookimpl
from aoc.common import Point, gaps, int_records, manhattan, merge_ranges

Sensors = list[tuple[Point, Point]]  # each with its beacon

FORM = r"Sensor at x=(-?\d+), y=(-?\d+): closest beacon is at x=(-?\d+), y=(-?\d+)"


@hookimpl
def parse(text: str) -> Sensors:
    sensors = [(Point(*row[:2]), Point(*row[2:])) for row in int_records(FORM, text)]
    beacons = {beacon for _, beacon in sensors}
    for number, (sensor, beacon) in enumerate(sensors, 1):
        for other in beacons - {beacon}:
            if manhattan(sensor, other) <= manhattan(sensor, beacon):
                raise InputError(f"line {number}: the beacon at {tuple(other)} is no farther")
    return sensors


def around(centre: int, reach: int) -> range:
    return range(centre - reach, centre + reach + 1)


def uncovered(sensors: Sensors, maxd: int) -> Iterator[Point]:
    """The points from 0 to maxd in x and y that no sensor covers."""
    squares = [
        (around(s.x + s.y, manhattan(s, beacon)), around(s.x - s.y, manhattan(s, beacon)))
        for s, beacon in sensors
    ]
    cuts = {0, 2 * maxd + 1, *(u for us, _ in squares for u in (us.start, us.stop))}
    for u0, stop in pairwise(sorted(cuts)):
        for gap in gaps(around(0, maxd), (vs for us, vs in squares if u0 in us)):
            u1, v0, v1 = stop - 1, gap.start, gap.stop - 1
            # These are just the x for which the range of y below is not empty.
            first_x = max(0, v0, u0 - maxd, (u0 + v0 + 1) // 2)
            last_x = min(maxd, u1, v1 + maxd, (u1 + v1) // 2)
            for x in range(first_x, last_x + 1):
                for y in range(max(0, u0 - x, x - v1), min(maxd, u1 - x, x - v0) + 1):
                    yield Point(x, y)


@hookimpl
def part1(data: Sensors, y: int = 2_000_000) -> int:
    covered = merge_ranges(around(s.x, manhattan(s, beacon) - abs(s.y - y)) for s, beacon in data)
    if not covered:
        raise InputError(f"no sensor reaches row {y}; for a small example, set --param y")
    beacons = {beacon for _, beacon in data if beacon.y == y}
    return sum(span.stop - span.start for span in covered) - len(beacons)


@hookimpl
def part2(data: Sensors, maxd: int = 4_000_000) -> int:
    places = list(islice(uncovered(data, maxd), 2))
    if len(places) != 1:
        raise InputError(
            f"the distress beacon has {'several places' if places else 'no place'} "
            f"from 0 to {maxd}; for a small example, set --param maxd"
        )
    return places[0].x * 4_000_000 + places[0].y
