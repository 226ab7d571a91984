"""Reservoir Research.

Technique: depth-first search, flood fill.

Water falls from a spring through sand, fills the basins that clay makes, and spills over their
rims. We count the tiles that it reaches, and then those in which it stays.

What water does in a tile depends on what becomes of the tile below. So we follow it downward, depth
first, and come back to each tile when everything below it is done. If the tile then rests on clay
or still water, the water spreads both ways. Between two walls the whole row settles, and otherwise
it falls from each open end. Water that lands on running water adds nothing new.

The depth can be thousands of tiles, so we keep a stack of our own. The grid has a spare column on
each side, because water spills past the outermost clay.
"""

from aoc import InputError, hookimpl
from aoc.common import Grid, bounds, records

Scan = tuple[Grid, int]  # the ground from y=0 down, and the position of the spring

SPRING = 500, 0
MAX_AREA = 4_000_000
FIRM = "#~"


@hookimpl
def parse(text: str) -> Scan:
    """Return the ground with its clay drawn in, and the position of the spring."""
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
    """Return the tiles from the first row with clay on: `|` is running and `~` still water."""
    down = grid.south

    def spread(p: int, direction: int) -> int:
        """Return where water that flows sideways meets a wall, or has nothing firm below it."""
        while grid[p + down] in FIRM and grid[p + direction] != "#":
            p += direction
        return p

    wet = [spring]
    while wet:
        p = wet.pop()
        if grid[p + down] == ".":
            grid[p + down] = "|"
            wet += p, p + down  # Come back to this tile after the one below.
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
