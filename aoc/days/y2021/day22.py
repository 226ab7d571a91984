"""Reactor Reboot: a cube is on if the last step that touches it is an "on".

So each "on" step counts for what the later steps leave of its cuboid. One of them at a time is cut
out, which leaves at most six smaller cuboids, and each of those meets fewer of the others.
"""

from collections.abc import Iterator
from math import prod

from aoc import InputError, hookimpl
from aoc.common import gaps, overlap, records

Cuboid = tuple[range, ...]
Steps = list[tuple[bool, Cuboid]]

SPAN = r"(-?\d{1,9})\.\.(-?\d{1,9})"
CENTRE = range(-50, 51)


@hookimpl
def parse(text: str) -> Steps:
    steps = []
    found = records(f"(on|off) x={SPAN},y={SPAN},z={SPAN}", text)
    for number, (state, *ends) in enumerate(found, 1):
        cuboid = tuple(range(int(low), int(high) + 1) for low, high in zip(ends[::2], ends[1::2]))
        if not all(cuboid):
            raise InputError(f"line {number}: a range starts with its higher end")
        steps.append((state == "on", cuboid))
    return steps


def meeting(cuboid: Cuboid, others: list[Cuboid]) -> list[Cuboid]:
    for axis, span in enumerate(cuboid):
        start, stop = span.start, span.stop
        others = [
            other for other in others if other[axis].start < stop and start < other[axis].stop
        ]
    return others


def without(cuboid: Cuboid, hole: Cuboid) -> Iterator[Cuboid]:
    inside = tuple(map(overlap, cuboid, hole))
    for axis in range(3):
        for span in gaps(cuboid[axis], [hole[axis]]):
            yield (*inside[:axis], span, *cuboid[axis + 1 :])


def cubes_on(steps: Steps) -> int:
    cuboids = [cuboid for _, cuboid in steps]
    pieces = [(cuboid, cuboids[i + 1 :]) for i, (on, cuboid) in enumerate(steps) if on]
    total = 0
    while pieces:
        piece, later = pieces.pop()
        if later := meeting(piece, later):
            pieces += [(rest, later[1:]) for rest in without(piece, later[0])]
        else:
            total += prod(map(len, piece))
    return total


@hookimpl
def part1(data: Steps) -> int:
    clipped = [(on, tuple(overlap(span, CENTRE) for span in cuboid)) for on, cuboid in data]
    return cubes_on([(on, cuboid) for on, cuboid in clipped if all(cuboid)])


@hookimpl
def part2(data: Steps) -> int:
    return cubes_on(data)
