"""Report Repair: choose all the entries but one, and look the last up by what is missing."""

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
    entries = Counter(report)
    small = sorted(entry for entry in entries if entry <= TOTAL // 2)  # as all but the largest are
    found = []
    for others in combinations_with_replacement(small, count - 1):
        largest = TOTAL - sum(others)
        if largest >= others[-1] and largest in entries and Counter([*others, largest]) <= entries:
            found.append(prod(others) * largest)
    if len(found) != 1:
        raise InputError(f"{len(found)} sets of {count} entries sum to {TOTAL}, not one")
    return found[0]


@hookimpl
def part1(data: list[int]) -> int:
    return product(data, 2)


@hookimpl
def part2(data: list[int]) -> int:
    return product(data, 3)
