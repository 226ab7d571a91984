"""Point of Incidence.

Technique: brute force, bit manipulation.

Each pattern has a mirror between two rows or two columns. In part 2 one cell is wrong, and
correcting it gives another mirror.

There is no need to try correcting each cell. For every possible mirror, count the cells that differ
from their image: part 1 wants the mirror with none, and part 2 the one with exactly one. Rows and
columns are read as binary numbers. The exclusive or of two of them has a 1 wherever they differ, so
counting its bits compares two whole lines.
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
    """Read each line as a binary number."""
    return [int(line.translate(BITS), 2) for line in lines]


def differences(lines: list[int], split: int) -> int:
    """Count the cells that differ from their image in a mirror after `split` lines."""
    pairs = zip(reversed(lines[:split]), lines[split:])  # it stops at the nearer edge
    return sum((a ^ b).bit_count() for a, b in pairs)


def mirrors(lines: list[int], smudges: int) -> list[int]:
    """Return how many lines come before each mirror that has exactly this many smudges."""
    return [split for split in range(1, len(lines)) if differences(lines, split) == smudges]


def summarize(patterns: list[Pattern], smudges: int) -> int:
    """Add up the scores of the patterns' mirrors."""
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
