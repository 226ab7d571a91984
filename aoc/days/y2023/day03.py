"""Gear Ratios.

Technique: grid traversal, regular expressions.

The map holds numbers and symbols. Part 1 adds up the numbers that touch a symbol, and part 2
multiplies the pairs of numbers that touch the same `*`.

Starting from the numbers is easier than starting from the symbols, as a symbol may touch several
digits of one number. A `Grid` is one flat list with a border, so a regular expression finds every
number along with its position. The border ends a number at the end of its row, and makes the box
around it safe to read at the edges.
"""

import re
from collections import defaultdict
from math import prod
from string import digits, punctuation

from aoc import InputError, hookimpl
from aoc.common import BORDER, Grid

Numbers = list[tuple[int, dict[int, str]]]  # a number, and the symbols beside it by position

TILES = digits + punctuation.replace(",", "")  # with commas, it is a list of numbers
NOT_SYMBOLS = digits + "." + BORDER


@hookimpl
def parse(text: str) -> Numbers:
    grid = Grid(text, tiles=TILES)
    if not re.search("[0-9]", text) or re.search("[0-9]{19}", text):
        raise InputError("a schematic must have numbers, of at most 18 digits")
    matches = re.finditer(r"[0-9]+", "".join(grid))
    return [(int(match[0]), symbols_around(grid, *match.span())) for match in matches]


def symbols_around(grid: Grid, start: int, stop: int) -> dict[int, str]:
    """Return the symbols that touch the number at these positions, by their own position."""
    box = [p + step for step in (grid.north, 0, grid.south) for p in range(start - 1, stop + 1)]
    return {p: grid[p] for p in box if grid[p] not in NOT_SYMBOLS}


@hookimpl
def part1(data: Numbers) -> int:
    return sum(number for number, symbols in data if symbols)


@hookimpl
def part2(data: Numbers) -> int:
    gears = defaultdict(list)
    for number, symbols in data:
        for p, symbol in symbols.items():
            if symbol == "*":
                gears[p].append(number)
    return sum(prod(numbers) for numbers in gears.values() if len(numbers) == 2)
