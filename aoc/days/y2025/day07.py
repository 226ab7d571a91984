"""Laboratories.

Technique: dynamic programming, simulation.

A beam runs down a grid, and each splitter that it hits sends it on to the left and to the right.
Part 1 counts the splitters that are hit, and part 2 the routes to the bottom, of which there are
trillions.

Routes that reach the same cell behave alike from there on. So we go down one row at a time, keeping
for each beam the number of routes that lead to it. A splitter passes its number to both sides, and
beams that merge add theirs, much as in Pascal's triangle.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import log

from aoc import InputError, hookimpl
from aoc.common import BORDER, Frame, Grid

Beams = dict[int, int]  # by position, the routes that reach it

SHADES = "royalblue", "deepskyblue", "springgreen", "yellow", "orange", "tomato"


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid(text, tiles=".^S")
    for p in grid.find_all("^"):
        if {grid[p + grid.west], grid[p + grid.east]} & {"^", BORDER}:
            raise InputError(f"{grid.where(p)}: a splitter needs a free cell on each side")
    return grid


def descend(grid: Grid) -> Iterator[tuple[Beams, int]]:
    """Yield for each row, from the start's on, its beams and how many of its splitters are hit."""
    start = grid.find("S")
    beams = {start: 1}
    yield beams, 0
    for _ in range(grid.row_col(start)[0] + 1, grid.height):
        above, beams, hit = beams, defaultdict(int), 0
        for p, routes in above.items():
            q = p + grid.south
            if grid[q] == "^":
                hit += 1
                beams[q + grid.west] += routes
                beams[q + grid.east] += routes
            else:
                beams[q] += routes
        yield beams, hit


@hookimpl
def part1(data: Grid) -> int:
    return sum(hit for _, hit in descend(data))


@hookimpl
def part2(data: Grid) -> int:
    *_, (beams, _) = descend(data)
    return sum(beams.values())


@hookimpl
def visualize(data: Grid) -> Iterator[Frame]:
    frame = Frame(data).paint(data.find_all("."), "gray", " ")
    scale = len(SHADES) / log(part2(data) + 1)
    for beams, _ in descend(data):
        for p, routes in beams.items():
            frame.paint([p], SHADES[min(int(log(routes) * scale), len(SHADES) - 1)], "│")
        frame.caption = f"{sum(beams.values()):,} routes; a warmer beam carries more"
        yield frame
