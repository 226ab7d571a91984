"""Hoof It: climb from a trailhead one height at a time, counting the trails to each position."""

from collections import Counter

from aoc import InputError, hookimpl
from aoc.common import Grid


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid(text, tiles="0123456789.")  # the puzzle's examples have impassable dots
    if "0" not in grid:
        raise InputError("the map has no height 0, so it has no trailhead")
    return grid


def summits(grid: Grid, trailhead: int) -> Counter[int]:
    """The number of trails to each 9 that can be reached."""
    trails = Counter([trailhead])
    for height in "123456789":
        below, trails = trails, Counter()
        for p, count in below.items():
            for d in grid.directions:
                if grid[p + d] == height:
                    trails[p + d] += count
    return trails


@hookimpl
def part1(data: Grid) -> int:
    return sum(len(summits(data, p)) for p in data.find_all("0"))


@hookimpl
def part2(data: Grid) -> int:
    return sum(summits(data, p).total() for p in data.find_all("0"))
