"""Toboggan Trajectory.

Technique: grid traversal, modular arithmetic.

We slide down a map in a straight line and count the trees that we hit. The map repeats to the
right, so there is no need to copy it: the column after any number of steps is taken modulo the
width. A slope that goes down two rows at a time looks at every other row.
"""

from math import prod

from aoc import hookimpl
from aoc.common import Grid

SLOPES = (1, 1), (3, 1), (5, 1), (7, 1), (1, 2)


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=".#")


def trees(grid: Grid, right: int, down: int) -> int:
    """Return how many trees are on the slope from the top left corner."""
    rows = grid.rows()[::down]
    return sum(row[step * right % grid.width] == "#" for step, row in enumerate(rows))


@hookimpl
def part1(data: Grid) -> int:
    return trees(data, 3, 1)


@hookimpl
def part2(data: Grid) -> int:
    return prod(trees(data, right, down) for right, down in SLOPES)
