"""Pipe Maze.

Technique: computational geometry.

This solver counts the enclosed tiles by the even-odd rule. A row starts outside the loop and
changes sides each time it crosses it, so a tile is inside when an odd number of crossings lie to
its left.

A run along the loop is one crossing when it leaves on the other side (F-J, L-7), and none when it
turns back (F-7, L-J). Counting only the pipes that reach north (|, L and J) gets exactly that.
Stray pipes must be cleared first, and S replaced by its real pipe. The scan is in `Maze.enclosed`,
because the default solver's picture needs it too.
"""

from collections.abc import Iterator

from aoc import hookimpl
from aoc.common import Frame

from .day10 import parse, part1
from .pipes import INSIDE, OUTSIDE, Maze, trace, verdict

__all__ = ["parse", "part1", "part2", "visualize"]


@hookimpl
def part2(data: Maze) -> int:
    return sum(1 for _ in data.enclosed())


@hookimpl
def visualize(data: Maze) -> Iterator[Frame]:
    frame, tracing = trace(data, data.loop, "walking the loop from S")
    yield from tracing
    frame.caption = "counting crossings along each row: odd is inside, even is outside"
    grid, inside, loop = data.grid, set(data.enclosed()), set(data.loop)
    rows_a_frame = grid.height // 24 + 1
    for row in range(grid.height):
        tiles = set(range(grid.at(row, 0), grid.at(row, grid.width))) - loop
        frame.paint(tiles & inside, INSIDE, "█").paint(tiles - inside, OUTSIDE)
        if row % rows_a_frame == 0:
            yield frame
    yield verdict(frame, data, len(inside))
