"""Point of Incidence: a mirror line is one whose two sides differ in exactly 0 cells, or exactly 1.

Rows and columns are read as binary numbers, so two of them differ in the bits of their xor.
"""

from aoc import InputError, hookimpl
from aoc.common import Grid, paragraphs

Pattern = tuple[list[int], list[int]]  # its rows, and its columns

BITS = str.maketrans(".#", "01")


@hookimpl
def parse(text: str) -> list[Pattern]:
    patterns = []
    for number, block in enumerate(paragraphs(text), 1):
        try:
            grid = Grid(block, tiles=".#")
        except InputError as error:
            raise InputError(f"pattern {number}, {error}") from None
        patterns.append((binary(grid.rows()), binary(grid.columns())))
    return patterns


def binary(lines: list[str]) -> list[int]:
    return [int(line.translate(BITS), 2) for line in lines]


def mirrors(lines: list[int], smudges: int) -> list[int]:
    """How many lines come before each mirror."""
    return [
        i
        for i in range(1, len(lines))
        if (lines[i - 1] ^ lines[i]).bit_count() <= smudges
        and sum((a ^ b).bit_count() for a, b in zip(lines[i - 1 :: -1], lines[i:])) == smudges
    ]


def summarize(patterns: list[Pattern], smudges: int) -> int:
    total = 0
    for number, (rows, columns) in enumerate(patterns, 1):
        scores = [100 * above for above in mirrors(rows, smudges)] + mirrors(columns, smudges)
        if len(scores) != 1:
            raise InputError(f"pattern {number} has {len(scores)} mirror lines, not one")
        total += scores[0]
    return total


@hookimpl
def part1(data: list[Pattern]) -> int:
    return summarize(data, smudges=0)


@hookimpl
def part2(data: list[Pattern]) -> int:
    return summarize(data, smudges=1)
