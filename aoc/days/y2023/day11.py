"""Cosmic Expansion.

Technique: Manhattan distance, prefix sums.

We want the sum of the distances between all pairs of galaxies, where empty rows and columns count
as wider than they look.

A distance is the steps down plus the steps across, so rows and columns can be handled apart. The
plain way measures every pair. It is quicker to ask how many pairs use the step from one row to the
next: every galaxy up to that row pairs with every galaxy after it. The step adds that many times
the row's width to the total. One pass along each axis is enough, and the map is never expanded.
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
    """Add up the distances between all pairs, when an empty line is `expansion` wide."""
    total = 0
    for counts in axes:
        before, after = 0, sum(counts)
        for count in counts:
            before += count
            after -= count
            width = 1 if count else expansion
            total += before * after * width
    return total


@hookimpl
def part1(data: Counts) -> int:
    return distances(data, 2)


@hookimpl
def part2(data: Counts, expansion_factor: int = MILLION, expansion: int = MILLION) -> int:
    """Solve part 2. `expansion` is another name for `expansion_factor`."""
    return distances(data, either(MILLION, expansion=expansion, expansion_factor=expansion_factor))
