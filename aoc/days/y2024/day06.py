"""Guard Gallivant.

Technique: simulation, cycle detection.

A guard walks straight on and turns right at each obstruction. Part 2 counts the places where one
more obstruction would keep her walking for ever. She is in a loop as soon as she makes the same
turn, at the same place and in the same direction, twice.

The plain method blocks each cell in turn and walks the whole patrol again. Three things make that
quick. A new obstruction only matters on her original route. Until she first meets it, nothing
changes, so each trial starts there. And she can jump from turn to turn, using a table of where
every straight walk ends, since the one new obstruction can only cut such a walk short.
"""

from aoc import InputError, hookimpl
from aoc.common import BORDER, Grid

Lab = tuple[Grid, int]  # the map, and where the guard starts


@hookimpl
def parse(text: str) -> Lab:
    grid = Grid(text, tiles=".#^>v<")
    guards = grid.find_all("^>v<")
    if len(guards) != 1:
        raise InputError(f"the map has {len(guards)} guards; it needs exactly one")
    return grid, guards[0]


def patrol(grid: Grid, p: int) -> dict[int, int]:
    """Return each position that she visits, with the direction in which she first enters it."""
    d = grid.direction(grid[p])
    visited: dict[int, int] = {}
    turns = set()
    while grid[p] != BORDER:
        visited.setdefault(p, d)
        if grid[p + d] != "#":
            p += d
        elif (p, d) in turns:
            raise InputError(f"{grid.where(p)}: the guard is back here, and never leaves the map")
        else:
            turns.add((p, d))
            d = grid.turn_right(d)
    return visited


def walk_ends(grid: Grid, d: int) -> list[int]:
    """Return for each position where a walk this way ends: at an obstruction or the border."""
    ends = list(range(len(grid)))
    for p in sorted(grid.positions(), reverse=d > 0):  # the cell ahead is done first
        if grid[p + d] != "#":
            ends[p] = ends[p + d]
    return ends


@hookimpl
def part1(data: Lab) -> int:
    return len(patrol(*data))


@hookimpl
def part2(data: Lab) -> int:
    grid, start = data
    ends = {d: walk_ends(grid, d) for d in grid.directions}
    right = {d: grid.turn_right(d) for d in grid.directions}

    def traps(obstruction: int, d: int) -> bool:
        """Return whether she loops after first meeting a new obstruction, going in direction d."""
        p, turns = obstruction - d, set()
        while grid[p] != BORDER:
            if (p, d) in turns:
                return True
            turns.add((p, d))
            d = right[d]
            # The obstruction is on this walk if a walk from it ends alike, and it lies ahead.
            if ends[d][p] == ends[d][obstruction] and (obstruction - p) * d > 0:
                p = obstruction - d
            else:
                p = ends[d][p]
        return False

    return sum(traps(p, d) for p, d in patrol(grid, start).items() if p != start)
