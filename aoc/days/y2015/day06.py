"""Probably a Fire Hazard: the million lights are the bits of one integer, and so is a rectangle.

For part 2 there is one such integer for each binary digit of the brightness. Adding or taking one
is done as on paper, with a carry from digit to digit, for all the lights at once.
"""

from functools import reduce
from operator import or_

from aoc import InputError, hookimpl
from aoc.common import records

Instructions = list[tuple[str, range, range]]  # an action, its columns and its rows

SIZE = 1000


@hookimpl
def parse(text: str) -> Instructions:
    instructions = []
    form = r"(turn on|turn off|toggle) (\d+),(\d+) through (\d+),(\d+)"
    for number, (action, *corners) in enumerate(records(form, text), 1):
        left, top, right, bottom = map(int, corners)
        if not (left <= right < SIZE and top <= bottom < SIZE):
            raise InputError(f"line {number}: the corners must be in order, and below {SIZE}")
        instructions.append((action, range(left, right + 1), range(top, bottom + 1)))
    return instructions


def rectangle(columns: range, rows: range) -> int:
    row = (1 << columns.stop) - (1 << columns.start)
    return int.from_bytes(row.to_bytes(SIZE // 8) * len(rows)) << SIZE * rows.start


def add_one(digits: list[int], carry: int) -> None:
    for place, digit in enumerate(digits):
        digits[place], carry = digit ^ carry, digit & carry
    if carry:
        digits.append(carry)


def take_one(digits: list[int], lights: int) -> None:
    borrow = lights & reduce(or_, digits, 0)  # a dark light stays dark
    for place in range(len(digits)):
        digits[place] ^= borrow
        borrow &= digits[place]


@hookimpl
def part1(data: Instructions) -> int:
    lit = 0
    for action, columns, rows in data:
        lights = rectangle(columns, rows)
        if action == "turn on":
            lit |= lights
        elif action == "turn off":
            lit ^= lit & lights
        else:
            lit ^= lights
    return lit.bit_count()


@hookimpl
def part2(data: Instructions) -> int:
    digits: list[int] = []
    for action, columns, rows in data:
        lights = rectangle(columns, rows)
        if action == "turn on":
            add_one(digits, lights)
        elif action == "turn off":
            take_one(digits, lights)
        else:
            add_one(digits, lights)
            add_one(digits, lights)
    return sum(digit.bit_count() << place for place, digit in enumerate(digits))
