"""Not Quite Lisp.

Technique: counting, prefix sums.

Each bracket moves Santa one floor up or down. The order of the moves does not change where he ends,
so part 1 only counts each kind. Part 2 asks when he first goes below the ground floor, and for that
we keep a running total.
"""

from aoc import InputError, hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> str:
    return line(r"[()]+", text)


@hookimpl
def part1(data: str) -> int:
    return data.count("(") - data.count(")")


@hookimpl
def part2(data: str) -> int:
    floor = 0
    for position, bracket in enumerate(data, 1):
        floor += 1 if bracket == "(" else -1
        if floor < 0:
            return position
    raise InputError("Santa never enters the basement")
