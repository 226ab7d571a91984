"""Probably a Fire Hazard.

Technique: simulation, bitmask.

Instructions switch rectangles of lights in a grid of a thousand by a thousand. The plain method
visits every light of every rectangle, which is about twenty million updates and takes Python a few
seconds.

We update a whole rectangle at once instead. The million lights are the bits of one integer, row
after row, and a rectangle is an integer with its own lights' bits set. Turning on, turning off and
toggling are then one bitwise operation each.

In part 2 a light has a brightness, which needs several binary digits. We keep one integer for each
digit: the first holds every light's ones digit, the second every light's twos digit, and so on.
Adding or subtracting one works as it does on paper, with a carry from digit to digit, but for all
the lights at once.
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
    """Return an integer in which the bits of a rectangle's lights are set."""
    one_row = (1 << columns.stop) - (1 << columns.start)
    all_rows = int.from_bytes(one_row.to_bytes(SIZE // 8) * len(rows))
    return all_rows << (SIZE * rows.start)


def add_one(digits: list[int], lights: int) -> None:
    """Add one to the brightness of these lights."""
    carry = lights
    for place, digit in enumerate(digits):
        digits[place] = digit ^ carry
        carry &= digit  # Only a digit that was 1 carries into the next.
    if carry:
        digits.append(carry)


def subtract_one(digits: list[int], lights: int) -> None:
    """Subtract one from the brightness of those of these lights that are not dark."""
    not_dark = reduce(or_, digits, 0)
    borrow = lights & not_dark
    for place in range(len(digits)):
        digits[place] ^= borrow
        borrow &= digits[place]  # Only a digit that has become 1 borrows from the next.


@hookimpl
def part1(data: Instructions) -> int:
    lit = 0
    for action, columns, rows in data:
        lights = rectangle(columns, rows)
        if action == "turn on":
            lit |= lights
        elif action == "turn off":
            lit -= lit & lights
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
            subtract_one(digits, lights)
        else:
            add_one(digits, lights)
            add_one(digits, lights)
    return sum(digit.bit_count() << place for place, digit in enumerate(digits))
