"""Donut Maze.

Technique: graph compression, breadth-first search, Dijkstra's algorithm.

A ring-shaped maze has pairs of portals, which are marked by labels of two letters. In part 2 the
maze holds copies of itself: a portal on the inner edge leads a level down, one on the outer edge
leads a level up, and the exit only counts on the top level.

Every level has the same corridors, so we measure the walks between portals just once, by
breadth-first search. Dijkstra's algorithm then works on states of a portal and a level, with those
walks and the jumps as its moves.

The levels have no end, so a maze with no way out needs a limit. A shortest way never goes down and
comes back up by the same two portals at two different depths, since the levels between could be
left out. So it goes no deeper than the square of the number of portals.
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
    """Return the open tiles beside each label."""
    tiles = defaultdict(list)
    for p in grid.find_all("."):
        for way in grid.directions:
            if grid[p + way] not in "#.":
                # A label reads rightward or downward, whichever side of the tile it is on.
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

    def level_change(p: int) -> int:
        """Return 1 for a portal on the inner edge, and -1 for one on the outer edge."""
        row, col = grid.row_col(p)
        return 1 if row in maze_rows[1:-1] and col in maze_cols[1:-1] else -1

    portals = {}
    for p, q in tiles.values():
        portals[p] = q, level_change(p)
        portals[q] = p, level_change(q)
    if len(portals) < 2 * len(tiles) or len(tiles) > MAX_PORTALS:
        raise InputError(f"there must be at most {MAX_PORTALS} portals, and no tile may have two")
    return Donut(grid, start, end, portals)


def fewest_steps(donut: Donut, recursive: bool) -> int:
    """Return the length of the shortest way from AA to ZZ."""
    grid, start, end, portals = donut
    steps = grid.moves(walls="# " + ascii_uppercase)
    doors = {start, end, *portals}
    walks = {}
    for door in doors:
        walks[door] = [(p, distance) for p, distance in bfs([door], steps).items() if p in doors]
    levels = range((len(portals) // 2) ** 2 + 1)

    def moves(state: State) -> Iterator[tuple[State, int]]:
        p, level = state
        yield from (((q, level), distance) for q, distance in walks[p])
        if p in portals:
            q, level_change = portals[p]
            beyond = level + level_change if recursive else 0
            if beyond in levels:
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
    for p, (q, level_change) in data.portals.items():
        if data.portals[q][1] == level_change:
            raise InputError(f"{data.grid.where(p)}: a portal must join the inner and outer edges")
    return fewest_steps(data, recursive=True)
