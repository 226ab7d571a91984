"""Reactor Reboot.

Technique: interval arithmetic, divide and conquer.

A list of steps turns cuboids of cubes on and off, and we count the cubes that end up on. The
cuboids are far too large to handle cube by cube.

A cube ends up on if the last step that touches it is an "on". So each "on" step contributes the
part of its cuboid that no later step touches, whether that later step is on or off, and nothing is
counted twice.

To measure that part, we cut out the first later cuboid that overlaps it. What remains is at most
six smaller cuboids, and we treat each in the same way. The pieces overlap fewer and fewer of the
later cuboids, and a piece that overlaps none counts in full.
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


def overlapping(cuboid: Cuboid, others: list[Cuboid]) -> list[Cuboid]:
    """Return those of the others that share at least one cube with the cuboid."""
    for axis, span in enumerate(cuboid):
        start, stop = span.start, span.stop
        others = [
            other for other in others if other[axis].start < stop and start < other[axis].stop
        ]
    return others


def subtract(cuboid: Cuboid, hole: Cuboid) -> Iterator[Cuboid]:
    """Yield up to six separate cuboids that cover what is left when the hole is cut out.

    First come the slabs on both sides of the hole in x. What lies between them is then sliced in
    the same way in y, and finally in z.
    """
    inside = tuple(map(overlap, cuboid, hole))
    for axis in range(3):
        for span in gaps(cuboid[axis], [hole[axis]]):
            yield (*inside[:axis], span, *cuboid[axis + 1 :])


def cubes_on(steps: Steps) -> int:
    """Return how many cubes are on after all the steps."""
    cuboids = [cuboid for _, cuboid in steps]
    pieces = [(cuboid, cuboids[i + 1 :]) for i, (on, cuboid) in enumerate(steps) if on]
    total = 0
    while pieces:
        piece, later = pieces.pop()
        later = overlapping(piece, later)
        if later:
            pieces += [(rest, later[1:]) for rest in subtract(piece, later[0])]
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
