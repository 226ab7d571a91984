"""Mine Cart Madness.

Technique: simulation, grid traversal.

Carts run along tracks, follow the curves, and take turns at going left, straight on and right at
crossings. Part 1 asks where the first two collide. In part 2 colliding carts vanish, and we want
the place of the last one.

There is no shortcut, and the difficulty is all in the order of events. Carts move one at a time, in
reading order, and a crash happens in the middle of a tick, so a cart that is hit before its turn
never moves. We keep the carts in a dict by their position in the grid. Sorting its keys gives the
reading order, and a crash is a step onto a key that is taken.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import Grid

Carts = dict[int, tuple[int, int]]  # by position: its direction, and the crossings that it passed
Mine = tuple[Grid, Carts]

MAX_MOVES = 2_000_000


@hookimpl
def parse(text: str) -> Mine:
    grid = Grid.ragged(text, "|-/\\+^>v<")
    if set(grid).isdisjoint("|-/\\+"):
        raise InputError("the map has no track")
    carts = {p: (grid.direction(grid[p]), 0) for p in grid.find_all("^>v<")}
    for p in carts:
        grid[p] = "|" if grid[p] in "^v" else "-"
    return grid, carts


def crashes(grid: Grid, carts: Carts) -> Iterator[int]:
    """Move the carts until a tick ends with fewer than two, and yield each crash's position."""
    n, e, s, w = grid.directions
    onward = {  # for each piece of track, the direction out for each direction in
        "|": {n: n, s: s},
        "-": {e: e, w: w},
        "/": {n: e, e: n, s: w, w: s},
        "\\": {n: w, w: n, s: e, e: s},
    }
    choices = {d: (grid.turn_left(d), d, grid.turn_right(d)) for d in grid.directions}
    moves = 0
    while len(carts) > 1:
        moves += len(carts)
        if moves > MAX_MOVES:
            raise InputError(f"{len(carts)} carts still miss each other after {MAX_MOVES:,} moves")
        wrecks = []
        for p in sorted(carts):
            if p in wrecks:
                continue
            direction, crossings = carts.pop(p)
            q = p + direction
            if q in carts:
                del carts[q]
                wrecks.append(q)
                yield q
            elif grid[q] == "+":
                carts[q] = choices[direction][crossings % 3], crossings + 1
            elif direction in onward.get(grid[q], ()):
                carts[q] = onward[grid[q]][direction], crossings
            else:
                raise InputError(f"{grid.where(p)}: a cart runs off the track")


def location(grid: Grid, p: int) -> str:
    """Return a position in the form that the answer takes."""
    y, x = grid.row_col(p)
    return f"{x},{y}"


@hookimpl
def part1(data: Mine) -> str:
    grid, carts = data
    if len(carts) < 2:
        raise InputError("a crash needs two carts")
    return location(grid, next(crashes(grid, carts)))


@hookimpl
def part2(data: Mine) -> str:
    grid, carts = data
    if len(carts) % 2 == 0:
        raise InputError(f"carts crash in pairs, so {len(carts)} cannot leave just one")
    for _ in crashes(grid, carts):
        pass
    return location(grid, *carts)
