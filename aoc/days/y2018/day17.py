"""Reservoir Research: follow water depth first, and look at a tile again when all below is done.

If it then rests on clay or still water, it spreads both ways. Between two walls the row settles;
otherwise the water falls from each open end.
"""

from aoc import InputError, hookimpl
from aoc.common import Grid, bounds, records

Scan = tuple[Grid, int]  # the ground from y=0 down, and the position of the spring

SPRING = 500, 0
MAX_AREA = 4_000_000
FIRM = "#~"


@hookimpl
def parse(text: str) -> Scan:
    veins = []
    rows = records(r"([xy])=(\d+), (?!\1)[xy]=(\d+)\.\.(\d+)", text)
    for number, (axis, *numbers) in enumerate(rows, 1):
        at, first, last = map(int, numbers)
        start, end = ((at, first), (at, last)) if axis == "x" else ((first, at), (last, at))
        if first > last or start[1] == 0:
            raise InputError(f"line {number}: a vein runs from low to high, below y=0")
        veins.append((start, end))
    xs, ys = bounds([SPRING, *(end for vein in veins for end in vein)], margin=1)
    width, height = xs.stop - xs.start, ys.stop - 1
    if width * height > MAX_AREA:
        raise InputError(f"the scan is {width}x{height}; the limit is {MAX_AREA:,} tiles")
    grid = Grid.filled(width, height)
    for (left, top), (right, bottom) in veins:
        step = grid.south if left == right else grid.east
        for p in range(grid.at(top, left - xs.start), grid.at(bottom, right - xs.start) + 1, step):
            grid[p] = "#"
    return grid, grid.at(0, SPRING[0] - xs.start)


def pour(grid: Grid, spring: int) -> list[str]:
    """The tiles from the first row with clay on, with `|` for running and `~` for still water."""
    down = grid.south

    def spread(p: int, direction: int) -> int:
        while grid[p + down] in FIRM and grid[p + direction] != "#":
            p += direction
        return p

    wet = [spring]
    while wet:
        p = wet.pop()
        if grid[p + down] == ".":
            grid[p + down] = "|"
            wet += p, p + down
        elif grid[p + down] in FIRM and grid[p] != "~":
            left, right = spread(p, grid.west), spread(p, grid.east)
            open_ends = [end for end in (left, right) if grid[end + down] not in FIRM]
            grid[left : right + 1] = ("|" if open_ends else "~") * (right + 1 - left)
            wet += open_ends
    top, _ = grid.row_col(grid.index("#"))
    return grid[grid.at(top, 0) :]


@hookimpl
def part1(data: Scan) -> int:
    tiles = pour(*data)
    return tiles.count("~") + tiles.count("|")


@hookimpl
def part2(data: Scan) -> int:
    return pour(*data).count("~")
