"""Cafeteria: merge the fresh ranges, so that they are in order and no ID is in two."""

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


@hookimpl
def part1(data: Database) -> int:
    fresh, available = data
    edges = [edge for span in merge_ranges(fresh) for edge in (span.start, span.stop)]
    return sum(bisect_right(edges, ingredient) % 2 for ingredient in available)


@hookimpl
def part2(data: Database) -> int:
    fresh, _ = data
    return sum(span.stop - span.start for span in merge_ranges(fresh))
