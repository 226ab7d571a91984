"""Pipe Maze.

Technique: shoelace formula, Pick's theorem.

One loop of pipe runs through S, among many stray pipes. We walk it once. The farthest tile is half
of the loop away.

Part 2 asks how many tiles the loop encloses. The centres of the loop's tiles are the corners of a
polygon, and the shoelace formula gives a polygon's area from its corners. For corners on whole
coordinates, Pick's theorem says that area = inside + boundary / 2 - 1, where `inside` and
`boundary` count the whole points in the polygon and on its edge. The boundary is the length of the
loop, so we can solve for the inside. Stray pipes, and gaps between pipes, never come into it.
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
