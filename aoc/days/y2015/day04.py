"""The Ideal Stocking Stuffer: try every number, a thousand at a time (see ../mining.py)."""

from aoc import hookimpl
from aoc.common import line

from ..mining import mine


@hookimpl
def parse(text: str) -> str:
    return line(r"[a-z]{1,32}", text)


def first_coin(key: str, zeros: int) -> int:
    return next(number for number, _ in mine(key, zeros) if number > 0)


@hookimpl
def part1(data: str, zeros: int = 5) -> int:
    return first_coin(data, zeros)


@hookimpl
def part2(data: str, zeros: int = 6) -> int:
    return first_coin(data, zeros)
