"""Sea Cucumber: a herd is the bits of one integer, so that a shift moves all of it at once."""

from aoc import InputError, hookimpl
from aoc.common import Grid

MAX_STEPS = 10_000


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=">v.")


def roll(herd: int, edge: int, step: int, back: int) -> int:
    """Shift the bits up by a step, but for those on the edge, which wrap back."""
    wrapping = herd & edge
    return (herd ^ wrapping) << step | wrapping >> back


def march(herd: int, others: int, edge: int, step: int, back: int) -> int:
    """The herd after its move. Those that are blocked are rolled back to where they were."""
    ahead = roll(herd, edge, step, back)
    blocked = ahead & (herd | others)
    wrapped = blocked & (edge >> back)
    return (ahead ^ blocked) | (blocked ^ wrapped) >> step | wrapped << back


@hookimpl
def part1(data: Grid) -> int:
    width, tiles = data.width, "".join(data.rows())
    size = len(tiles)
    east, south = (int("".join("01"[tile == kind] for tile in reversed(tiles)), 2) for kind in ">v")
    last_column = sum(1 << i for i in range(width - 1, size, width))
    last_row = (1 << size) - (1 << size - width)
    for step in range(1, MAX_STEPS + 1):
        before = east, south
        east = march(east, south, last_column, 1, width - 1)
        south = march(south, east, last_row, width, size - width)
        if (east, south) == before:
            return step
    raise InputError(f"the sea cucumbers are still moving after {MAX_STEPS} steps")
