"""Conway Cubes: the game of life, in as many dimensions as the points have."""

from aoc import hookimpl
from aoc.common import Grid, Point, neighbours

from .life import population


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=".#")


def boot(grid: Grid, dimensions: int, cycles: int) -> int:
    active = [Point(*grid.row_col(p), *[0] * (dimensions - 2)) for p in grid.find_all("#")]
    steps = neighbours((0,) * dimensions, diagonal=True)
    return population(active, steps, cycles, stay=range(2, 4), born=range(3, 4))


@hookimpl
def part1(data: Grid, cycles: int = 6) -> int:
    return boot(data, 3, cycles)


@hookimpl
def part2(data: Grid, cycles: int = 6) -> int:
    return boot(data, 4, cycles)
