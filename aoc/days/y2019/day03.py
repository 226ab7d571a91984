"""Crossed Wires: compare whole straight stretches, not single points.

Where two stretches run along each other, the best crossing is at an end of what they share, or as
near to the central port as it can be.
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
    return {n for n in (shared[0], shared[-1], -1, 0, 1) if n in shared}


def crossings(wires: Wires) -> list[tuple[int, int]]:
    """For each crossing that could be best: its distance, and both wires' steps to it."""
    found = []
    for a, b in product(*wires):
        if a.xs.start < b.xs.stop and b.xs.start < a.xs.stop and (ys := overlap(a.ys, b.ys)):
            for p in set(product(candidates(overlap(a.xs, b.xs)), candidates(ys))) - {(0, 0)}:
                steps = a.steps + manhattan(p, a.start) + b.steps + manhattan(p, b.start)
                found.append((manhattan(p), steps))
    if not found:
        raise InputError("the wires never cross")
    return found


@hookimpl
def part1(data: Wires) -> int:
    return min(distance for distance, _ in crossings(data))


@hookimpl
def part2(data: Wires) -> int:
    return min(steps for _, steps in crossings(data))
