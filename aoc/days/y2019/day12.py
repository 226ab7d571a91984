"""The N-Body Problem: the axes never affect each other, so the whole repeats at their periods' lcm.

The motion is the same run backward. So when the moons next stand still on an axis, they are
either where they began, or half way to being there again.
"""

from collections.abc import Iterator
from itertools import islice
from math import lcm

from aoc import InputError, hookimpl
from aoc.common import int_records, manhattan

Axis = tuple[int, ...]  # a number for each of the four moons

STILL = 0, 0, 0, 0
MAX_STEPS = 2_000_000  # real moons stand still within a few hundred thousand


@hookimpl
def parse(text: str) -> list[Axis]:
    number = r" *(-?\d{1,9})"
    moons = int_records(f"<x={number}, y={number}, z={number}>", text)
    if len(moons) != 4:
        raise InputError(f"there must be four moons, not {len(moons)}")
    return list(zip(*moons))


def motion(start: Axis) -> Iterator[tuple[Axis, Axis]]:
    """The positions and velocities along one axis, after 0, 1, 2... steps."""
    a, b, c, d = start
    va = vb = vc = vd = 0
    while True:
        yield (a, b, c, d), (va, vb, vc, vd)
        ab = 1 if a < b else -1 if a > b else 0  # how b pulls a
        ac = 1 if a < c else -1 if a > c else 0
        ad = 1 if a < d else -1 if a > d else 0
        bc = 1 if b < c else -1 if b > c else 0
        bd = 1 if b < d else -1 if b > d else 0
        cd = 1 if c < d else -1 if c > d else 0
        va += ab + ac + ad
        vb += bc + bd - ab
        vc += cd - ac - bc
        vd -= ad + bd + cd
        a, b, c, d = a + va, b + vb, c + vc, d + vd


def period(start: Axis) -> int:
    for steps, (positions, velocities) in enumerate(islice(motion(start), 1, MAX_STEPS), 1):
        if velocities == STILL:
            return steps if positions == start else 2 * steps
    raise InputError(f"the moons that start at {start} do not repeat in {2 * MAX_STEPS} steps")


@hookimpl
def part1(data: list[Axis], iterations: int = 1000) -> int:
    positions, velocities = zip(*(next(islice(motion(axis), iterations, None)) for axis in data))
    return sum(manhattan(p) * manhattan(v) for p, v in zip(zip(*positions), zip(*velocities)))


@hookimpl
def part2(data: list[Axis]) -> int:
    return lcm(*map(period, data))
