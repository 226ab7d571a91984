"""Cosmic Expansion: distances add up axis by axis, and line by line.

A row or column is crossed by every pair with a galaxy on each side of it, so it adds that many
times its width. No pair is ever looked at.
"""

from aoc import hookimpl
from aoc.common import Grid

from ..aliases import either

Counts = list[list[int]]  # the galaxies in each row, and in each column

MILLION = 1_000_000


@hookimpl
def parse(text: str) -> Counts:
    grid = Grid(text, tiles=".#")
    return [[line.count("#") for line in lines] for lines in (grid.rows(), grid.columns())]


def distances(axes: Counts, expansion: int) -> int:
    total = 0
    for counts in axes:
        before, galaxies = 0, sum(counts)
        for count in counts:
            before += count
            total += before * (galaxies - before) * (1 if count else expansion)
    return total


@hookimpl
def part1(data: Counts) -> int:
    return distances(data, 2)


@hookimpl
def part2(data: Counts, expansion_factor: int = MILLION, expansion: int = MILLION) -> int:
    """`expansion` is another name for `expansion_factor`."""
    return distances(data, either(MILLION, expansion=expansion, expansion_factor=expansion_factor))
