"""Sporifica Virus.

Technique: simulation, memoization.

A virus carrier walks over an endless grid. In each burst it turns according to the state of its
node, changes that state, and steps forward, much like Langton's ant. Part 2 has four states in a
cycle, and part 1 is the same with two steps round that cycle at a time. The plain method keeps the
nodes in a dictionary and makes the ten million bursts one by one.

We use a trick that is well known in the Advent of Code community, and cut the grid into tiles of
2x2 nodes. A tile has only 256 states, and the carrier only 16 ways to stand in one. Those two
numbers decide all that happens until it leaves the tile, so we work out each such passage once, and
afterwards make its several bursts with one look-up.
"""

from aoc import InputError, hookimpl
from aoc.common import Grid

# A tile is a number with two bits for the state of each of its nodes, in reading order.
# The carrier is a number too: four times its heading, plus the index of its node in the tile.
# A passage is the changed tile, the move to the next tile, the carrier there, and the numbers of
# bursts and infections on the way. It is a plain tuple, as those are the quickest to unpack.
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


def locate(x: int, y: int) -> tuple[int, int]:
    """Return the key of the tile that holds a node, and the node's index within the tile."""
    return (y // 2) * STRIDE + x // 2, 2 * (y % 2) + x % 2


def cross(tile: int, carrier: int, change: int, limit: int) -> Passage:
    """Make bursts until the carrier leaves the tile, or the limit is reached."""
    heading, node = divmod(carrier, 4)
    y, x = divmod(node, 2)
    move = bursts = infections = 0
    while move == 0 and bursts < limit:
        before = (tile >> (2 * node)) % 4
        after = (before + change) % 4
        tile += (after - before) << (2 * node)
        heading = (heading + RIGHT_TURNS[before]) % 4
        dx, dy = STEPS[heading]
        x, y = x + dx, y + dy
        move, node = locate(x, y)
        bursts += 1
        infections += after == INFECTED
    return tile, move, 4 * heading + node, bursts, infections


def starting_tiles(grid: Grid) -> dict[int, int]:
    """Return the tiles that hold an infected node, with the middle of the map at the origin."""
    tiles: dict[int, int] = {}
    for row, col in map(grid.row_col, grid.find_all("#")):
        key, node = locate(col - grid.width // 2, row - grid.height // 2)
        tiles[key] = tiles.get(key, 0) | (INFECTED << (2 * node))
    return tiles


def spread(grid: Grid, change: int, bursts_left: int) -> int:
    """Return the number of infections, when a burst moves a node `change` states on."""
    if not 0 <= bursts_left <= MAX_BURSTS:
        raise InputError(f"the parameter iterations can be 0 to {MAX_BURSTS:,}")
    tiles = starting_tiles(grid)
    known: list[list[Passage | None]] = [[None] * 256 for _ in range(16)]
    key = carrier = total = 0
    while True:  # Python 3.11 optimizes this form of loop, but not `while bursts_left`.
        if not bursts_left:
            return total
        tile = tiles.get(key, 0)
        passage = known[carrier][tile]
        if passage is None or passage[3] > bursts_left:  # The last passage may be cut short.
            passage = known[carrier][tile] = cross(tile, carrier, change, bursts_left)
        tiles[key], move, carrier, bursts, infections = passage
        key += move
        bursts_left -= bursts
        total += infections


@hookimpl
def part1(data: Grid, iterations: int = 10_000) -> int:
    return spread(data, INFECTED - CLEAN, iterations)


@hookimpl
def part2(data: Grid, iterations: int = 10_000_000) -> int:
    return spread(data, WEAKENED - CLEAN, iterations)
