"""Unstable Diffusion: the grove is one integer with a bit for each elf, so shifts move them all.

Only elves that come from opposite sides can propose the same tile. Every so often the grove is laid
out afresh, with a margin that the elves cannot cross before the next time.
"""

from collections.abc import Iterator
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid

MARGIN = 20  # a multiple of 4, so that each new layout starts with a look to the north
MAX_SIDE, MAX_ROUNDS = 300, 20_000


class Grove(NamedTuple):
    elves: int  # the highest bit is in the north west
    width: int


@hookimpl
def parse(text: str) -> list[str]:
    grid = Grid(text, tiles=".#")
    if "#" not in grid:
        raise InputError("the grove has no elf")
    if max(grid.width, grid.height) > MAX_SIDE:
        raise InputError(f"the grove may be at most {MAX_SIDE} tiles each way")
    return grid.rows()


def lay_out(rows: list[str]) -> Grove:
    rows = [*rows, *["." * len(rows[0])] * MARGIN]
    tiles = "".join(f"{'.' * MARGIN}{row}{'.' * MARGIN}" for row in rows)
    return Grove(int(tiles.replace(".", "0").replace("#", "1"), 2), len(rows[0]) + 2 * MARGIN)


def draw(grove: Grove) -> list[str]:
    """The smallest rectangle that holds every elf."""
    tiles = f"{grove.elves:b}".replace("0", ".").replace("1", "#")
    tiles = "." * (-len(tiles) % grove.width) + tiles
    rows = [tiles[i : i + grove.width] for i in range(0, tiles.rindex("#") + 1, grove.width)]
    left = min(row.index("#") for row in rows if "#" in row)
    right = max(row.rfind("#") for row in rows)
    return [row[left : right + 1] for row in rows]


def spread(grove: Grove, first: int) -> Grove:
    """One round, in which the elves look first north, south, west or east: 0 to 3."""
    elves, width = grove
    across, along = elves | elves << 1 | elves >> 1, elves | elves << width | elves >> width
    crowded = [across >> width, across << width, along >> 1, along << 1]
    undecided = elves & (crowded[0] | crowded[1] | crowded[2] | crowded[3])
    going = [0] * 4
    for way in range(first, first + 4):
        blocked = undecided & crowded[way % 4]
        going[way % 4], undecided = undecided ^ blocked, blocked
    for forth, back, step in (going[0], going[1], width), (going[2], going[3], 1):
        forth, back = forth << step, back >> step
        alone = forth ^ back
        elves ^= alone | (forth & alone) >> step | (back & alone) << step
    return Grove(elves, width)


def rounds(rows: list[str]) -> Iterator[Grove]:
    """The grove at the start, and after each round in which an elf moves."""
    yield lay_out(rows)
    for _ in range(MAX_ROUNDS // MARGIN):
        grove = lay_out(rows)
        for number in range(MARGIN):
            before, grove = grove, spread(grove, number % 4)
            if grove == before:
                return
            yield grove
        rows = draw(grove)
    raise InputError(f"the elves still move after {MAX_ROUNDS:,} rounds")


@hookimpl
def part1(data: list[str]) -> int:
    grove = lay_out(data)
    for number in range(10):
        grove = spread(grove, number % 4)
    return "".join(draw(grove)).count(".")


@hookimpl
def part2(data: list[str]) -> int:
    return sum(1 for _ in rounds(data))


@hookimpl
def visualize(data: list[str]) -> Iterator[Frame]:
    for number, grove in enumerate(rounds(data)):
        grid = Grid("\n".join(draw(grove)).replace(".", " "))
        yield Frame(grid, "limegreen", f"round {number}")
