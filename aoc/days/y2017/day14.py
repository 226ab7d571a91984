"""Disk Defragmentation.

Technique: connected components, number bases.

Each row of a disk is the knot hash of day 10, written as 128 bits, and a 1 is a used square. Part 1
counts those. Used squares that share a side belong to the same region, so part 2 counts the
connected components of the grid.
"""

from collections.abc import Iterator
from itertools import cycle

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid, components, line

from .knot import knot_hash

COLOURS = "tomato", "gold", "limegreen", "skyblue", "orchid", "orange", "turquoise"


@hookimpl
def parse(text: str) -> str:
    return line("[a-z]{1,32}", text)


def disk(key: str, rows: int) -> Grid:
    """Return the disk, with # for each used square."""
    if not 1 <= rows <= 1000:
        raise InputError("the parameter rows can be 1 to 1000")
    hashes = (int.from_bytes(knot_hash(f"{key}-{row}")) for row in range(rows))
    bits = "\n".join(f"{number:0128b}" for number in hashes)
    return Grid(bits.replace("0", ".").replace("1", "#"))


def regions(grid: Grid) -> list[list[int]]:
    """Return the positions in each region of used squares."""
    return components(grid.find_all("#"), grid.moves(walls="."))


@hookimpl
def part1(data: str, rows: int = 128) -> int:
    return disk(data, rows).count("#")


@hookimpl
def part2(data: str, rows: int = 128) -> int:
    return len(regions(disk(data, rows)))


@hookimpl
def visualize(data: str, rows: int = 128) -> Iterator[Frame]:
    frame = Frame(disk(data, rows))
    for number, (region, colour) in enumerate(zip(regions(frame.grid), cycle(COLOURS)), 1):
        frame.caption = f"{number} regions"
        yield frame.paint(region, colour, "█")
