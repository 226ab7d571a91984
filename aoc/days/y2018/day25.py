"""Four-Dimensional Adventure.

Technique: union-find, connected components.

Two points belong to one constellation if a chain of steps, each of Manhattan distance 3 or less,
leads from one to the other. Every point starts as a group of its own, we join the groups of any two
points that are near, and we count the groups that remain.

Comparing all pairs would be about a million distances. But only 128 places are within reach of a
point, so we look those up instead, and half of them will do, as each pair need only be found from
one end. To make that cheap, the four coordinates are packed into one integer, as the digits of a
number in a large base. A step is then a single addition.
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
    # The base is so large that no two places within reach of the points get the same number.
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
