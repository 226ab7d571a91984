"""Crossed Wires.

Technique: computational geometry, interval arithmetic, Manhattan distance.

Two wires leave the same port, and we want the best of the points where they cross: the nearest to
the port, and then the one that the wires reach in the fewest steps. The plain method notes every
point of each wire, some 300,000 in all, and intersects the two sets.

Each wire has only about 300 straight stretches, so we compare those instead. A stretch is a range
of x and a range of y, and two stretches meet where both pairs of ranges overlap. That is usually
one point. If they run along each other, the best point is at an end of what they share, or as near
to the port as it can be, so only those few are tried.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import DIRECTIONS, Point, bounds, lines, manhattan, overlap


class Stretch(NamedTuple):
    xs: range
    ys: range
    start: Point
    steps: int  # along the wire, to the start


Wires = list[list[Stretch]]

MAX_STRETCHES = 5000


def lay(path: str) -> Iterator[Stretch]:
    """Yield the straight stretches of a wire."""
    start, steps = Point(0, 0), 0
    for move in path.split(","):
        length = int(move[1:])
        end = start + length * DIRECTIONS[move[0]]
        xs, ys = bounds([start, end])
        yield Stretch(xs, ys, start, steps)
        start, steps = end, steps + length


@hookimpl
def parse(text: str) -> Wires:
    paths = lines(r"[URDL]\d{1,12}(?:,[URDL]\d{1,12})*", text)
    if len(paths) != 2 or text.count(",") > MAX_STRETCHES:
        raise InputError(f"there must be two wires, with at most {MAX_STRETCHES} turns in all")
    return [list(lay(path)) for path in paths]


def candidates(shared: range) -> set[int]:
    """Return the coordinates in a shared range at which the best crossing could lie."""
    return {n for n in (shared[0], shared[-1], -1, 0, 1) if n in shared}


def crossings(wires: Wires) -> list[tuple[int, int]]:
    """Return, for each crossing that could be best, its distance and both wires' steps to it."""
    found = []
    for a, b in product(*wires):
        if a.xs.stop <= b.xs.start or b.xs.stop <= a.xs.start:
            continue  # Most pairs are ruled out by this quick test.
        ys = overlap(a.ys, b.ys)
        if not ys:
            continue
        for point in product(candidates(overlap(a.xs, b.xs)), candidates(ys)):
            if point != (0, 0):
                steps = a.steps + manhattan(point, a.start) + b.steps + manhattan(point, b.start)
                found.append((manhattan(point), steps))
    if not found:
        raise InputError("the wires never cross")
    return found


@hookimpl
def part1(data: Wires) -> int:
    return min(distance for distance, _ in crossings(data))


@hookimpl
def part2(data: Wires) -> int:
    return min(steps for _, steps in crossings(data))
