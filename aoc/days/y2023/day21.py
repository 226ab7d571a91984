"""Step Counter: a plot is reachable when its distance is small enough and has the right parity.

In the real inputs the garden is square, and its rim and S's row and column have no rocks. The
quickest way into any far copy of the garden is then by its nearest corner, or by the end of S's row
or column, so nine searches of a single copy give every distance on the endless map.

Any other garden is walked. If only its rim is clear, the number of new plots in a step soon grows
by the same amount with each garden's width, and the rest of the walk follows from that.
"""

from itertools import islice, product

from aoc import InputError, hookimpl
from aoc.common import Grid, layers

from ..aliases import either

Plots = list[int]  # how many lie at each distance

PART1_STEPS, PART2_STEPS = 64, 26_501_365
MAX_WALK = 600


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid(text, tiles=".#S")
    grid.find("S")  # there is only one
    return grid


def distances(grid: Grid, start: int) -> Plots:
    """A breadth-first search in which a set of plots is one integer, a bit for each position."""
    unseen = grid.bits(".S")
    edge, plots = 1 << start, []
    while edge:
        plots.append(edge.bit_count())
        unseen ^= edge
        edge = (edge << 1 | edge >> 1 | edge << grid.stride | edge >> grid.stride) & unseen
    return plots


def reachable(plots: Plots, steps: int) -> int:
    return sum(plots[steps % 2 : steps + 1 : 2])


def far_copies(plots: Plots, steps: int, size: int, diagonal: bool) -> int:
    """The plots in all the copies that lie one way, the nearest being entered with `steps` left.

    Ring k of them is entered k * size steps later, and has one copy, or k + 1 on a diagonal.
    """
    total = 0
    for distance, n in enumerate(plots):
        for first in 0, 1:  # every second ring has the same parity
            if (steps - distance - first * size) % 2 == 0:
                rings = range(first, (steps - distance) // size + 1, 2)
                total += n * len(rings) * (first + len(rings) if diagonal else 1)
    return total


def by_copies(grid: Grid, steps: int) -> int:
    size, start = grid.width, grid.find("S")
    row, col = grid.row_col(start)

    def entries(at: int) -> list[tuple[int, int]]:
        """Along one axis, staying or going either way: where a copy is entered, and how soon."""
        return [(at, 0), (size - 1, at + 1), (0, size - at)]

    total = reachable(distances(grid, start), steps)
    for (r, down), (c, across) in product(entries(row), entries(col)):
        if down or across:
            plots = distances(grid, grid.at(r, c))
            total += far_copies(plots, steps - down - across, size, bool(down and across))
    return total


def by_walking(grid: Grid, steps: int, settles: bool) -> int:
    rows, size = grid.rows(), grid.width

    def moves(p: tuple[int, int]) -> list[tuple[int, int]]:
        row, col = p
        beside = (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)
        return [(r, c) for r, c in beside if rows[r % grid.height][c % size] != "#"]

    plots: Plots = []
    period = 2 * size  # an even one keeps the parity
    for layer in islice(layers([grid.row_col(grid.find("S"))], moves), steps + 1):
        plots.append(len(layer))
        if settles and len(plots) > 5 * period and grows_evenly(plots[-4 * period :], period):
            return reachable(plots, steps) + still_to_come(plots, period, steps)
        if len(plots) > MAX_WALK or (steps >= MAX_WALK and not settles):
            raise InputError(
                f"for {MAX_WALK} steps or more the garden must be square, with a clear rim, and "
                "small or clear in S's row and column; set --param n_steps"
            )
    return reachable(plots, steps)


def grows_evenly(plots: Plots, period: int) -> bool:
    return all(b - a == c - b for a, b, c in zip(plots, plots[period:], plots[2 * period :]))


def still_to_come(plots: Plots, period: int, steps: int) -> int:
    """The reachable plots beyond those counted, as one arithmetic series for each late distance."""
    total = 0
    for distance in range(len(plots) - period, len(plots)):
        if (steps - distance) % 2 == 0:
            terms, growth = (steps - distance) // period, plots[distance] - plots[distance - period]
            total += terms * plots[distance] + growth * terms * (terms + 1) // 2
    return total


@hookimpl
def part1(data: Grid, n_steps: int = PART1_STEPS, steps: int = PART1_STEPS) -> int:
    """`steps` is another name for `n_steps`, in both parts."""
    steps = either(PART1_STEPS, steps=steps, n_steps=n_steps)
    return reachable(distances(data, data.find("S")), steps)


@hookimpl
def part2(data: Grid, n_steps: int = PART2_STEPS, steps: int = PART2_STEPS) -> int:
    steps = either(PART2_STEPS, steps=steps, n_steps=n_steps)
    rows, columns = data.rows(), data.columns()
    row, col = data.row_col(data.find("S"))
    settles = data.width == data.height and "#" not in rows[0] + rows[-1] + columns[0] + columns[-1]
    if settles and "#" not in rows[row] + columns[col]:
        return by_copies(data, steps)
    return by_walking(data, steps, settles)
