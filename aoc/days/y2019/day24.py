"""Planet of Discord.

Technique: cellular automaton, cycle detection, bitmask.

Bugs on a grid of 5 by 5 live and die by the number of bugs beside them. Part 1 runs until a layout
repeats, and a layout's rating is just its tiles read as a binary number. In part 2 the middle tile
holds another grid, and so on without end in both directions. The rule stays the same, and only the
list of each tile's neighbours changes.

The plain method keeps a set of bugs, each with its level. As all levels have the same shape, we
instead keep one integer for each tile, with a bit for each level. A neighbour on the next level in
or out is that tile's integer shifted by one, so each tile is worked out for all levels at once.
Bugs spread by at most a level in a minute, so we start at a bit that leaves that much room below
it. Part 1 is the same with a single level.
"""

from itertools import product

from aoc import InputError, hookimpl
from aoc.common import Grid, Point, at_least, neighbours, shift

Bugs = dict[Point, int]  # for each tile, the levels on which it has a bug, as bits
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
    """Return the bugs a minute later."""
    after = {}
    for tile, infested in bugs.items():
        beside = [shift(bugs[other], -inward) for other, inward in adjacent[tile]]
        _, one_or_more, two_or_more, three_or_more = at_least(beside, 3)
        exactly_one = one_or_more & ~two_or_more
        exactly_two = two_or_more & ~three_or_more
        after[tile] = exactly_one | (exactly_two & ~infested)
    return after


def biodiversity(bugs: Bugs) -> int:
    """Return the rating of a single level."""
    return sum(bug << place for place, bug in enumerate(bugs.values()))


def folded() -> Adjacent:
    """Return each tile's neighbours when the grids lie inside each other.

    A step off the grid lands beside the middle of the level around it. Being adjacent is mutual, so
    noting each such step both ways also gives the neighbours on the level within.
    """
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
    while (rating := biodiversity(data)) not in seen:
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
