"""Sea Cucumber.

Technique: cellular automaton, bit manipulation.

Two herds take turns to move, one east and one south, on a map that wraps around. We count the steps
until nobody can move.

The plain way visits every sea cucumber in every step. Here a herd is one integer with a bit for
each cell, in reading order, so a shift by one bit moves the whole herd east, and a shift by the
width moves it south. We move everyone forward, see who has landed on a cell that was occupied, and
move those back.
"""

from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Grid

MAX_STEPS = 10_000


class Direction(NamedTuple):
    """How to move a set of cells one step east, or one step south, on a map that wraps around."""

    step: int  # how many bits higher the next cell is
    far_edge: int  # the cells from which a step wraps around
    wrap: int  # how many bits lower those cells land

    def forward(self, cells: int) -> int:
        wrapping = cells & self.far_edge
        return ((cells ^ wrapping) << self.step) | (wrapping >> self.wrap)

    def backward(self, cells: int) -> int:
        wrapping = cells & (self.far_edge >> self.wrap)
        return ((cells ^ wrapping) >> self.step) | (wrapping << self.wrap)


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=">v.")


def to_bits(tiles: str, kind: str) -> int:
    """Return an integer in which bit i is set if tile i is of this kind."""
    return int("".join("1" if tile == kind else "0" for tile in reversed(tiles)), 2)


def move(herd: int, other_herd: int, direction: Direction) -> int:
    """Return the herd after all its members that have an empty cell ahead have moved."""
    ahead = direction.forward(herd)
    blocked = ahead & (herd | other_herd)
    return (ahead ^ blocked) | direction.backward(blocked)


@hookimpl
def part1(data: Grid) -> int:
    width, tiles = data.width, "".join(data.rows())
    size = len(tiles)
    last_column = sum(1 << i for i in range(width - 1, size, width))
    last_row = sum(1 << i for i in range(size - width, size))
    east = Direction(step=1, far_edge=last_column, wrap=width - 1)
    south = Direction(step=width, far_edge=last_row, wrap=size - width)

    east_herd, south_herd = to_bits(tiles, ">"), to_bits(tiles, "v")
    for step in range(1, MAX_STEPS + 1):
        before = east_herd, south_herd
        east_herd = move(east_herd, south_herd, east)
        south_herd = move(south_herd, east_herd, south)
        if (east_herd, south_herd) == before:
            return step
    raise InputError(f"the sea cucumbers are still moving after {MAX_STEPS} steps")
