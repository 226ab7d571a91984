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
    for block in paragraphs(text):
        rows = [row.translate(BITS) for row in Grid(block, tiles=".#").rows()]
        patterns.append(([int(r, 2) for r in rows], [int("".join(c), 2) for c in zip(*rows)]))
    return patterns


def mirror(lines: list[int], smudges: int) -> int:
    """How many lines come before the mirror; 0 if there is none."""
    for i in range(1, len(lines)):
        if sum((a ^ b).bit_count() for a, b in zip(lines[i - 1 :: -1], lines[i:])) == smudges:
            return i
    return 0


def summarize(patterns: list[Pattern], smudges: int) -> int:
    scores = [100 * mirror(rows, smudges) or mirror(columns, smudges) for rows, columns in patterns]
    if 0 in scores:
        raise InputError(f"pattern {scores.index(0) + 1} has no mirror line")
    return sum(scores)


@hookimpl
def part1(data: list[Pattern]) -> int:
    return summarize(data, smudges=0)


@hookimpl
def part2(data: list[Pattern]) -> int:
    return summarize(data, smudges=1)
