"""Boiling Boulders.

Technique: sets, flood fill.

A droplet is made of unit cubes, and we measure its surface. A face is exposed if the neighbouring
cube on that side is not lava.

Part 2 leaves out the faces of air pockets. Rather than look for pockets, we flood the air from
outside and count only the faces that the flood touches. The flood stays in a box that is one cube
larger than the droplet on every side, so that it can get all the way around.
"""

from itertools import product
from math import prod

from aoc import InputError, hookimpl
from aoc.common import bounds, flood, int_records, neighbours

Cube = tuple[int, ...]

MAX_VOLUME = 500_000


@hookimpl
def parse(text: str) -> set[Cube]:
    lava = set()
    for number, cube in enumerate(int_records(r"(-?\d+),(-?\d+),(-?\d+)", text), 1):
        if cube in lava:
            raise InputError(f"line {number}: the cube {cube} is listed twice")
        lava.add(cube)
    return lava


@hookimpl
def part1(data: set[Cube]) -> int:
    return sum(beside not in data for cube in data for beside in neighbours(cube))


@hookimpl
def part2(data: set[Cube]) -> int:
    xs, ys, zs = box = bounds(data, margin=1)
    if prod(axis.stop - axis.start for axis in box) > MAX_VOLUME:
        raise InputError(f"the droplet's box holds over {MAX_VOLUME:,} cubes, too many to flood")
    air = set(product(xs, ys, zs)) - data
    corner: Cube = xs.start, ys.start, zs.start
    steam = set(flood([corner], lambda cube: air.intersection(neighbours(cube))))
    return sum(beside in steam for cube in data for beside in neighbours(cube))
