"""Historian Hysteria.

Technique: sorting, counting.

The input is two lists of numbers, side by side. Pairing the smallest with the smallest, and so on,
is the same as sorting both and zipping them. Part 2 needs to know how often each left number is in
the right list, and a `Counter` answers that for all of them in one pass.
"""

from collections import Counter

from aoc import hookimpl
from aoc.common import int_records

Lists = tuple[list[int], list[int]]


@hookimpl
def parse(text: str) -> Lists:
    pairs = int_records(r"(\d{1,9})\s+(\d{1,9})", text)
    return [a for a, _ in pairs], [b for _, b in pairs]


@hookimpl
def part1(data: Lists) -> int:
    left, right = data
    return sum(abs(a - b) for a, b in zip(sorted(left), sorted(right)))


@hookimpl
def part2(data: Lists) -> int:
    left, right = data
    counts = Counter(right)
    return sum(location * counts[location] for location in left)
