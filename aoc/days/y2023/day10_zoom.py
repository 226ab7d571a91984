"""Pipe Maze.

Technique: breadth-first search, flood fill.

Part 1 is a breadth-first search along the pipes from S.

For part 2, a flood from outside would find the tiles that are not enclosed, if only it could
squeeze between two pipes. This solver draws each tile as 3x3 cells, which opens those gaps. Only
the loop is drawn, since a stray pipe would dam the flood. Pipes run through the middle of their
tiles, so the rim of the large map is free, and a flood from one corner reaches all of the outside.
A tile is enclosed when its middle stays dry.
"""

from collections.abc import Iterator

from aoc import hookimpl
from aoc.common import Frame, Grid, bfs, flood

from .day10 import parse
from .pipes import HEAVY, INSIDE, LOOP, OUTSIDE, START, STRAY, THIN, Maze, verdict

__all__ = ["parse", "part1", "part2", "visualize"]

TOP = str.maketrans({tile: ".|." if tile in "|LJ" else "..." for tile in "|-LJ7F."})
BOTTOM = str.maketrans({tile: ".|." if tile in "|7F" else "..." for tile in "|-LJ7F."})
MIDDLE = str.maketrans(dict(zip("|-LJ7F.", [".|.", "---", ".L-", "-J.", "-7.", ".F-", "..."])))


def blow_up(grid: Grid) -> Grid:
    """Return the map with each tile drawn as 3x3 cells."""
    thirds = (row.translate(third) for row in grid.rows() for third in (TOP, MIDDLE, BOTTOM))
    return Grid("\n".join(thirds))


def middle(maze: Maze, large: Grid, p: int) -> int:
    """Return the position on the large map of the middle of a tile."""
    row, col = maze.grid.row_col(p)
    return large.at(3 * row + 1, 3 * col + 1)


def soak(large: Grid) -> list[int]:
    """Mark the outside with ~, and return it in the order flooded."""
    wet = flood([large.top_left], large.moves(walls="|-LJ7F"))
    for p in wet:
        large[p] = "~"
    return wet


def dry_middles(large: Grid) -> list[int]:
    """Return the middles of the tiles that are neither pipe nor flooded."""
    rows, cols = range(1, large.height, 3), range(1, large.width, 3)
    return [p for row in rows for col in cols if large[p := large.at(row, col)] == "."]


@hookimpl
def part1(data: Maze) -> int:
    return max(bfs([data.start], data.connections).values())


@hookimpl
def part2(data: Maze) -> int:
    large = blow_up(data.cleared())
    soak(large)
    return len(dry_middles(large))


@hookimpl
def visualize(data: Maze) -> Iterator[Frame]:
    large = blow_up(data.cleared())
    start = middle(data, large, data.start)
    strays = str(blow_up(data.grid)).replace(".", " ").translate(THIN)
    frame = Frame(Grid(strays), STRAY, "each tile blown up to 3x3; searching both ways from S")
    frame.paint([start], START, "S")
    loop = list(bfs([start], large.moves(walls=".")))
    yield from frame.sweep(loop[1:], LOOP, Grid(str(large).translate(HEAVY)))
    frame.caption = "stray pipes cleared; flooding from outside, through the gaps"
    yield frame.paint(large.find_all("."), STRAY, " ")
    yield from frame.sweep(soak(large), OUTSIDE, "░")
    dry = dry_middles(large)
    frame.paint((p + offset for p in dry for offset in (0, *large.around)), INSIDE, "█")
    yield verdict(frame, data, len(dry))
