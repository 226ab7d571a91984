"""Step Counter: a plot is reachable when its distance is small enough and has the right parity.

In the real inputs the garden is square, and its rim and S's row and column have no rocks; that is
checked. The quickest way into any far copy of the garden is then by its nearest corner, or by the
end of S's row or column, so nine searches of a single copy give every distance on the endless map.
"""

from collections import Counter
from itertools import product

from aoc import InputError, hookimpl
from aoc.common import Grid, bfs


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=".#S")


def distances(grid: Grid, start: int) -> Counter[int]:
    """How many plots lie at each distance."""
    return Counter(bfs([start], grid.moves(walls="#")).values())


def reachable(plots: Counter[int], steps: int) -> int:
    return sum(
        n for distance, n in plots.items() if distance <= steps and (steps - distance) % 2 == 0
    )


def far_copies(plots: Counter[int], steps: int, size: int, diagonal: bool) -> int:
    """The plots in all the copies that lie one way, the nearest being entered with `steps` left.

    Ring k of them is entered k * size steps later, and has one copy, or k + 1 on a diagonal.
    """
    total = 0
    for distance, n in plots.items():
        for first in 0, 1:  # every second ring has the same parity
            if (steps - distance - first * size) % 2 == 0:
                rings = range(first, (steps - distance) // size + 1, 2)
                total += n * len(rings) * (first + len(rings) if diagonal else 1)
    return total


@hookimpl
def part1(data: Grid, steps: int = 64) -> int:
    return reachable(distances(data, data.find("S")), steps)


@hookimpl
def part2(data: Grid, steps: int = 26_501_365) -> int:
    size, start = data.width, data.find("S")
    row, col = data.row_col(start)
    if data.height != size:
        raise InputError(f"the garden is {size} by {data.height}; part 2 needs a square one")
    for p in data.find_all("#"):
        r, c = data.row_col(p)
        if r in (0, row, size - 1) or c in (0, col, size - 1):
            raise InputError(f"{data.where(p)}: part 2 needs a clear rim, and S's row and column")

    def entries(at: int) -> list[tuple[int, int]]:
        """Along one axis, staying or going either way: where a copy is entered, and how soon."""
        return [(at, 0), (size - 1, at + 1), (0, size - at)]

    total = reachable(distances(data, start), steps)
    for (r, down), (c, across) in product(entries(row), entries(col)):
        if down or across:
            plots = distances(data, data.at(r, c))
            total += far_copies(plots, steps - down - across, size, bool(down and across))
    return total
