"""Hex Ed.

Technique: hexagonal coordinates, prefix sums.

A child walks over a grid of hexagons, and we want the distance from the start. In cube coordinates
a hexagon has three numbers, and each step adds 1 to one and subtracts 1 from another. Steps then
add up like vectors, and the distance is half the sum of the absolute values. Part 2 takes the
greatest distance of all the running totals.
"""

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
