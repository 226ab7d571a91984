"""No Time for a Taxicab.

Technique: simulation, Manhattan distance, sets.

We turn and walk through a grid of streets, and the distance from the start is the sum of the
distances along both axes. Part 2 asks for the first place that we visit twice. The path can cross
itself in the middle of a leg, so we walk one block at a time and keep every place in a set.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import DIRECTIONS, Point, line, manhattan

Legs = list[tuple[str, int]]  # a turn, and the blocks to walk


@hookimpl
def parse(text: str) -> Legs:
    legs = line(r"[LR]\d{1,4}(?:, ?[LR]\d{1,4})*", text).replace(",", " ").split()
    return [(leg[0], int(leg[1:])) for leg in legs]


def walk(legs: Legs) -> Iterator[Point]:
    """Yield every place on the path, beginning with the start."""
    here, facing = Point(0, 0), DIRECTIONS["N"]
    yield here
    for turn, blocks in legs:
        facing = facing.turn_left() if turn == "L" else facing.turn_right()
        for _ in range(blocks):
            here += facing
            yield here


@hookimpl
def part1(data: Legs) -> int:
    *_, end = walk(data)
    return manhattan(end)


@hookimpl
def part2(data: Legs) -> int:
    visited = set()
    for here in walk(data):
        if here in visited:
            return manhattan(here)
        visited.add(here)
    raise InputError("no place is visited twice")
