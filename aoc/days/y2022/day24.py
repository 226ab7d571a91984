"""Blizzard Basin.

Technique: breadth-first search, bit manipulation.

We cross a valley full of moving blizzards in the fewest minutes. The blizzards do not react to us,
so there is no need to remember routes. It is enough to know all the places where we could be in
each minute: spread the set by one step, and remove the places that a blizzard now covers. That is a
breadth-first search, one minute at a time.

The set of places is one integer with a bit for each tile, and so are the blizzards of each
direction. A minute is then a few shifts.

Part 2 makes three trips in a row. Arriving early is never worse, since we can wait safely at either
end, so each trip starts when the last one ends. The same fact tells us when to give up: if a whole
period of the weather adds no new place, the goal cannot be reached.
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


def clear_ground(grid: Grid) -> Iterator[int]:
    """Yield the tiles that are free of blizzards after each minute, forever."""
    ground, walls = grid.bits(".^>v<"), grid.bits("#")
    blizzards = {grid.direction(arrow): grid.bits(arrow) for arrow in "^>v<"}
    while True:
        covered = 0
        for direction, places in blizzards.items():
            moved = shift(places, direction)
            # Those that have hit a wall go back by the whole length of the valley.
            length = grid.width - 2 if direction in (grid.east, grid.west) else grid.height - 2
            wrapped = shift(moved & walls, -direction * length)
            blizzards[direction] = (moved & ground) | wrapped
            covered |= blizzards[direction]
        yield ground & ~covered


def minutes_to_visit(grid: Grid, stops: list[int]) -> int:
    """Return the fewest minutes needed to go from the first stop to each of the others in turn."""
    period = lcm(grid.width - 2, grid.height - 2)
    weather = enumerate(clear_ground(grid), 1)  # each trip carries on where the last one ended
    for start, goal in pairwise(stops):
        places, a_period_ago = 1 << start, 0
        for minute, clear in weather:
            reachable = places  # by waiting
            for direction in grid.directions:
                reachable |= shift(places, direction)
            places = reachable & clear
            if places & (1 << goal):
                break
            if minute % period == 0:
                if places == a_period_ago:
                    raise InputError(f"the blizzards leave no way to {grid.where(goal)}")
                a_period_ago = places
    return minute


@hookimpl
def part1(data: Valley) -> int:
    return minutes_to_visit(data.grid, [data.entrance, data.exit])


@hookimpl
def part2(data: Valley) -> int:
    return minutes_to_visit(data.grid, [data.entrance, data.exit] * 2)
