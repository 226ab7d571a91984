"""A Series of Tubes: go straight on, and turn only at a +, or at a letter on a corner.

The spaces that begin each line place it on the map. Those that end it may have been trimmed by an
editor, so the rows are padded again.
"""

from collections.abc import Iterator
from string import ascii_letters

from aoc import InputError, hookimpl
from aoc.common import BORDER, Frame, Grid

EMPTY = " " + BORDER


@hookimpl
def parse(text: str) -> Grid:
    if text.partition("\n")[0].strip() != "|":
        raise InputError("row 1 must hold just the | where the route comes in")
    return Grid.ragged(text, "|-+" + ascii_letters)


def route(grid: Grid) -> list[int]:
    p, direction = grid.index("|"), grid.south
    visited = []
    while grid[p] not in EMPTY:
        visited.append(p)
        if len(visited) > 4 * len(grid):
            raise InputError(f"{grid.where(p)}: the route goes round in a circle")
        if grid[p] == "+" or (grid[p].isalpha() and grid[p + direction] in EMPTY):
            direction = onward(grid, p, direction)
        p += direction
    return visited


def onward(grid: Grid, p: int, direction: int) -> int:
    """Ahead, or else to the side that is not empty, nor a line that merely passes."""
    right = grid.turn_right(direction)
    ways = [way for way in (direction, right, -right) if grid[p + way] not in EMPTY]
    lengthwise = [way for way in ways if grid[p + way] != ("|" if abs(way) == 1 else "-")]
    if lengthwise == [right, -right]:
        raise InputError(f"{grid.where(p)}: the route forks to both sides")
    # A + always leads on, if need be across another line. A letter may be the route's end.
    return [*lengthwise, *(ways if grid[p] == "+" else []), direction][0]


@hookimpl
def part1(data: Grid) -> str:
    letters = "".join(data[p] for p in route(data) if data[p].isalpha())
    if not letters:
        raise InputError("the route passes no letter")
    return letters


@hookimpl
def part2(data: Grid) -> int:
    return len(route(data))


@hookimpl
def visualize(data: Grid) -> Iterator[Frame]:
    frame, letters = Frame(data), ""
    for steps, p in enumerate(route(data), 1):
        letters += data[p] if data[p].isalpha() else ""
        frame.caption = f"{steps} steps  {letters}"
        line = {"|": "│", "-": "─", "+": "┼"}.get(data[p])
        yield frame.paint([p], "skyblue" if line else "gold", line)
