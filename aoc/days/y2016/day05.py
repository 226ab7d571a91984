"""How About a Nice Game of Chess?: the hashes of 2015 day 4, read from just after their zeros."""

from itertools import islice

from aoc import hookimpl
from aoc.common import line

from ..mining import mine

POSITIONS = "01234567"


@hookimpl
def parse(text: str) -> str:
    return line(r"[a-z]{1,32}", text)


@hookimpl
def part1(data: str, zeros: int = 5) -> str:
    return "".join(digest[zeros] for _, digest in islice(mine(data, zeros), len(POSITIONS)))


@hookimpl
def part2(data: str, zeros: int = 5) -> str:
    password: dict[str, str] = {}
    for _, digest in mine(data, zeros):
        password.setdefault(digest[zeros], digest[zeros + 1])
        if password.keys() >= set(POSITIONS):
            break
    return "".join(password[position] for position in POSITIONS)
