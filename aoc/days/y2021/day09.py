"""Smoke Basin.

Technique: flood fill, connected components.

On a map of heights, part 1 finds the low points, which are lower than all their neighbours. Part 2
measures the basins that drain into them.

The puzzle promises that every cell except a 9 belongs to exactly one basin. So basins are always
separated by 9s, and we never have to follow the slope: a basin is a connected region of cells that
are not 9.
"""

from collections.abc import Iterator
from math import prod

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid, components


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles="0123456789")


def low_points(grid: Grid) -> set[int]:
    """Return the positions that are lower than all their neighbours."""
    heights = grid.digits()
    return {
        p
        for p, height in heights.items()
        if all(height < heights[p + d] for d in grid.directions if p + d in heights)
    }


def basins(grid: Grid) -> list[list[int]]:
    """Return the positions in each basin, with the largest basin first."""
    found = components(grid.find_all("012345678"), grid.moves(walls="9"))
    lows = low_points(grid)
    for basin in found:
        if (count := len(lows.intersection(basin))) != 1:
            raise InputError(f"{grid.where(basin[0])}: this basin has {count} low points, not one")
    return sorted(found, key=len, reverse=True)


@hookimpl
def part1(data: Grid) -> int:
    return sum(int(data[p]) + 1 for p in low_points(data))


@hookimpl
def part2(data: Grid) -> int:
    largest = basins(data)[:3]
    if len(largest) < 3:
        raise InputError("there are fewer than three basins")
    return prod(map(len, largest))


@hookimpl
def visualize(data: Grid) -> Iterator[Frame]:
    frame = Frame(data).paint(data.positions(), "gray", " ")
    frame.paint(data.find_all("9"), "gray", "█")
    for height in range(9):
        frame.caption = f"smoke fills the basins to height {height}"
        yield frame.paint(data.find_all(str(height)), f"#20{60 + 18 * height:02x}ff", "▒")
    frame.caption = "the three largest basins"
    for basin in basins(data)[:3]:
        yield frame.paint(basin, "gold", "▓")
