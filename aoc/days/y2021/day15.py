"""Chiton.

Technique: Dijkstra's algorithm.

We want the cheapest path across a grid in which entering a cell costs its digit. The best path may
go up or left to get around expensive cells, so filling in a table from the top left corner is not
enough. Dijkstra's algorithm always continues from the cheapest cell reached so far, which is right
whichever way the path winds.

For part 2 we build the larger cave as text. Each copy has its digits raised by its distance from
the top left copy, with 9 wrapping around to 1.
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
    """Return the lowest total risk from the top left corner to the bottom right."""
    return dijkstra([cave.top_left], cave.weighted_moves(RISKS))[cave.bottom_right]


@hookimpl
def part1(data: Grid) -> int:
    return lowest_risk(data)


@hookimpl
def part2(data: Grid, copies: int = 5) -> int:
    if copies < 1 or data.width * data.height * copies**2 > MAX_CELLS:
        raise InputError(f"with copies={copies}, the cave does not have 1 to {MAX_CELLS} cells")
    raised_by = [str.maketrans(DIGITS, DIGITS[n:] + DIGITS[:n]) for n in range(9)]
    rows = [
        "".join(row.translate(raised_by[(down + across) % 9]) for across in range(copies))
        for down in range(copies)
        for row in data.rows()
    ]
    return lowest_risk(Grid("\n".join(rows)))
