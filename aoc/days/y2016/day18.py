"""Like a Rogue: a tile is a trap when those to its left and right differ, so a row is one XOR."""

from aoc import hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> str:
    return line(r"[.^]{1,1000}", text)


def safe_tiles(first: str, rows: int) -> int:
    row, inside = int(first.replace(".", "0").replace("^", "1"), 2), (1 << len(first)) - 1
    traps = 0
    for _ in range(rows):
        traps += row.bit_count()
        row = (row << 1 ^ row >> 1) & inside
    return rows * len(first) - traps


@hookimpl
def part1(data: str, n_rows: int = 40) -> int:
    return safe_tiles(data, n_rows)


@hookimpl
def part2(data: str, n_rows: int = 400_000) -> int:
    return safe_tiles(data, n_rows)
