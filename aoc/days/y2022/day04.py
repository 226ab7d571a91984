"""Camp Cleanup.

Technique: interval arithmetic.

Each line holds two ranges of sections. Their overlap runs from the later start to the earlier end.
One range contains the other if that overlap is the whole of either range, and they overlap at all
if it is not empty.
"""

from aoc import InputError, hookimpl
from aoc.common import int_records, overlap

Pairs = list[tuple[range, range]]


@hookimpl
def parse(text: str) -> Pairs:
    rows = int_records(r"(\d+)-(\d+),(\d+)-(\d+)", text)
    pairs = [(range(a, b + 1), range(c, d + 1)) for a, b, c, d in rows]
    for number, pair in enumerate(pairs, 1):
        if not all(pair):
            raise InputError(f"line {number}: a range ends before it starts")
    return pairs


@hookimpl
def part1(data: Pairs) -> int:
    return sum(overlap(a, b) in (a, b) for a, b in data)


@hookimpl
def part2(data: Pairs) -> int:
    return sum(bool(overlap(a, b)) for a, b in data)
