"""Monitoring Station.

Technique: computational geometry, greatest common divisor, sorting.

From an asteroid, two others lie on the same line of sight when their offsets reduce to the same
smallest step. Dividing an offset by the greatest common divisor of its x and y gives that step
exactly. The number of asteroids in sight is then the number of different steps, and part 1 finds
the station that has the most.

In part 2 a laser turns clockwise. It hits the nearest asteroid of each line in its first turn, the
second nearest in its second, and so on. So we need no simulation: sorting by place on the line
first, and by angle second, gives the order of destruction.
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
    asteroids: dict[int, Position] = {}
    for p in grid.find_all("#X"):
        y, x = grid.row_col(p)
        asteroids[p] = x, y
    if not 1 <= len(asteroids) <= MAX_ASTEROIDS:
        raise InputError(f"there are {len(asteroids)} asteroids, not 1 to {MAX_ASTEROIDS}")
    sites = [grid.find("X")] if "X" in grid else list(asteroids)
    return Belt(list(asteroids.values()), [asteroids[p] for p in sites])


def sightlines(station: Position, asteroids: list[Position]) -> list[Position]:
    """Return the smallest whole step towards each of the other asteroids."""
    station_x, station_y = station
    steps = []
    for x, y in asteroids:
        dx, dy = x - station_x, y - station_y
        if divisor := gcd(dx, dy):  # It is 0 only for the station itself.
            steps.append((dx // divisor, dy // divisor))
    return steps


def detected(belt: Belt) -> dict[Position, int]:
    """Return how many asteroids can be seen from each site."""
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
    turns: Counter[Position] = Counter()  # how many asteroids of each line have been met
    shots = []
    for (x, y), (dx, dy) in zip(targets, sightlines(station, targets)):
        turns[dx, dy] += 1
        angle = atan2(dx, -dy) % tau  # clockwise from straight up, where y grows downward
        shots.append((turns[dx, dy], angle, x, y))
    _, _, x, y = sorted(shots)[nth - 1]
    return 100 * x + y
