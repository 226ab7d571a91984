"""Like a Rogue.

Technique: cellular automaton, bitmask.

Each row of tiles follows from the one above it, and we count the safe tiles. The four rules for a
trap come down to one: the tiles to its upper left and upper right differ, whatever the one between
them is. With a row as the bits of an integer, the next row is therefore the exclusive or of the row
shifted left and the row shifted right. A mask drops the bit that is shifted into the wall.
"""

from aoc import hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> str:
    return line(r"[.^]{1,1000}", text)


def safe_tiles(first: str, rows: int) -> int:
    """Return the number of safe tiles in that many rows, including the first."""
    row = int(first.replace(".", "0").replace("^", "1"), 2)
    inside = (1 << len(first)) - 1
    traps = 0
    for _ in range(rows):
        traps += row.bit_count()
        row = ((row << 1) ^ (row >> 1)) & inside
    return rows * len(first) - traps


@hookimpl
def part1(data: str, n_rows: int = 40) -> int:
    return safe_tiles(data, n_rows)


@hookimpl
def part2(data: str, n_rows: int = 400_000) -> int:
    return safe_tiles(data, n_rows)
