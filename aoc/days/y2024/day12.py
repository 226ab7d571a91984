"""Garden Groups: a piece of fence is a plot and the way that it faces.

A side is counted at its last piece: the one with no piece beside it, to the right, that faces the
same way.
"""

from collections.abc import Iterator
from string import ascii_uppercase

from aoc import hookimpl
from aoc.common import Grid, components

Fence = set[tuple[int, int]]


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=ascii_uppercase)


def regions(grid: Grid) -> Iterator[tuple[int, Fence]]:
    """The area and the fence of each."""

    def alike(p: int) -> list[int]:
        return [p + d for d in grid.directions if grid[p + d] == grid[p]]

    for plots in components(grid.positions(), alike):
        yield len(plots), {(p, d) for p in plots for d in grid.directions if grid[p + d] != grid[p]}


@hookimpl
def part1(data: Grid) -> int:
    return sum(area * len(fence) for area, fence in regions(data))


@hookimpl
def part2(data: Grid) -> int:
    return sum(
        area * sum((p + data.turn_right(d), d) not in fence for p, d in fence)
        for area, fence in regions(data)
    )
