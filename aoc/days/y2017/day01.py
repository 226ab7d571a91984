"""Inverse Captcha: compare the digits with a rotated copy of themselves."""

from aoc import InputError, hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> str:
    return line("[0-9]+", text)


def captcha(digits: str, ahead: int) -> int:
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
