"""Full of Hot Air: base 5 with digits from -2 to 2; adding 2 before a division makes the carry."""

from aoc import hookimpl
from aoc.common import lines

DIGITS = "=-012"


@hookimpl
def parse(text: str) -> list[str]:
    return lines("[12][-=012]*", text)


def from_snafu(snafu: str) -> int:
    number = 0
    for digit in snafu:
        number = 5 * number + DIGITS.index(digit) - 2
    return number


def to_snafu(number: int) -> str:
    snafu = ""
    while number:
        number, digit = divmod(number + 2, 5)
        snafu = DIGITS[digit] + snafu
    return snafu


@hookimpl
def part1(data: list[str]) -> str:
    return to_snafu(sum(map(from_snafu, data)))
