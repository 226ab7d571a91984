"""Dive!: follow the course. What part 1 takes for the depth is the aim of part 2."""

from aoc import hookimpl
from aoc.common import records

Course = list[tuple[str, int]]


@hookimpl
def parse(text: str) -> Course:
    return [(way, int(units)) for way, units in records(r"(forward|down|up) (\d{1,9})", text)]


def follow(course: Course) -> tuple[int, int, int]:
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
