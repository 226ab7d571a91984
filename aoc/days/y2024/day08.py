"""Resonant Collinearity: step along the line through each ordered pair of like antennas.

In part 2 every grid position on the line counts, so the step is cut to its lowest terms.
"""

from collections.abc import Iterator
from itertools import permutations
from math import gcd
from string import ascii_letters, digits

from aoc import InputError, hookimpl
from aoc.common import Grid, Point

City = tuple[Grid, dict[str, list[Point]]]  # the map, and the antennas of each frequency

FREQUENCIES = digits + ascii_letters
MAX_ALIKE = 30


@hookimpl
def parse(text: str) -> City:
    grid = Grid(text, tiles=".#" + FREQUENCIES)  # the puzzle's examples mark antinodes with #
    if "." not in grid:
        raise InputError("the map has no empty ground, so it is no map of antennas")
    antennas: dict[str, list[Point]] = {}
    for p in grid.find_all(FREQUENCIES):
        row, col = grid.row_col(p)
        antennas.setdefault(grid[p], []).append(Point(col, row))
    most = max(map(len, antennas.values()), default=0)
    if not 2 <= most <= MAX_ALIKE:
        raise InputError(f"the commonest frequency needs 2 to {MAX_ALIKE} antennas, not {most}")
    return grid, antennas


def pairs(antennas: dict[str, list[Point]]) -> Iterator[tuple[Point, Point]]:
    for alike in antennas.values():
        yield from permutations(alike, 2)


def is_inside(grid: Grid, p: Point) -> bool:
    return 0 <= p.x < grid.width and 0 <= p.y < grid.height


@hookimpl
def part1(data: City) -> int:
    grid, antennas = data
    antinodes = {b + (b - a) for a, b in pairs(antennas)}
    return sum(is_inside(grid, p) for p in antinodes)


@hookimpl
def part2(data: City) -> int:
    grid, antennas = data
    antinodes = set()
    for p, toward in pairs(antennas):
        dx, dy = toward - p
        step = dx // gcd(dx, dy), dy // gcd(dx, dy)
        while is_inside(grid, p):
            antinodes.add(p)
            p += step
    return len(antinodes)
