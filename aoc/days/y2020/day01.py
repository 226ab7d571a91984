"""Report Repair.

Technique: combinations, hash table.

We want the two entries, and then the three, that add up to 2020. Once all but one are chosen, the
last is whatever is missing, so we look it up instead of searching for it. We let that last one be
the largest. The others can then be at most half of the total, and real inputs have very few such
entries.
"""

from collections import Counter
from itertools import combinations_with_replacement
from math import prod

from aoc import InputError, hookimpl
from aoc.common import lines

TOTAL = 2020


@hookimpl
def parse(text: str) -> list[int]:
    return [int(entry) for entry in lines(r"\d{1,9}", text)]


def product(report: list[int], count: int) -> int:
    """Return the product of the `count` entries that add up to the total."""
    entries = Counter(report)
    small = sorted(entry for entry in entries if entry <= TOTAL // 2)
    found = []
    for others in combinations_with_replacement(small, count - 1):
        largest = TOTAL - sum(others)
        if largest >= others[-1] and largest in entries:
            chosen = [*others, largest]
            if Counter(chosen) <= entries:  # No value is used more often than it is listed.
                found.append(prod(chosen))
    if len(found) != 1:
        raise InputError(f"{len(found)} sets of {count} entries sum to {TOTAL}, not one")
    return found[0]


@hookimpl
def part1(data: list[int]) -> int:
    return product(data, 2)


@hookimpl
def part2(data: list[int]) -> int:
    return product(data, 3)
