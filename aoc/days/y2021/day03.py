"""Binary Diagnostic.

Technique: counting, number bases.

The report is a list of binary numbers. Part 1 builds one number from the most common bit of each
column, and another from the least common.

Part 2 narrows the list down column by column, keeping the numbers that have the most (or least)
common bit there, until one is left. The bits are counted again among the numbers that remain, so
the counts from part 1 are of no use.
"""

from aoc import InputError, hookimpl
from aoc.common import Grid


@hookimpl
def parse(text: str) -> Grid:
    report = Grid(text, tiles="01")
    if report.width > 64:
        raise InputError(f"the numbers have {report.width} bits; the limit is 64")
    return report


@hookimpl
def part1(data: Grid) -> int:
    gamma = epsilon = ""
    for number, column in enumerate(data.columns(), 1):
        ones, zeros = column.count("1"), column.count("0")
        if ones == zeros:
            raise InputError(f"column {number}: neither bit is the most common")
        gamma += "1" if ones > zeros else "0"
        epsilon += "0" if ones > zeros else "1"
    return int(gamma, 2) * int(epsilon, 2)


def rating(report: Grid, most_common: bool) -> int:
    """Return the number that is left after filtering by each column in turn."""
    kept = report.rows()
    for column in range(report.width):
        if len(kept) > 1:
            ones = [number for number in kept if number[column] == "1"]
            zeros = [number for number in kept if number[column] == "0"]
            fewer, more = sorted([zeros, ones], key=len)  # in a tie, the ones count as more
            kept = more if most_common else fewer
    if len(kept) != 1:
        raise InputError(f"the bit criteria leave {len(kept)} numbers; a rating needs one")
    return int(kept[0], 2)


@hookimpl
def part2(data: Grid) -> int:
    return rating(data, most_common=True) * rating(data, most_common=False)
