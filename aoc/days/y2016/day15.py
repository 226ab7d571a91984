"""Timing is Everything.

Technique: Chinese remainder theorem, modular arithmetic.

A capsule falls through turning discs, and reaches disc number n after n seconds. It gets through if
start + time + n is a multiple of the disc's size, so each disc fixes the remainder of the time
modulo its size. The Chinese remainder theorem joins those conditions into the first time that meets
them all.
"""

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
    """Return the first time at which the capsule falls through every disc."""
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
