"""Toboggan Trajectory: the map repeats to the right, so a column is taken modulo its width."""

from math import prod

from aoc import hookimpl
from aoc.common import Grid

SLOPES = (1, 1), (3, 1), (5, 1), (7, 1), (1, 2)


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=".#")


def trees(grid: Grid, right: int, down: int) -> int:
    return sum(
        row[step * right % grid.width] == "#" for step, row in enumerate(grid.rows()[::down])
    )


@hookimpl
def part1(data: Grid) -> int:
    return trees(data, 3, 1)


@hookimpl
def part2(data: Grid) -> int:
    return prod(trees(data, right, down) for right, down in SLOPES)
