"""Sporifica Virus: cut the grid into tiles of 2x2 nodes, and look up each passage through one.

A tile has few enough states to table what the carrier does between coming in and going out.
"""

from aoc import InputError, hookimpl
from aoc.common import Grid

# A tile has two bits for each node, in reading order. The carrier is its node within a tile, plus
# four times its heading. A passage is the changed tile, the move to the next tile, the carrier
# there, the bursts, and the infections.
Passage = tuple[int, int, int, int, int]

CLEAN, WEAKENED, INFECTED, FLAGGED = range(4)
RIGHT_TURNS = 3, 0, 1, 2  # by the node's state
STEPS = (0, -1), (1, 0), (0, 1), (-1, 0)  # by heading, clockwise from north
STRIDE = 10**7 + 19  # between rows of tiles: more than the carrier can cross
MAX_BURSTS = 10**7


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid(text, tiles=".#")
    if grid.width % 2 == 0 or grid.height % 2 == 0:
        raise InputError(f"a map of {grid.width}x{grid.height} has no middle node to start on")
    return grid


def cross(tile: int, carrier: int, change: int, limit: int) -> Passage:
    """Burst until the carrier leaves the tile, or the limit is reached."""
    heading, y, x = carrier // 4, carrier // 2 % 2, carrier % 2
    bursts = infections = 0
    while 0 <= x < 2 and 0 <= y < 2 and bursts < limit:
        shift = 2 * (2 * y + x)
        before = tile >> shift & 3
        after = (before + change) % 4
        tile += after - before << shift
        heading = (heading + RIGHT_TURNS[before]) % 4
        x, y = x + STEPS[heading][0], y + STEPS[heading][1]
        bursts += 1
        infections += after == INFECTED
    move = y // 2 * STRIDE + x // 2
    return tile, move, 4 * heading + 2 * (y % 2) + x % 2, bursts, infections


def spread(grid: Grid, change: int, bursts_left: int) -> int:
    """The number of infections, when a burst moves a node that many states on."""
    if not 0 <= bursts_left <= MAX_BURSTS:
        raise InputError(f"the parameter iterations can be 0 to {MAX_BURSTS:,}")
    tiles: dict[int, int] = {}
    for row, col in map(grid.row_col, grid.find_all("#")):
        x, y = col - grid.width // 2, row - grid.height // 2
        p = y // 2 * STRIDE + x // 2
        tiles[p] = tiles.get(p, 0) | INFECTED << 2 * (2 * (y % 2) + x % 2)
    known: list[list[Passage | None]] = [[None] * 256 for _ in range(16)]
    p = carrier = total = 0
    while bursts_left:
        tile = tiles.get(p, 0)
        passage = known[carrier][tile]
        if passage is None or passage[3] > bursts_left:
            passage = known[carrier][tile] = cross(tile, carrier, change, bursts_left)
        tiles[p], move, carrier, bursts, infections = passage
        p += move
        bursts_left -= bursts
        total += infections
    return total


@hookimpl
def part1(data: Grid, iterations: int = 10_000) -> int:
    return spread(data, INFECTED - CLEAN, iterations)


@hookimpl
def part2(data: Grid, iterations: int = 10_000_000) -> int:
    return spread(data, WEAKENED - CLEAN, iterations)
