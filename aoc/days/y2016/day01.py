"""No Time for a Taxicab: walk a block at a time, as paths cross between turns too."""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import DIRECTIONS, Point, line, manhattan

Legs = list[tuple[str, int]]  # a turn, and the blocks to walk


@hookimpl
def parse(text: str) -> Legs:
    legs = line(r"[LR]\d{1,4}(?:, ?[LR]\d{1,4})*", text).replace(",", " ").split()
    return [(leg[0], int(leg[1:])) for leg in legs]


def walk(legs: Legs) -> Iterator[Point]:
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
