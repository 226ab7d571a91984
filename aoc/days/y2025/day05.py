"""Cafeteria.

Technique: interval arithmetic, binary search.

Part 1 asks which IDs lie in any of some ranges, and part 2 how many IDs the ranges cover. They
cover trillions, and they overlap.

So we first merge them into ranges that are in order and share no ID. Their lengths then simply add
up, and a binary search finds the only one that could hold a given ID.
"""

from bisect import bisect_right

from aoc import InputError, hookimpl
from aoc.common import int_records, lines, merge_ranges, sections

Database = tuple[list[range], list[int]]  # the fresh ranges, and the available IDs


@hookimpl
def parse(text: str) -> Database:
    (ranges, _), (ids, start) = sections(text, 2)
    fresh = []
    for number, (first, last) in enumerate(int_records(r"(\d{1,30})-(\d{1,30})", ranges), 1):
        if first > last:
            raise InputError(f"line {number}: the range {first}-{last} runs backwards")
        fresh.append(range(first, last + 1))
    return fresh, [int(ingredient) for ingredient in lines(r"\d{1,30}", ids, start)]


def is_fresh(ingredient: int, merged: list[range]) -> bool:
    """Return whether the ID is in the last range that starts at or before it."""
    started = bisect_right(merged, ingredient, key=lambda span: span.start)
    return started > 0 and ingredient in merged[started - 1]


@hookimpl
def part1(data: Database) -> int:
    fresh, available = data
    merged = merge_ranges(fresh)
    return sum(is_fresh(ingredient, merged) for ingredient in available)


@hookimpl
def part2(data: Database) -> int:
    fresh, _ = data
    return sum(span.stop - span.start for span in merge_ranges(fresh))
