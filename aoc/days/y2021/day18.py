"""Snailfish: keep a number flat, as its regular numbers from left to right and their depths.

A sum is reduced in two passes. The first explodes every pair that is too deep. The second splits
from the left; a split that would be too deep explodes at once, and the pass steps back by one, as
that may have made its left neighbour too big.
"""

import re
from functools import reduce
from itertools import permutations

from aoc import InputError, hookimpl
from aoc.common import lines

Number = tuple[list[int], list[int]]  # the regular numbers, and how many pairs are around each

DEEPEST = 4
MAX_NUMBERS = 300


@hookimpl
def parse(text: str) -> list[Number]:
    numbers = []
    for number, line in enumerate(lines(r"\[[][\d,]+\]", text), 1):
        collapsed = line
        for _ in range(DEEPEST):
            collapsed = re.sub(r"\[\d,\d\]", "0", collapsed)
        if collapsed != "0":
            raise InputError(f"line {number}: it is not a reduced snailfish number")
        places = [i for i, char in enumerate(line) if char.isdigit()]
        depths = [line.count("[", 0, i) - line.count("]", 0, i) for i in places]
        numbers.append(([int(line[i]) for i in places], depths))
    return numbers


def explode(a: Number, b: Number) -> Number:
    """The pair of a and b, after every explosion that comes before the first split."""
    values: list[int] = []
    depths, carry = [], 0
    regulars = zip(a[0] + b[0], a[1] + b[1])
    for value, depth in regulars:
        if depth < DEEPEST:
            values.append(value + carry)
            depths.append(depth + 1)
            carry = 0
        else:
            if values:
                values[-1] += value + carry
            values.append(0)
            depths.append(DEEPEST)
            carry, _ = next(regulars)
    return values, depths


def add(a: Number, b: Number) -> Number:
    values, depths = explode(a, b)
    i, count = 0, len(values)
    while i < count:
        value = values[i]
        if value < 10:
            i += 1
        elif depths[i] < DEEPEST:
            values[i : i + 1] = value // 2, (value + 1) // 2
            depths[i : i + 1] = [depths[i] + 1] * 2
            count += 1
        else:
            values[i] = 0
            if i + 1 < count:
                values[i + 1] += (value + 1) // 2
            if i:
                i -= 1
                values[i] += value // 2
    return values, depths


def magnitude(number: Number) -> int:
    waiting: dict[int, int] = {}  # by depth, a left half that has no right half yet
    for value, depth in zip(*number):
        while depth in waiting:
            value = 3 * waiting.pop(depth) + 2 * value
            depth -= 1
        waiting[depth] = value
    return waiting[0]


@hookimpl
def part1(data: list[Number]) -> int:
    return magnitude(reduce(add, data))


@hookimpl
def part2(data: list[Number]) -> int:
    if not 2 <= len(data) <= MAX_NUMBERS:
        raise InputError(f"this part needs 2 to {MAX_NUMBERS} numbers, not {len(data)}")
    return max(magnitude(add(a, b)) for a, b in permutations(data, 2))
