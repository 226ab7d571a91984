"""Gear Ratios: find each number in the flat grid, and list the symbols in the box around it.

The grid's border ends a number at its row's end, and makes the box safe to read everywhere.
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
    if "." not in text and (len(text) > 12 or set(grid) <= set(NOT_SYMBOLS)):  # "2*3" will do
        raise InputError("there is no . between the numbers, so this is no schematic")
    numbers = []
    for match in re.finditer(r"[0-9]+", "".join(grid)):
        columns = range(match.start() - 1, match.end() + 1)
        box = (p + row for row in (grid.north, 0, grid.south) for p in columns)
        numbers.append((int(match[0]), {p: grid[p] for p in box if grid[p] not in NOT_SYMBOLS}))
    return numbers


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
