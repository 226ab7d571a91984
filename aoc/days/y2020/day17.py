"""Conway Cubes.

Technique: cellular automaton.

This is the Game of Life on an endless grid, in three dimensions and then in four. A cube stays
active with two or three active neighbours, and becomes active with exactly three. Nothing in that
rule depends on the number of dimensions, so we pad the starting points with zeros, and list the
steps to their 26 or 80 neighbours. The module `life`, which day 24 shares, runs the cycles.
"""

from aoc import hookimpl
from aoc.common import Grid, Point, neighbours

from .life import population


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=".#")


def boot(grid: Grid, dimensions: int, cycles: int) -> int:
    """Return how many cubes are active after that many cycles."""
    active = [Point(*grid.row_col(p), *[0] * (dimensions - 2)) for p in grid.find_all("#")]
    steps = neighbours((0,) * dimensions, diagonal=True)
    return population(active, steps, cycles, stay=range(2, 4), born=range(3, 4))


@hookimpl
def part1(data: Grid, cycles: int = 6) -> int:
    return boot(data, 3, cycles)


@hookimpl
def part2(data: Grid, cycles: int = 6) -> int:
    return boot(data, 4, cycles)
