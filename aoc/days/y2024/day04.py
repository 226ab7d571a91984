"""Ceres Search: look outward from each X, and across each A. The border ends words at the edge."""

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
