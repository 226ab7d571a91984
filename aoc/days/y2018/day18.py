"""Settlers of The North Pole.

Technique: cellular automaton, cycle detection, number bases.

Each acre is open, wooded or a lumberyard, and changes every minute according to its eight
neighbours. Part 2 asks about a billion minutes, but real inputs fall into a short cycle after some
hundreds. Once the whole land repeats, we know where in that cycle the last minute falls.

The plain method counts the neighbours of each acre in turn. We count them for all acres at once.
The land is one long integer with a byte for each acre, which holds 0 if it is open, 1 for trees and
9 for a lumberyard. Shifting that integer moves every acre onto a neighbour, so the sum of eight
shifted copies holds 9 * lumberyards + trees in each byte. Adding 0, 81 or 162 for the acre's own
kind makes a number of three digits in base 9, which still fits in the byte, and a table turns it
into the acre's next kind.
"""

from collections.abc import Iterator
from itertools import islice, product

from aoc import InputError, hookimpl
from aoc.common import BORDER, Frame, Grid, extrapolate

OPEN, TREES, YARD = KINDS = 0, 1, 9  # what each adds to its neighbours' bytes
TILES = dict(zip(".|#", KINDS))
COLOURS = {".": "khaki", "|": "forestgreen", "#": "saddlebrown"}
MAX_ACRE_MINUTES = 100_000_000


def next_kind(kind: int, yards: int, trees: int) -> int:
    """Return what an acre becomes, given the lumberyards and trees around it."""
    if kind == OPEN:
        return TREES if trees >= 3 else OPEN
    if kind == TREES:
        return YARD if yards >= 3 else TREES
    return YARD if yards and trees else OPEN


# Tables for `bytes.translate`: from a kind to its leading digit, and from three digits to a kind.
OWN = bytes.maketrans(bytes(KINDS), bytes([0, 81, 162]))
NEXT = bytes(next_kind(*digits) for digits in product(KINDS, range(9), range(9))).ljust(256)


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=".|#")


def lands(grid: Grid) -> Iterator[bytes]:
    """Yield the kind at each of the grid's positions, minute by minute."""
    land = bytes(TILES.get(tile, OPEN) for tile in grid)
    inside = int.from_bytes(bytes(0 if tile == BORDER else 255 for tile in grid))
    size = len(grid)
    one_acre, one_row = 8, 8 * grid.stride  # in bits
    for _ in range(MAX_ACRE_MINUTES // size):
        yield land
        acres = int.from_bytes(land)
        three_across = (acres << one_acre) + acres + (acres >> one_acre)
        around = (three_across << one_row) + three_across + (three_across >> one_row) - acres
        codes = (around + int.from_bytes(land.translate(OWN))).to_bytes(size)
        # The mask `inside` clears whatever has grown on the grid's border.
        land = (int.from_bytes(codes.translate(NEXT)) & inside).to_bytes(size)
    raise InputError(f"the land does not repeat in {MAX_ACRE_MINUTES // size:,} minutes")


def resource_value(grid: Grid, minutes: int) -> int:
    """Return the wooded acres times the lumberyards after that many minutes."""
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
