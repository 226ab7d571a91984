"""Timing is Everything: each disc fixes a remainder of the time, and `crt` joins them."""

from aoc import InputError, hookimpl
from aoc.common import crt, int_records

Discs = list[tuple[int, int]]  # each one's number of positions, and its position at time 0


@hookimpl
def parse(text: str) -> Discs:
    discs = int_records(
        r"Disc #(\d+) has (\d+) positions?; at time=0, it is at position (\d+)\.", text
    )
    for number, (label, size, start) in enumerate(discs, 1):
        if label != number:
            raise InputError(f"line {number}: this must be disc #{number}")
        if start >= size:
            raise InputError(f"line {number}: a disc of {size} positions has no position {start}")
    return [(size, start) for _, size, start in discs]


def first_time(discs: Discs) -> int:
    time = crt((-(start + fall) % size, size) for fall, (size, start) in enumerate(discs, 1))
    if time is None:
        raise InputError("the discs never line up")
    return time


@hookimpl
def part1(data: Discs) -> int:
    return first_time(data)


@hookimpl
def part2(data: Discs) -> int:
    return first_time([*data, (11, 0)])
