"""Four-Dimensional Adventure: join each point with those near it, and count the groups.

Each point is packed into one int, so that the places within reach are a fixed set of offsets.
"""

from itertools import product

from aoc import hookimpl
from aoc.common import UnionFind, int_records, manhattan

Points = list[tuple[int, ...]]

REACH = 3


@hookimpl
def parse(text: str) -> Points:
    return int_records(r"(-?\d+),(-?\d+),(-?\d+),(-?\d+)", text)


@hookimpl
def part1(data: Points) -> int:
    base = 2 * max(map(manhattan, data)) + REACH + 1

    def pack(point: tuple[int, ...]) -> int:
        return sum(coordinate * base**axis for axis, coordinate in enumerate(point))

    steps = product(range(-REACH, REACH + 1), repeat=4)
    offsets = [pack(step) for step in steps if manhattan(step) <= REACH and pack(step) > 0]
    points = set(map(pack, data))
    constellations = UnionFind(points)
    for p in points:
        for q in points.intersection([p + d for d in offsets]):
            constellations.join(p, q)
    return len(constellations.sizes)
