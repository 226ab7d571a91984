"""Full of Hot Air.

Technique: number bases.

We add up numbers that are written in base 5 with digits from -2 to 2, which is known as balanced
base 5. Reading one works as in any base.

Writing one takes digits from the right, by repeated division. A remainder of 3 or 4 must become -2
or -1, with a carry into the next place. Adding 2 before each division does both: it makes the carry
in just those cases, and turns the remainder into an index into the digits from -2 to 2.
"""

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
