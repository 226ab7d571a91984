"""Settlers of The North Pole: change all acres at once, and skip ahead when the land repeats.

The land is one long integer with a byte for each acre, so adding shifted copies of it counts every
acre's neighbours. In base 9, a byte then holds the acre's kind, the lumberyards around it and the
trees around it, and a table turns that into its next kind.
"""

from collections.abc import Iterator
from itertools import islice

from aoc import InputError, hookimpl
from aoc.common import BORDER, Frame, Grid, extrapolate

OPEN, TREES, YARD = KINDS = 0, 1, 9  # what each adds to its neighbours' bytes
TILES = dict(zip(".|#", KINDS))
COLOURS = {".": "khaki", "|": "forestgreen", "#": "saddlebrown"}
MAX_ACRE_MINUTES = 100_000_000


def next_kind(kind: int, yards: int, trees: int) -> int:
    if kind == OPEN:
        return TREES if trees >= 3 else OPEN
    if kind == TREES:
        return YARD if yards >= 3 else TREES
    return YARD if yards and trees else OPEN


OWN = bytes.maketrans(bytes(KINDS), bytes([0, 81, 162]))
NEXT = bytes(next_kind(k, y, t) for k in KINDS for y in range(9) for t in range(9)).ljust(256)


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=".|#")


def lands(grid: Grid) -> Iterator[bytes]:
    """The kind at each of the grid's positions, minute by minute."""
    land = bytes(TILES.get(tile, OPEN) for tile in grid)
    inside = int.from_bytes(bytes(0 if tile == BORDER else 255 for tile in grid))
    size, row = len(grid), 8 * grid.stride
    for _ in range(MAX_ACRE_MINUTES // size):
        yield land
        acres = int.from_bytes(land)
        threes = (acres << 8) + acres + (acres >> 8)
        around = (threes << row) + threes + (threes >> row) - acres
        codes = (around + int.from_bytes(land.translate(OWN))).to_bytes(size)
        land = (int.from_bytes(codes.translate(NEXT)) & inside).to_bytes(size)
    raise InputError(f"the land does not repeat in {MAX_ACRE_MINUTES // size:,} minutes")


def resource_value(grid: Grid, minutes: int) -> int:
    history = ((land, land.count(TREES) * land.count(YARD)) for land in lands(grid))
    return extrapolate(history, minutes)


@hookimpl
def part1(data: Grid, minutes: int = 10) -> int:
    return resource_value(data, minutes)


@hookimpl
def part2(data: Grid, minutes: int = 1_000_000_000) -> int:
    return resource_value(data, minutes)


@hookimpl
def visualize(data: Grid) -> Iterator[Frame]:
    frame, acres = Frame(data), data.positions()
    for minute, land in enumerate(islice(lands(data), 600)):
        for tile, kind in TILES.items():
            frame.paint([p for p in acres if land[p] == kind], COLOURS[tile], tile)
        frame.caption = f"minute {minute}"
        yield frame
