"""Ceres Search.

Technique: grid traversal.

This is a word search. Part 1 looks outward from each X in all eight directions. Part 2 looks at
each A, and asks whether both diagonals through it have an M at one end and an S at the other. The
grid has a border three cells thick, so a word that runs off the edge just fails to match.
"""

from aoc import hookimpl
from aoc.common import Grid


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, pad=3, tiles="XMAS.")  # the puzzle's examples blank letters out with dots


@hookimpl
def part1(data: Grid) -> int:
    return sum(
        data[p + d] == "M" and data[p + 2 * d] == "A" and data[p + 3 * d] == "S"
        for p in data.find_all("X")
        for d in data.around
    )


@hookimpl
def part2(data: Grid) -> int:
    diagonals = data.south + data.east, data.south + data.west
    return sum(
        all(data[p - d] + data[p + d] in ("MS", "SM") for d in diagonals)
        for p in data.find_all("A")
    )
