"""Beacon Exclusion Zone.

Technique: Manhattan distance, interval arithmetic, coordinate compression.

Each sensor rules out a diamond: all the points that are no further from it than its beacon. In one
row a diamond is a range, so part 1 merges those ranges and adds up their lengths.

Part 2 asks for the one point of a huge square that no diamond covers. The plain way repeats part 1
for four million rows. Instead we turn the map by 45 degrees, a trick that is well known in the
Advent of Code community. In the coordinates u = x + y and v = x - y, every diamond is an ordinary
square.

The sides of those squares cut the u axis into a few dozen strips. Within a strip, the same squares
are present all the way across, so the gaps between their ranges of v are uncovered rectangles.
Nearly all of these lie outside the search area. We convert each back to x and y, and keep the
points that are inside. This also finds a beacon on the very edge of the area.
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
                raise InputError(f"line {number}: the beacon at {tuple(other)} is at least as near")
    return sensors


def around(centre: int, reach: int) -> range:
    """Return the numbers within `reach` of the centre. There are none if it is negative."""
    return range(centre - reach, centre + reach + 1)


def uncovered(sensors: Sensors, maxd: int) -> Iterator[Point]:
    """Yield the points with x and y from 0 to maxd that no sensor covers."""
    squares = []  # each is a range of u and a range of v
    for sensor, beacon in sensors:
        radius = manhattan(sensor, beacon)
        squares.append((around(sensor.x + sensor.y, radius), around(sensor.x - sensor.y, radius)))
    cuts = {0, 2 * maxd + 1}  # the ends of the search area on the u axis
    for us, _ in squares:
        cuts |= {us.start, us.stop}
    for start, stop in pairwise(sorted(cuts)):
        covered = [vs for us, vs in squares if start in us]
        for gap in gaps(around(0, maxd), covered):
            yield from points_in_area(range(start, stop), gap, maxd)


def points_in_area(us: range, vs: range, maxd: int) -> Iterator[Point]:
    """Yield the points with x + y in `us`, x - y in `vs`, and both x and y from 0 to maxd."""
    u_min, u_max, v_min, v_max = us[0], us[-1], vs[0], vs[-1]
    # There are three lower and three upper limits on y, in the loop below. These limits on x come
    # from requiring each lower one to be at most each upper one, so no x is tried in vain.
    x_min = max(0, v_min, u_min - maxd, (u_min + v_min + 1) // 2)
    x_max = min(maxd, u_max, v_max + maxd, (u_max + v_max) // 2)
    for x in range(x_min, x_max + 1):
        y_min = max(0, u_min - x, x - v_max)
        y_max = min(maxd, u_max - x, x - v_min)
        for y in range(y_min, y_max + 1):
            yield Point(x, y)


@hookimpl
def part1(data: Sensors, y: int = 2_000_000) -> int:
    covered = merge_ranges(
        around(sensor.x, manhattan(sensor, beacon) - abs(sensor.y - y)) for sensor, beacon in data
    )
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
