"""Step Counter.

Technique: breadth-first search, closed-form formula.

We count the plots of a garden on which a walk of an exact number of steps can end. Spare steps can
be wasted in pairs by stepping away and back, but never singly, since each step changes colour on a
chessboard. So a plot counts when its distance is at most the number of steps, and the difference is
even. That solves part 1 with one breadth-first search.

In part 2 the garden repeats for ever and the walk has millions of steps, so we cannot search it
all. But real inputs are square, and have no rocks on their rim or in S's row and column. Along
those clear lanes, the quickest way into any other copy of the garden is through its point nearest
to S. For a copy straight north, east, south or west, that is the end of S's row or column. For
every other copy it is a corner.

That makes eight directions, and all the copies in one direction are entered at the same point, so
one search of a single copy serves them all. Number the copies in rings, from 0, by how far out they
lie. Ring k is entered k * size steps later than ring 0. It has one copy in a straight direction,
and k + 1 in a diagonal one. For each distance within a copy, we work out in which rings a plot at
that distance counts, and add up their copies as an arithmetic series.

The puzzle's own example has no such lanes. The module `garden` handles maps like that.
"""

from itertools import product

from aoc import hookimpl
from aoc.common import Grid, shift

from ..aliases import either
from .garden import Plots, by_walking, has_clear_rim, reachable

PART1_STEPS, PART2_STEPS = 64, 26_501_365


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid(text, tiles=".#S")
    grid.find("S")  # this refuses a map with no S, or with several
    return grid


def plots_by_distance(grid: Grid, start: int) -> Plots:
    """Count the plots of one copy of the garden at each distance from a start.

    This is a breadth-first search in which a set of plots is one integer, with a bit for each
    position, so that a whole layer takes its step at once.
    """
    plots: Plots = []
    layer, unseen = 1 << start, grid.bits(".S")
    while layer:
        plots.append(layer.bit_count())
        unseen &= ~layer
        beside = 0
        for direction in grid.directions:
            beside |= shift(layer, direction)
        layer = beside & unseen
    return plots


def rings_in_reach(steps: int, size: int) -> range:
    """Return each k for which `steps - k * size` is even and not negative."""
    stop = steps // size + 1
    if size % 2 == 1:
        return range(steps % 2, stop, 2)
    return range(stop if steps % 2 == 0 else 0)


def reachable_in_copies(plots: Plots, steps: int, size: int, is_diagonal: bool) -> int:
    """Count the reachable plots in one direction, whose first copy is entered with `steps` left."""
    total = 0
    for distance, count in enumerate(plots):
        rings = rings_in_reach(steps - distance, size)
        copies = len(rings)
        if rings and is_diagonal:  # ring k has k more copies, and those form an arithmetic series
            copies += len(rings) * (rings[0] + rings[-1]) // 2
        total += count * copies
    return total


def entries(start: int, size: int) -> list[tuple[int, int]]:
    """Return where a copy is entered along one axis, and after how many steps from S.

    The three cases are staying level with S, going back one copy, and going forward one copy.
    """
    return [(start, 0), (size - 1, start + 1), (0, size - start)]


def by_copies(grid: Grid, steps: int) -> int:
    """Count the reachable plots in the middle copy, and in each of the eight directions."""
    size, start = grid.width, grid.find("S")
    start_row, start_col = grid.row_col(start)
    total = reachable(plots_by_distance(grid, start), steps)
    for (row, down), (col, across) in product(entries(start_row, size), entries(start_col, size)):
        if down or across:
            plots = plots_by_distance(grid, grid.at(row, col))
            is_diagonal = down > 0 and across > 0
            total += reachable_in_copies(plots, steps - down - across, size, is_diagonal)
    return total


@hookimpl
def part1(data: Grid, n_steps: int = PART1_STEPS, steps: int = PART1_STEPS) -> int:
    """Solve part 1. In both parts, `steps` is another name for `n_steps`."""
    steps = either(PART1_STEPS, steps=steps, n_steps=n_steps)
    return reachable(plots_by_distance(data, data.find("S")), steps)


@hookimpl
def part2(data: Grid, n_steps: int = PART2_STEPS, steps: int = PART2_STEPS) -> int:
    steps = either(PART2_STEPS, steps=steps, n_steps=n_steps)
    row, col = data.row_col(data.find("S"))
    has_clear_cross = "#" not in data.rows()[row] + data.columns()[col]
    if data.width == data.height and has_clear_rim(data) and has_clear_cross:
        return by_copies(data, steps)
    return by_walking(data, steps)
