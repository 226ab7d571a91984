"""Garden Groups.

Technique: connected components, flood fill.

A region is a connected patch of one letter. Its price is its area times the length of its fence in
part 1, and times the number of straight sides in part 2.

We describe a piece of fence by the plot that it belongs to and the way that it faces. Part 1 counts
the pieces. For part 2, each side has exactly one last piece: the one with no piece beside it, to
the right, that faces the same way. Counting those counts the sides. Holes need no special care, and
two fences that meet at a corner stay apart because they face different ways.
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
    """Yield each region's area and its pieces of fence."""

    def alike(p: int) -> list[int]:
        """Return the neighbouring plots with the same plant."""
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
