"""Binary Diagnostic: count the ones in each column; a rating counts afresh among what it kept."""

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
    gamma = epsilon = 0
    for number, column in enumerate(data.columns(), 1):
        ones, zeros = column.count("1"), column.count("0")
        if ones == zeros:
            raise InputError(f"column {number}: neither bit is the most common")
        gamma, epsilon = 2 * gamma + (ones > zeros), 2 * epsilon + (ones < zeros)
    return gamma * epsilon


def rating(report: Grid, most_common: bool) -> int:
    kept = report.rows()
    for column in range(report.width):
        if len(kept) > 1:
            ones = [number for number in kept if number[column] == "1"]
            zeros = [number for number in kept if number[column] == "0"]
            kept = ones if (len(ones) >= len(zeros)) == most_common else zeros
    if len(kept) != 1:
        raise InputError(f"the bit criteria leave {len(kept)} numbers; a rating needs one")
    return int(kept[0], 2)


@hookimpl
def part2(data: Grid) -> int:
    return rating(data, most_common=True) * rating(data, most_common=False)
