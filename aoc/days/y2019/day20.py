"""Donut Maze: measure the walks between portals once, then search over portals and levels.

A shortest way never goes down and comes back up by the same pair of portals at two depths, since
the levels between could be left out. So the square of the number of portals bounds the depth.
"""

from collections import defaultdict
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Grid, bfs, bounds, cheapest_path

State = tuple[int, int]  # a position and a level

MAX_PORTALS = 100


class Donut(NamedTuple):
    grid: Grid
    start: int
    end: int
    portals: dict[int, tuple[int, int]]  # where each leads, and 1 for inward or -1 for outward


def labelled(grid: Grid) -> dict[str, list[int]]:
    """The open tiles beside each label."""
    tiles = defaultdict(list)
    for p in grid.find_all("."):
        for way in grid.directions:
            if grid[p + way] not in "#.":
                first, second = (grid[q] for q in sorted([p + way, p + 2 * way]))
                if not first.isalpha() or not second.isalpha():
                    raise InputError(f"{grid.where(p)}: a way out needs a label of two letters")
                tiles[first + second].append(p)
    return tiles


@hookimpl
def parse(text: str) -> Donut:
    grid = Grid.ragged(text, "#." + ascii_uppercase, pad=2)
    tiles = labelled(grid)
    for label in ["AA", "ZZ", *tiles]:
        needed = 1 if label in ("AA", "ZZ") else 2
        if len(tiles[label]) != needed:
            raise InputError(f"{label} labels {len(tiles[label])} open tiles, not {needed}")
    [start], [end] = tiles.pop("AA"), tiles.pop("ZZ")
    maze_rows, maze_cols = bounds(map(grid.row_col, grid.find_all("#.")))

    def slope(p: int) -> int:
        row, col = grid.row_col(p)
        return 1 if row in maze_rows[1:-1] and col in maze_cols[1:-1] else -1

    portals = {p: (q, slope(p)) for pair in tiles.values() for p, q in (pair, pair[::-1])}
    if len(portals) < 2 * len(tiles) or len(tiles) > MAX_PORTALS:
        raise InputError(f"there must be at most {MAX_PORTALS} portals, and no tile may have two")
    return Donut(grid, start, end, portals)


def fewest_steps(donut: Donut, recursive: bool) -> int:
    grid, start, end, portals = donut
    steps, doors = grid.moves(walls="# " + ascii_uppercase), {start, end, *portals}
    walks = {p: [(q, n) for q, n in bfs([p], steps).items() if q in doors] for p in doors}
    levels = range((len(portals) // 2) ** 2 + 1)

    def moves(state: State) -> Iterator[tuple[State, int]]:
        p, level = state
        yield from (((q, level), distance) for q, distance in walks[p])
        if p in portals:
            q, slope = portals[p]
            if (beyond := level + slope if recursive else 0) in levels:
                yield (q, beyond), 1

    route = cheapest_path([(start, 0)], moves, lambda state: state == (end, 0))
    if route is None:
        raise InputError("no way leads from AA to ZZ")
    return route.cost


@hookimpl
def part1(data: Donut) -> int:
    return fewest_steps(data, recursive=False)


@hookimpl
def part2(data: Donut) -> int:
    for p, (q, slope) in data.portals.items():
        if data.portals[q][1] == slope:
            raise InputError(f"{data.grid.where(p)}: a portal must join the inner and outer edges")
    return fewest_steps(data, recursive=True)
