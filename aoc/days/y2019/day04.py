"""Secure Container.

Technique: combinations, counting.

We count the six-digit numbers in a range whose digits never decrease and include a repeat. Testing
every number in the range would do. But such a number is fixed by which digits it has, since there
is only one way to sort them, so there are just 3003 in all, and we list those.

Equal digits then stand together, so a digit's count is the length of its run. Part 1 needs a run of
two or more, and part 2 a run of exactly two.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from aoc import InputError, hookimpl
from aoc.common import ints, line


@hookimpl
def parse(text: str) -> range:
    low, high = ints(line(r"[1-9]\d{5}-[1-9]\d{5}", text))
    if low > high:
        raise InputError(f"the range runs backward, from {low} to {high}")
    return range(low, high + 1)


def runs(allowed: range) -> Iterator[set[int]]:
    """Yield the lengths of the runs in each allowed number whose digits never decrease."""
    for digits in combinations_with_replacement("123456789", 6):
        if int("".join(digits)) in allowed:
            yield {digits.count(digit) for digit in digits}


@hookimpl
def part1(data: range) -> int:
    return sum(max(lengths) >= 2 for lengths in runs(data))


@hookimpl
def part2(data: range) -> int:
    return sum(2 in lengths for lengths in runs(data))
