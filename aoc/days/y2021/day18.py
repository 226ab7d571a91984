"""Snailfish.

Technique: simulation, stack.

A snailfish number is a tree of pairs. After two are added, pairs that are nested too deeply explode
into their neighbours, and values of 10 or more split into pairs. Those neighbours are awkward to
find in a tree, so we store a number flat: its values from left to right, and for each the number of
pairs around it.

The plain way searches from the left again after every action, but two passes are enough. Explosions
come before splits and never make anything deeper, so the first pass does all of them. The second
pass splits from left to right. A split that would be too deep explodes at once, and we then step
back one place, because the value on the left may have grown too large.
"""

import re
from functools import reduce
from itertools import permutations

from aoc import InputError, hookimpl
from aoc.common import lines

Number = tuple[list[int], list[int]]  # the regular numbers, and how many pairs are around each

MAX_DEPTH = 4
MAX_NUMBERS = 300


@hookimpl
def parse(text: str) -> list[Number]:
    rows = lines(r"\[[][\d,]+\]", text)
    for number, line in enumerate(rows, 1):
        if not is_reduced(line):
            raise InputError(f"line {number}: it is not a reduced snailfish number")
    return [flatten(line) for line in rows]


def is_reduced(line: str) -> bool:
    """Return whether the line is made of pairs of single digits, and is not nested too deeply."""
    for _ in range(MAX_DEPTH):
        line = re.sub(r"\[\d,\d\]", "0", line)
    return line == "0"


def flatten(line: str) -> Number:
    """Return the values of a snailfish number from left to right, and the depth of each."""
    places = [i for i, char in enumerate(line) if char.isdigit()]
    depths = [line.count("[", 0, i) - line.count("]", 0, i) for i in places]
    return [int(line[i]) for i in places], depths


def join_and_explode(a: Number, b: Number) -> Number:
    """Return the pair of a and b, after all the explosions that come before the first split."""
    values: list[int] = []
    depths = []
    carry = 0  # what the last explosion adds to the next value on its right
    (a_values, a_depths), (b_values, b_depths) = a, b
    regulars = zip(a_values + b_values, a_depths + b_depths)
    for value, depth in regulars:
        if depth < MAX_DEPTH:
            values.append(value + carry)
            depths.append(depth + 1)
            carry = 0
        else:  # this value and the next are a pair that is now too deep
            if values:
                values[-1] += value + carry
            values.append(0)
            depths.append(MAX_DEPTH)
            carry, _ = next(regulars)
    return values, depths


def add(a: Number, b: Number) -> Number:
    """Return the reduced sum of two numbers, without changing them."""
    values, depths = join_and_explode(a, b)
    i, count = 0, len(values)
    while i < count:
        value = values[i]
        if value < 10:
            i += 1
        elif depths[i] < MAX_DEPTH:  # split
            values[i : i + 1] = value // 2, (value + 1) // 2
            depths[i : i + 1] = [depths[i] + 1] * 2
            count += 1
        else:  # split, and explode the new pair at once
            values[i] = 0
            if i + 1 < count:
                values[i + 1] += (value + 1) // 2
            if i:
                i -= 1
                values[i] += value // 2
    return values, depths


def magnitude(number: Number) -> int:
    """Return the magnitude, by combining two values as soon as they have the same depth."""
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
