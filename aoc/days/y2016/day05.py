"""How About a Nice Game of Chess?

Technique: brute force.

A password is read from the MD5 hashes that start with five zeros, when 0, 1, 2... are written after
the door's ID. Hashes cannot be predicted, so we try every number, with the search in `mining.py`
that 2015 day 4 uses too.

In part 1 each such hash gives the next character. In part 2 it gives a position and a character,
and only the first hash for each position counts. Half of the positions are not valid and many
repeat, so part 2 needs several times as many hashes.
"""

from contextlib import closing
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
    with closing(mine(data, zeros)) as hashes:
        return "".join(digest[zeros] for _, digest in islice(hashes, len(POSITIONS)))


@hookimpl
def part2(data: str, zeros: int = 5) -> str:
    password: dict[str, str] = {}
    with closing(mine(data, zeros)) as hashes:
        while not password.keys() >= set(POSITIONS):
            _, digest = next(hashes)
            position, character = digest[zeros], digest[zeros + 1]
            password.setdefault(position, character)
    return "".join(password[position] for position in POSITIONS)
