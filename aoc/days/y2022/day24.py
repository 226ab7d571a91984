"""Blizzard Basin: track all the places where you could be, as bits of one integer.

Each kind of blizzard is such an integer too, so a minute is a few shifts. You can always wait where
a trip starts, so if a whole period of the weather adds no place, none ever will.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import lcm
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Grid, shift

MAX_SIDE = 300


class Valley(NamedTuple):
    grid: Grid
    entrance: int
    exit: int


@hookimpl
def parse(text: str) -> Valley:
    grid = Grid(text, tiles="#.^>v<")
    if not (3 <= grid.width <= MAX_SIDE and 3 <= grid.height <= MAX_SIDE):
        raise InputError(f"the valley must be from 3 to {MAX_SIDE} tiles each way")
    (top, *middle, bottom), columns = grid.rows(), grid.columns()
    if set(columns[0] + columns[-1]) != {"#"} or any("#" in row[1:-1] for row in middle):
        raise InputError("there must be walls on both sides of the valley, and none inside it")
    if top.strip("#") != "." or bottom.strip("#") != ".":
        raise InputError("the first and the last row must each be a wall with one gap")
    for col in top.index("."), bottom.index("."):
        if {"^", "v"} & set(columns[col]):
            raise InputError(f"column {col + 1}: a blizzard would blow out through the gap")
    return Valley(grid, grid.at(0, top.index(".")), grid.at(grid.height - 1, bottom.index(".")))


def weather(grid: Grid) -> Iterator[int]:
    """The clear ground after each minute."""
    ground, walls = grid.bits(".^>v<"), grid.bits("#")
    blizzards = {grid.direction(arrow): grid.bits(arrow) for arrow in "^>v<"}
    while True:
        stormy = 0
        for d, places in blizzards.items():
            moved, lap = shift(places, d), (grid.width if abs(d) == 1 else grid.height) - 2
            blizzards[d] = moved & ground | shift(moved & walls, -d * lap)
            stormy |= blizzards[d]
        yield ground ^ stormy


def minutes(grid: Grid, stops: list[int]) -> int:
    period, stride = lcm(grid.width - 2, grid.height - 2), grid.stride
    clock = enumerate(weather(grid), 1)
    for start, goal in pairwise(stops):
        places, a_period_ago = 1 << start, 0
        for minute, clear in clock:
            places |= places << 1 | places >> 1 | places << stride | places >> stride
            places &= clear
            if places >> goal & 1:
                break
            if minute % period == 0:
                if places == a_period_ago:
                    raise InputError(f"the blizzards leave no way to {grid.where(goal)}")
                a_period_ago = places
    return minute


@hookimpl
def part1(data: Valley) -> int:
    return minutes(data.grid, [data.entrance, data.exit])


@hookimpl
def part2(data: Valley) -> int:
    return minutes(data.grid, [data.entrance, data.exit] * 2)
