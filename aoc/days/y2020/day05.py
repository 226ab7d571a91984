"""Binary Boarding.

Technique: number bases.

Each letter of a boarding pass picks the lower or the upper half of what is left, which is just what
a binary digit does. The seat's ID is the row times 8 plus the column, and multiplying by 8 shifts
the row by three binary digits. So the whole pass, with B and R read as 1, is the ID written in
binary. Part 2 is the one gap between the lowest ID and the highest.
"""

from aoc import InputError, hookimpl
from aoc.common import lines

BITS = str.maketrans("FBLR", "0101")


@hookimpl
def parse(text: str) -> set[int]:
    return {int(code.translate(BITS), 2) for code in lines("[FB]{7}[LR]{3}", text)}


@hookimpl
def part1(data: set[int]) -> int:
    return max(data)


@hookimpl
def part2(data: set[int]) -> int:
    empty = [seat for seat in range(min(data), max(data)) if seat not in data]
    if len(empty) != 1:
        raise InputError(f"{len(empty)} seats between the first and the last are empty, not one")
    return empty[0]
