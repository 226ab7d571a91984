"""Pipe Maze: walk the loop once, and let geometry count what it encloses.

The farthest tile is half the loop away. The loop's tiles are the corners of a polygon on integer
points: the shoelace formula gives its area, and Pick's theorem turns area and boundary into the
number of points inside. Stray pipes and squeezing between pipes never come into it.
"""

from collections.abc import Iterator
from itertools import repeat

from aoc import hookimpl
from aoc.common import Frame, interior_points

from .pipes import INSIDE, Maze, trace, verdict


@hookimpl
def parse(text: str) -> Maze:
    return Maze(text)


@hookimpl
def part1(data: Maze) -> int:
    return len(data.loop) // 2


@hookimpl
def part2(data: Maze) -> int:
    corners = map(divmod, data.loop, repeat(data.grid.stride))  # rows and columns
    return interior_points(corners, boundary=len(data.loop))


@hookimpl
def visualize(data: Maze) -> Iterator[Frame]:
    frame, tracing = trace(data, data.loop, "walking the loop from S")
    yield from tracing
    # The formula counts the tiles without visiting them, so they appear all at once.
    yield verdict(frame.paint(data.enclosed(), INSIDE, "█"), data, part2(data))
