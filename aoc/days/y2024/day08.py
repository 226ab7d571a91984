"""Resonant Collinearity.

Technique: computational geometry, sets.

Each two antennas of one frequency make antinodes on the line through them, and we count the places
on the map that have one.

In part 1, the antinode beyond b is as far past b as b is past a. Taking each pair in both orders
gives the one on the other side. A point a third of the way between them would also fit the
description, but in real inputs that is never a grid position.

In part 2 every grid position on the line counts. The smallest step along the line is the difference
between the antennas, divided by the greatest common divisor of its two coordinates.
"""

from collections.abc import Iterator
from itertools import permutations
from math import gcd
from string import ascii_letters, digits

from aoc import InputError, hookimpl
from aoc.common import Grid, Point

City = tuple[Grid, dict[str, list[Point]]]  # the map, and the antennas of each frequency

FREQUENCIES = digits + ascii_letters
MAX_ALIKE = 100  # a real map has about four


@hookimpl
def parse(text: str) -> City:
    grid = Grid(text, tiles=".#" + FREQUENCIES)  # the puzzle's examples mark antinodes with #
    antennas: dict[str, list[Point]] = {}
    for p in grid.find_all(FREQUENCIES):
        row, col = grid.row_col(p)
        antennas.setdefault(grid[p], []).append(Point(col, row))
    if any(len(alike) > MAX_ALIKE for alike in antennas.values()):
        raise InputError(f"the limit is {MAX_ALIKE} antennas of one frequency")
    return grid, antennas


def pairs(antennas: dict[str, list[Point]]) -> Iterator[tuple[Point, Point]]:
    """Yield every two antennas of the same frequency, in both orders."""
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
