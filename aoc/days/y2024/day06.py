"""Guard Gallivant: a new obstruction matters only on the guard's own route.

Each trial starts where she first meets it, and jumps from turn to turn: a table has the end of
every straight walk, and the one new obstruction can only cut a walk short.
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
    """Each position that she visits, with the direction in which she first enters it."""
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
    """From each position, where a walk this way ends: before an obstruction, or on the border."""
    ends = list(range(len(grid)))
    for p in sorted(grid.positions(), reverse=d > 0):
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
        p, turns = obstruction - d, set()
        in_line = {way: table[obstruction] for way, table in ends.items()}
        while grid[p] != BORDER:
            if (p, d) in turns:
                return True
            turns.add((p, d))
            d = right[d]
            end = ends[d][p]
            p = obstruction - d if end == in_line[d] and (obstruction - p) * d > 0 else end
        return False

    return sum(traps(p, d) for p, d in patrol(grid, start).items() if p != start)
