"""Secure Container: only 3003 six-digit numbers have digits that never decrease, so list those.

Equal digits then stand together, and a digit's count is the length of its run.
"""

from itertools import combinations_with_replacement

from aoc import InputError, hookimpl
from aoc.common import ints, line


@hookimpl
def parse(text: str) -> range:
    low, high = ints(line(r"[1-9]\d{5}-[1-9]\d{5}", text))
    if low > high:
        raise InputError(f"the range runs backward, from {low} to {high}")
    return range(low, high + 1)


def runs(allowed: range) -> list[set[int]]:
    """The lengths of the runs in each rising number."""
    rising = map("".join, combinations_with_replacement("123456789", 6))
    return [set(map(digits.count, digits)) for digits in rising if int(digits) in allowed]


@hookimpl
def part1(data: range) -> int:
    return sum(max(lengths) >= 2 for lengths in runs(data))


@hookimpl
def part2(data: range) -> int:
    return sum(2 in lengths for lengths in runs(data))
