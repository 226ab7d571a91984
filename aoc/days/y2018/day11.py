"""Chronal Charge: a table of sums from the top left corner gives any square's power in four reads.

No cell has more than 4, so the best square of one size limits what larger ones can have. Large
squares are so poor that this rules out most of their sizes.
"""

from itertools import accumulate
from operator import add, sub

from aoc import InputError, hookimpl
from aoc.common import line

Table = list[list[int]]  # [y][x] is the power of all cells up to x,y

MAX_CELL = 4


@hookimpl
def parse(text: str) -> int:
    return int(line(r"\d{1,9}", text))


def summed(serial: int, width: int) -> Table:
    table = [[0] * (width + 1)]
    for y in range(1, width + 1):
        row = ((rack * y + serial) * rack // 100 % 10 - 5 for rack in range(11, width + 11))
        table.append(list(map(add, table[-1], accumulate(row, initial=0))))
    return table


def best_squares(table: Table, size: int) -> tuple[int, list[str]]:
    """The most power in a square of this size, and the corners of those that have it."""
    rows = []
    for above, below in zip(table, table[size:]):
        strip = list(map(sub, below, above))
        rows.append(list(map(sub, strip[size:], strip)))
    peaks = list(map(max, rows))
    most = max(peaks)
    best_rows = ((y, rows[y - 1]) for y, peak in enumerate(peaks, 1) if peak == most)
    return most, [
        f"{x},{y}" for y, row in best_rows for x, power in enumerate(row, 1) if power == most
    ]


def strongest(serial: int, width: int, sizes: range) -> str:
    """The best square, as x,y,size."""
    if not 3 <= width <= 1000:
        raise InputError("width must be from 3 to 1000")
    table = summed(serial, width)
    most, squares = best_squares(table, sizes[0])
    best, winners, tried = most, [f"{corner},{sizes[0]}" for corner in squares], sizes[0]
    for size in sizes[1:]:
        if most + MAX_CELL * (size**2 - tried**2) >= best:
            (most, squares), tried = best_squares(table, size), size
            if most > best:
                best, winners = most, []
            if most == best:
                winners += [f"{corner},{size}" for corner in squares]
    if len(winners) > 1:
        raise InputError(f"the squares {winners[0]} and {winners[1]} tie for the most power")
    return winners[0]


@hookimpl
def part1(data: int, width: int = 300) -> str:
    return strongest(data, width, range(3, 4)).removesuffix(",3")


@hookimpl
def part2(data: int, width: int = 300) -> str:
    return strongest(data, width, range(1, width + 1))
