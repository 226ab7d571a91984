"""Chiton: Dijkstra from corner to corner, where entering a cell costs its digit.

For part 2 the cave is tiled as text first, each copy's digits turned further round 1 to 9.
"""

from aoc import InputError, hookimpl
from aoc.common import Grid, dijkstra

DIGITS = "123456789"
RISKS = {digit: int(digit) for digit in DIGITS}
MAX_CELLS = 1_000_000


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=DIGITS)


def lowest_risk(cave: Grid) -> int:
    return dijkstra([cave.top_left], cave.weighted_moves(RISKS))[cave.bottom_right]


@hookimpl
def part1(data: Grid) -> int:
    return lowest_risk(data)


@hookimpl
def part2(data: Grid, copies: int = 5) -> int:
    if copies < 1 or data.width * data.height * copies**2 > MAX_CELLS:
        raise InputError(f"with copies={copies}, the cave does not have 1 to {MAX_CELLS} cells")
    turned = [str.maketrans(DIGITS, DIGITS[n:] + DIGITS[:n]) for n in range(9)]
    rows = [
        "".join(row.translate(turned[(down + across) % 9]) for across in range(copies))
        for down in range(copies)
        for row in data.rows()
    ]
    return lowest_risk(Grid("\n".join(rows)))
