"""Spinlock: 0 stays at the front, so part 2 only needs the last value put in at index 1.

That can only happen just after the spinlock wraps round, so the insertions up to each wrap are
skipped in one go.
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
    after_zero, position, value = 0, 0, 1  # the next value is also the buffer's length
    while value <= insertions:
        position = (position + data) % value + 1
        if position == 1:
            after_zero = value
        skipped = (value - position) // data
        position += skipped * (data + 1)
        value += skipped + 1
    return after_zero
