"""Pipe Maze.

Technique: flood fill.

When you walk round a loop, its inside is always on the same hand. This solver marks the tiles on
that hand, and floods from them to find the enclosed tiles that do not touch the loop.

Which hand it is depends on the direction of the walk. The loop's first tile in reading order is
always an F, and a walk that leaves it eastward is clockwise, with the inside on its right. A bend
has two outer sides, so each step marks the tile beside both of its ends. Stray pipes are cleared
first, so that the flood covers them like ground.
"""

from collections.abc import Iterator
from itertools import pairwise

from aoc import hookimpl
from aoc.common import Frame, flood

from .day10 import parse, part1
from .pipes import INSIDE, Maze, trace, verdict

__all__ = ["parse", "part1", "part2", "visualize"]


def inside(maze: Maze) -> list[int]:
    """Return the enclosed tiles: those beside the loop first, then those that the flood adds."""
    grid, walk = maze.cleared(), [*maze.loop, maze.start]
    corner = walk.index(min(walk))
    hand = 1 if walk[corner + 1] - walk[corner] == grid.east else -1
    inward = {direction: hand * grid.turn_right(direction) for direction in grid.directions}
    beside = (end + inward[q - p] for p, q in pairwise(walk) for end in (p, q))
    return flood((p for p in beside if grid[p] == "."), grid.moves(walls="|-LJ7F"))


@hookimpl
def part2(data: Maze) -> int:
    return len(inside(data))


@hookimpl
def visualize(data: Maze) -> Iterator[Frame]:
    frame, tracing = trace(data, data.loop, "walking the loop from S")
    yield from tracing
    frame.caption = "marking the tiles on the walk's inner hand, then flooding from them"
    tiles = inside(data)
    yield from frame.sweep(tiles, INSIDE, "█")
    yield verdict(frame, data, len(tiles))
