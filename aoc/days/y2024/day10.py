"""Hoof It.

Technique: breadth-first search, dynamic programming.

A trail climbs from 0 to 9, by exactly one at each step. Part 1 counts the summits that each
trailhead reaches, and part 2 counts the trails.

We climb one height at a time, keeping for each position the number of trails that reach it. That is
the sum of the numbers for its neighbours one level down. After nine steps, the positions answer
part 1 and the sum of their numbers answers part 2.
"""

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
    """Return the number of trails from a trailhead to each 9 that it can reach."""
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
