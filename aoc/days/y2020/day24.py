"""Lobby Layout: steps add up to a tile's coordinates, and the days are a game of life on those.

Two of a hexagon's three coordinates name it, which makes the floor a plane like any other.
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
    flips = Counter(sum(route, Point(0, 0)) for route in routes)
    return [tile for tile, times in flips.items() if times % 2]


@hookimpl
def part1(data: list[list[Point]]) -> int:
    return len(black_tiles(data))


@hookimpl
def part2(data: list[list[Point]], days: int = 100) -> int:
    steps = list(STEPS.values())
    return population(black_tiles(data), steps, days, stay=range(1, 3), born=range(2, 3))
