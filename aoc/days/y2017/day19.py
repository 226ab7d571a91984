"""A Series of Tubes.

Technique: grid traversal.

A packet follows a line through a diagram, and we want the letters that it passes and the number of
its steps. Lines cross each other, but the packet never turns at a crossing. So it goes straight on
over everything until it meets a +, or a letter on a corner, where it takes the side that continues
the line. The route ends when it steps onto a space.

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
    """Return the positions that the packet passes, in order."""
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
    """Return the direction in which the route leaves a corner."""
    right = grid.turn_right(direction)
    ways = [way for way in (direction, right, -right) if grid[p + way] not in EMPTY]
    along_a_line = [way for way in ways if not runs_across(grid, grid[p + way], way)]
    if along_a_line == [right, -right]:
        raise InputError(f"{grid.where(p)}: the route forks to both sides")
    if along_a_line:
        return along_a_line[0]
    if ways and grid[p] == "+":
        return ways[0]  # A + always leads on, even if it must cross another line at once.
    return direction  # This is the end of the route.


def runs_across(grid: Grid, tile: str, way: int) -> bool:
    """Return whether a tile is a line at right angles to a direction."""
    return tile == ("|" if way in (grid.east, grid.west) else "-")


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
