"""Spinlock.

Technique: simulation, modular arithmetic.

A spinlock steps round a circular buffer and inserts the next number where it stops. Part 1 does
that with a list.

Part 2 wants the value after 0, once fifty million have been inserted. A value always goes in after
another, so 0 stays at the front, and the answer is the last value to be put at index 1. For that we
need no buffer, only the position and the length. Index 1 can only be hit just after the spinlock
wraps round. Until then each insertion moves the position on by the step plus one and makes the
buffer one longer, so the room ahead shrinks by the step. One division tells how many insertions fit
before the next wrap, and we skip them all.
"""

from aoc import hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> int:
    return int(line(r"[1-9]\d{0,4}", text))


@hookimpl
def part1(data: int) -> int:
    buffer, position = [0], 0
    for value in range(1, 2018):
        position = (position + data) % value + 1
        buffer.insert(position, value)
    return buffer[(position + 1) % len(buffer)]


@hookimpl
def part2(data: int, insertions: int = 50_000_000) -> int:
    after_zero = position = 0
    value = 1  # The next value to insert is also the buffer's length.
    while value <= insertions:
        position = (position + data) % value + 1
        if position == 1:
            after_zero = value
        skipped = (value - position) // data
        position += skipped * (data + 1)
        value += skipped + 1
    return after_zero
