"""Firewall Rules.

Technique: interval arithmetic, sorting.

A firewall blocks ranges of addresses, and we want the first allowed address and the number of them.
Four billion addresses are too many to mark one by one, so we work with the ranges. Sorted by their
starts, ranges that overlap or touch merge in one pass, and the allowed addresses are the gaps
between them. `gaps` does both.
"""

from aoc import InputError, hookimpl
from aoc.common import gaps, int_records

Firewall = tuple[range, list[range]]  # all addresses, and those that are blocked


@hookimpl
def parse(text: str, max_val: int = 2**32 - 1) -> Firewall:
    blocked = int_records(r"(\d+)-(\d+)", text)
    for number, (low, high) in enumerate(blocked, 1):
        if not low <= high <= max_val:
            raise InputError(f"line {number}: the ends must be in order, and at most {max_val}")
    return range(max_val + 1), [range(low, high + 1) for low, high in blocked]


@hookimpl
def part1(data: Firewall) -> int:
    allowed = gaps(*data)
    if not allowed:
        raise InputError("every address is blocked")
    return allowed[0].start


@hookimpl
def part2(data: Firewall) -> int:
    return sum(map(len, gaps(*data)))
