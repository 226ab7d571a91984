"""Not Quite Lisp.

Technique: prefix sums.

Each bracket is one step up or down, so the floors that Santa visits are a running total. Part 1 is
the last of them, and part 2 is the number of steps after which he is first on floor -1.
"""

from itertools import accumulate

from aoc import InputError, hookimpl

STEP = {"(": 1, ")": -1}


@hookimpl
def parse(text: str) -> list[int]:
    for column, char in enumerate(text, 1):
        if char not in STEP:
            raise InputError(f"column {column}: {char!r} is not a bracket")
    return list(accumulate((STEP[char] for char in text), initial=0))


@hookimpl
def part1(data: list[int]) -> int:
    return data[-1]


@hookimpl
def part2(data: list[int]) -> int:
    if -1 not in data:
        raise InputError("these steps never reach the basement")
    return data.index(-1)
