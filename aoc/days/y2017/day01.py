"""Inverse Captcha.

Technique: string processing.

We add up the digits of a circular list that equal the digit a certain distance ahead: one place in
part 1, and half of the way round in part 2. Rotating a copy of the list by that distance lines
every digit up with its partner, and takes care of the wrap at the end.
"""

from aoc import InputError, hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> str:
    return line("[0-9]+", text)


def captcha(digits: str, ahead: int) -> int:
    """Return the sum of the digits that equal the one that many places ahead."""
    rotated = digits[ahead:] + digits[:ahead]
    return sum(int(digit) for digit, other in zip(digits, rotated) if digit == other)


@hookimpl
def part1(data: str) -> int:
    return captcha(data, 1)


@hookimpl
def part2(data: str) -> int:
    if len(data) % 2:
        raise InputError(f"there are {len(data)} digits; halfway round needs an even number")
    return captcha(data, len(data) // 2)
