"""Lobby Layout.

Technique: hexagonal coordinates, cellular automaton.

Each line is a walk over hexagonal tiles, and flips the tile at which it ends. Two coordinates are
enough to name a hexagon, with one axis running east and the other slanted. Each of the six steps is
then a fixed vector, so different walks to one tile have the same sum. A tile is black if an odd
number of walks end on it.

Part 2 is a Game of Life on those coordinates, with the six steps as the neighbours. The module
`life`, which day 17 shares, runs it.
"""

import re
from collections import Counter

from aoc import hookimpl
from aoc.common import Point, hex_directions, lines

from .life import population

STEPS = {name: Point(p.x, p.y) for name, p in hex_directions("e se sw w nw ne").items()}


@hookimpl
def parse(text: str) -> list[list[Point]]:
    routes = lines("(?:[ns]?[ew])+", text)
    return [[STEPS[name] for name in re.findall("[ns]?[ew]", route)] for route in routes]


def black_tiles(routes: list[list[Point]]) -> list[Point]:
    """Return the tiles at which an odd number of the routes end."""
    flips = Counter(sum(route, Point(0, 0)) for route in routes)
    return [tile for tile, times in flips.items() if times % 2]


@hookimpl
def part1(data: list[list[Point]]) -> int:
    return len(black_tiles(data))


@hookimpl
def part2(data: list[list[Point]], days: int = 100) -> int:
    steps = list(STEPS.values())
    return population(black_tiles(data), steps, days, stay=range(1, 3), born=range(2, 3))
