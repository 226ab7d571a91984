"""Hex Ed: in cube coordinates the steps add up, and a distance is half the Manhattan one."""

from itertools import accumulate

from aoc import hookimpl
from aoc.common import Point, hex_directions, line, manhattan

STEPS = hex_directions("n ne se s sw nw")


@hookimpl
def parse(text: str) -> list[Point]:
    return [STEPS[name] for name in line("[ns][ew]?(?:,[ns][ew]?)*", text).split(",")]


@hookimpl
def part1(data: list[Point]) -> int:
    return manhattan(sum(data, Point(0, 0, 0))) // 2


@hookimpl
def part2(data: list[Point]) -> int:
    return max(map(manhattan, accumulate(data))) // 2
