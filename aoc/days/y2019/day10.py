"""Monitoring Station: asteroids share a line of sight when their offsets reduce to one fraction.

The laser takes the nearest on each line in its first turn, the second nearest in its second, and
so on. So the order of destruction is by place on the line first, and by angle second.
"""

from collections import Counter
from math import atan2, gcd, tau
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Grid, manhattan

Position = tuple[int, int]

MAX_ASTEROIDS = 2500


class Belt(NamedTuple):
    asteroids: list[Position]
    sites: list[Position]  # where the station may be: anywhere, unless an X marks it


@hookimpl
def parse(text: str) -> Belt:
    grid = Grid(text, tiles=".#X")
    asteroids = {p: (col, row) for p in grid.find_all("#X") for row, col in [grid.row_col(p)]}
    if not 1 <= len(asteroids) <= MAX_ASTEROIDS:
        raise InputError(f"there are {len(asteroids)} asteroids, not 1 to {MAX_ASTEROIDS}")
    sites = [grid.find("X")] if "X" in grid else list(asteroids)
    return Belt(list(asteroids.values()), [asteroids[p] for p in sites])


def sightlines(station: Position, asteroids: list[Position]) -> list[Position]:
    """The smallest whole step towards each of the other asteroids."""
    x0, y0 = station
    return [((x - x0) // n, (y - y0) // n) for x, y in asteroids if (n := gcd(x - x0, y - y0))]


def detected(belt: Belt) -> dict[Position, int]:
    return {site: len(set(sightlines(site, belt.asteroids))) for site in belt.sites}


@hookimpl
def part1(data: Belt) -> int:
    return max(detected(data).values())


@hookimpl
def part2(data: Belt, nth: int = 200) -> int:
    if not 0 < nth < len(data.asteroids):
        raise InputError(f"only {len(data.asteroids) - 1} asteroids are hit; set --param nth")
    (station, most), *others = Counter(detected(data)).most_common(2)
    if others and others[0][1] == most:
        raise InputError(f"{station} and {others[0][0]} are equally good for the station")
    targets = sorted(set(data.asteroids) - {station}, key=lambda p: manhattan(p, station))
    turns: Counter[Position] = Counter()
    shots = []
    for (x, y), (dx, dy) in zip(targets, sightlines(station, targets)):
        turns[dx, dy] += 1
        shots.append((turns[dx, dy], atan2(dx, -dy) % tau, 100 * x + y))
    return sorted(shots)[nth - 1][-1]
