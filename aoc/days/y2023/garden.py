"""Counting the plots of day 21 by walking the endless garden, for maps unlike the real inputs.

A short walk is simply taken. For a long one the garden must be square, with a clear rim. The number
of plots at a distance then soon exceeds the number one period earlier by a fixed amount, where a
period is twice the garden's width. Once that has held for a while, the rest is a sum of arithmetic
series.
"""

from itertools import islice

from aoc import InputError
from aoc.common import Grid, layers

Plots = list[int]  # how many plots lie at each distance

MAX_WALK = 600


def reachable(plots: Plots, steps: int) -> int:
    """Count the plots whose distance is `steps`, or less by an even number."""
    return sum(plots[steps % 2 : steps + 1 : 2])


def has_clear_rim(grid: Grid) -> bool:
    rows, columns = grid.rows(), grid.columns()
    return "#" not in rows[0] + rows[-1] + columns[0] + columns[-1]


def by_walking(grid: Grid, steps: int) -> int:
    """Count the reachable plots by a breadth-first search, and extrapolate as soon as possible."""
    rows = grid.rows()

    def moves(p: tuple[int, int]) -> list[tuple[int, int]]:
        row, col = p
        beside = (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)
        return [(r, c) for r, c in beside if rows[r % grid.height][c % grid.width] != "#"]

    settles = grid.width == grid.height and has_clear_rim(grid)
    period = 2 * grid.width  # it is even, so a plot one period further has the same colour
    plots: Plots = []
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
    """Return whether each count grows by the same amount over two periods in a row."""
    return all(b - a == c - b for a, b, c in zip(plots, plots[period:], plots[2 * period :]))


def still_to_come(plots: Plots, period: int, steps: int) -> int:
    """Count the reachable plots beyond those walked: a series for each of the last distances."""
    total = 0
    for distance in range(len(plots) - period, len(plots)):
        if (steps - distance) % 2 == 0:
            terms = (steps - distance) // period
            growth = plots[distance] - plots[distance - period]
            total += terms * plots[distance] + growth * terms * (terms + 1) // 2
    return total
