"""A Series of Tubes: go straight on, and turn only at a +, or at a letter on a corner.

The spaces that begin each line place it on the map. Those that end it may have been trimmed by an
editor, so the rows are padded again.
"""

from aoc import InputError, hookimpl
from aoc.common import BORDER, Grid

EMPTY = " " + BORDER


@hookimpl
def parse(text: str) -> str:
    """The characters along the route."""
    rows = text.split("\n")
    width = max(map(len, rows))
    grid = Grid("\n".join(row.ljust(width) for row in rows))
    if rows[0].strip() != "|":
        raise InputError("row 1 must hold just the | where the route comes in")
    p, direction = grid.at(0, rows[0].index("|")), grid.south
    route = []
    while grid[p] not in EMPTY:
        route.append(grid[p])
        if len(route) > 4 * len(grid):
            raise InputError(f"{grid.where(p)}: the route goes round in a circle")
        if grid[p] == "+" or (grid[p].isalpha() and grid[p + direction] in EMPTY):
            direction = onward(grid, p, direction)
        p += direction
    return "".join(route)


def onward(grid: Grid, p: int, direction: int) -> int:
    """Ahead or to either side: the first way that is not empty, nor a line that merely passes."""
    right = grid.turn_right(direction)
    ways = [way for way in (direction, right, -right) if grid[p + way] not in EMPTY]
    lengthwise = [way for way in ways if grid[p + way] != ("|" if abs(way) == 1 else "-")]
    # A + always leads on, if need be across another line. A letter may be the route's end.
    return [*lengthwise, *(ways if grid[p] == "+" else []), direction][0]


@hookimpl
def part1(data: str) -> str:
    return "".join(filter(str.isalpha, data))


@hookimpl
def part2(data: str) -> int:
    return len(data)
