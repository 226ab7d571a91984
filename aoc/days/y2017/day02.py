"""Corruption Checksum.

Technique: sorting, combinations.

Each row of a spreadsheet gives one number, and we add them up. In part 1 it is the largest value
less the smallest. In part 2 it is the quotient of the only pair in which one divides the other.
Once a row is sorted, the divisor comes first, so each pair needs only one test.
"""

from itertools import combinations

from aoc import InputError, hookimpl
from aoc.common import ints, lines

Rows = list[list[int]]

NUMBER = r"[1-9]\d{0,17}"


@hookimpl
def parse(text: str) -> Rows:
    return [ints(row) for row in lines(rf"{NUMBER}(?:\s+{NUMBER})+", text)]


@hookimpl
def part1(data: Rows) -> int:
    return sum(max(row) - min(row) for row in data)


@hookimpl
def part2(data: Rows) -> int:
    total = 0
    for number, row in enumerate(data, 1):
        quotients = [b // a for a, b in combinations(sorted(row), 2) if b % a == 0]
        if len(quotients) != 1:
            raise InputError(f"line {number}: {len(quotients)} pairs divide evenly, not one")
        total += quotients[0]
    return total
