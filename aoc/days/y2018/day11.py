"""Chronal Charge.

Technique: prefix sums, branch and bound.

A formula gives each cell of a grid a power from -5 to 4, and we want the square with the largest
total: of size 3 in part 1, and of any size in part 2. Adding up each square cell by cell is far too
slow for that.

A summed-area table holds, for each cell, the total of the rectangle from the top left corner to
that cell. The difference of two of its rows gives running totals along a horizontal strip, and the
difference of two of those is the total of a square.

Most sizes need not be tried at all. A larger square is a smaller one plus some cells, each worth at
most 4, so the best square of one size sets a limit for the larger sizes. The average cell is
negative, which makes large squares so poor that this limit usually falls short of the best so far.
"""

from itertools import accumulate
from operator import add, sub

from aoc import InputError, hookimpl
from aoc.common import line

Table = list[list[int]]  # table[y][x] is the total power of the cells from 1,1 to x,y
Square = tuple[int, int, int]  # the x and y of its top left cell, and its size

MAX_CELL_POWER = 4


@hookimpl
def parse(text: str) -> int:
    return int(line(r"\d{1,9}", text))


def summed_area_table(serial: int, width: int) -> Table:
    """Return the table of totals, with a row and a column of zeros in front."""
    if not 3 <= width <= 1000:
        raise InputError("width must be from 3 to 1000")
    racks = [x + 10 for x in range(1, width + 1)]
    table = [[0] * (width + 1)]
    for y in range(1, width + 1):
        powers = [(rack * y + serial) * rack // 100 % 10 - 5 for rack in racks]
        table.append(list(map(add, table[-1], accumulate(powers, initial=0))))
    return table


def best_squares(table: Table, size: int) -> tuple[int, list[Square]]:
    """Return the most power in a square of this size, and the squares that have it."""
    powers = []  # of every square, by row and then by column
    for above, below in zip(table, table[size:]):
        strip = list(map(sub, below, above))
        powers.append(list(map(sub, strip[size:], strip)))
    row_peaks = [max(row) for row in powers]
    most = max(row_peaks)
    squares = []
    for y, (row, peak) in enumerate(zip(powers, row_peaks), 1):
        if peak == most:
            squares += [(x, y, size) for x, power in enumerate(row, 1) if power == most]
    return most, squares


def only_square(squares: list[Square]) -> Square:
    """Return the one best square, and refuse a tie."""
    if len(squares) > 1:
        raise InputError(f"the squares {squares[0]} and {squares[1]} tie for the most power")
    return squares[0]


@hookimpl
def part1(data: int, width: int = 300) -> str:
    _, squares = best_squares(summed_area_table(data, width), 3)
    x, y, _ = only_square(squares)
    return f"{x},{y}"


@hookimpl
def part2(data: int, width: int = 300) -> str:
    table = summed_area_table(data, width)
    record, winners = best_squares(table, 1)
    limit = record  # No square of the size at hand has more power than this.
    for size in range(2, width + 1):
        limit += MAX_CELL_POWER * (size**2 - (size - 1) ** 2)
        if limit < record:
            continue
        power, squares = best_squares(table, size)
        if power > record:
            record, winners = power, squares
        elif power == record:
            winners += squares
        limit = power
    x, y, size = only_square(winners)
    return f"{x},{y},{size}"
