"""The N-Body Problem.

Technique: simulation, cycle detection, least common multiple.

Four moons pull on each other, by one unit of speed along each axis. Part 2 asks when they are first
back in an earlier state, which takes far too many steps to simulate. But the three axes never
affect each other. Each repeats by itself within some hundred thousand steps, and all three repeat
together at the least common multiple of their periods.

Every step can be undone, so the first state to come back is the starting one, and we need not
remember any others. The motion also looks the same when run backward from a moment at which all the
moons stand still. They start that way, so when they next stand still on an axis, they are either
back at the start or exactly half way there. That halves the work, and is a trick that is well known
in the Advent of Code community.
"""

from collections.abc import Iterator
from itertools import islice
from math import lcm

from aoc import InputError, hookimpl
from aoc.common import int_records

Axis = tuple[int, ...]  # a number for each of the four moons

STILL = 0, 0, 0, 0
MAX_STEPS = 2_000_000  # real moons stand still within a few hundred thousand


@hookimpl
def parse(text: str) -> list[Axis]:
    """Return the moons' starting positions on each of the three axes."""
    number = r" *(-?\d{1,9})"
    moons = int_records(f"<x={number}, y={number}, z={number}>", text)
    if len(moons) != 4:
        raise InputError(f"there must be four moons, not {len(moons)}")
    return list(zip(*moons))


def motion(start: Axis) -> Iterator[tuple[Axis, Axis]]:
    """Yield the positions and velocities along one axis, after 0, 1, 2... steps.

    The six pairs of the moons a, b, c and d are written out, which is much quicker than a loop.
    """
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
    """Return the number of steps after which one axis is back in its starting state."""
    for steps, (positions, velocities) in enumerate(islice(motion(start), 1, MAX_STEPS), 1):
        if velocities == STILL:
            return steps if positions == start else 2 * steps
    raise InputError(f"the moons that start at {start} do not repeat in {2 * MAX_STEPS} steps")


@hookimpl
def part1(data: list[Axis], iterations: int = 1000) -> int:
    potential, kinetic = [0] * 4, [0] * 4
    for axis in data:
        positions, velocities = next(islice(motion(axis), iterations, None))
        for moon in range(4):
            potential[moon] += abs(positions[moon])
            kinetic[moon] += abs(velocities[moon])
    return sum(p * k for p, k in zip(potential, kinetic))


@hookimpl
def part2(data: list[Axis]) -> int:
    return lcm(*map(period, data))
