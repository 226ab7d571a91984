"""Chiton: Dijkstra from corner to corner, where entering a cell costs its digit.

For part 2 the cave is tiled as text first, each copy's digits turned further round 1 to 9.
"""

from aoc import hookimpl
from aoc.common import BORDER, Grid, dijkstra

DIGITS = "123456789"


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles=DIGITS)


def lowest_risk(grid: Grid) -> int:
    wall = 9 * len(grid)  # dearer than any path, so the search ends before it reaches the border
    risk = [wall if cell == BORDER else int(cell) for cell in grid]
    stride, end = grid.stride, grid.at(grid.height - 1, grid.width - 1)

    def moves(p: int) -> tuple[tuple[int, int], ...]:
        n, e, s, w = p - stride, p + 1, p + stride, p - 1
        return (n, risk[n]), (e, risk[e]), (s, risk[s]), (w, risk[w])

    return dijkstra([grid.at(0, 0)], moves, goal=lambda p: p == end)[end]


@hookimpl
def part1(data: Grid) -> int:
    return lowest_risk(data)


@hookimpl
def part2(data: Grid, copies: int = 5) -> int:
    turned = [str.maketrans(DIGITS, DIGITS[n:] + DIGITS[:n]) for n in range(9)]
    rows = [
        "".join(row.translate(turned[(down + across) % 9]) for across in range(copies))
        for down in range(copies)
        for row in data.rows()
    ]
    return lowest_risk(Grid("\n".join(rows)))
