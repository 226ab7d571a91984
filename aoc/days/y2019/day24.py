"""Planet of Discord: a tile is an integer with a bit for each level, so all levels move at once.

A neighbour on another level is that tile's integer, shifted. Part 1 is the same with one level.
"""

from itertools import product

from aoc import InputError, hookimpl
from aoc.common import Grid, Point, at_least, neighbours, shift

Bugs = dict[Point, int]
Adjacent = dict[Point, list[tuple[Point, int]]]  # the neighbours, and how many levels further in

SIZE = 5
TILES = [Point(x, y) for y, x in product(range(SIZE), repeat=2)]  # in reading order
MIDDLE = Point(2, 2)


@hookimpl
def parse(text: str) -> Bugs:
    grid = Grid(text, tiles=".#?")
    if (grid.width, grid.height) != (SIZE, SIZE):
        raise InputError(f"the scan is {grid.width} by {grid.height}, not {SIZE} by {SIZE}")
    if "?" in grid and grid.find("?") != grid.at(*MIDDLE):
        raise InputError(f"{grid.where(grid.find('?'))}: only the middle tile can be a ?")
    return {p: int(grid[grid.at(p.y, p.x)] == "#") for p in TILES}


def minute(bugs: Bugs, adjacent: Adjacent) -> Bugs:
    after = {}
    for p, here in bugs.items():
        _, one, two, three = at_least([shift(bugs[q], -inward) for q, inward in adjacent[p]], 3)
        after[p] = one & ~two | two & ~three & ~here
    return after


def folded() -> Adjacent:
    """A step off the grid lands beside the middle of the level around it, and can be taken back."""
    adjacent: Adjacent = {p: [] for p in TILES if p != MIDDLE}
    for p in adjacent:
        for q in neighbours(p):
            if q in adjacent:
                adjacent[p].append((q, 0))
            elif q != MIDDLE:
                outer = MIDDLE + (q - p)
                adjacent[p].append((outer, -1))
                adjacent[outer].append((p, 1))
    return adjacent


@hookimpl
def part1(data: Bugs) -> int:
    adjacent = {p: [(q, 0) for q in neighbours(p) if q in data] for p in data}
    seen = set()
    while (rating := sum(bug << i for i, bug in enumerate(data.values()))) not in seen:
        seen.add(rating)
        data = minute(data, adjacent)
    return rating


@hookimpl
def part2(data: Bugs, iterations: int = 200) -> int:
    if data.pop(MIDDLE):
        raise InputError("row 3, column 3: the middle holds the next level, so it cannot be a bug")
    bugs, adjacent = {p: bug << iterations for p, bug in data.items()}, folded()
    for _ in range(iterations):
        bugs = minute(bugs, adjacent)
    return sum(levels.bit_count() for levels in bugs.values())
