"""Dive!.

Technique: simulation.

We steer a submarine by a list of commands, and multiply its final position by its depth. In part 2,
up and down change the aim instead of the depth, so the aim is exactly the number that part 1 calls
the depth. One pass therefore serves both parts.
"""

from aoc import hookimpl
from aoc.common import records

Course = list[tuple[str, int]]


@hookimpl
def parse(text: str) -> Course:
    return [(way, int(units)) for way, units in records(r"(forward|down|up) (\d{1,9})", text)]


def follow(course: Course) -> tuple[int, int, int]:
    """Return the final position, aim and depth, by the rules of part 2."""
    position = aim = depth = 0
    for way, units in course:
        if way == "forward":
            position += units
            depth += aim * units
        else:
            aim += units if way == "down" else -units
    return position, aim, depth


@hookimpl
def part1(data: Course) -> int:
    position, depth, _ = follow(data)
    return position * depth


@hookimpl
def part2(data: Course) -> int:
    position, _, depth = follow(data)
    return position * depth
