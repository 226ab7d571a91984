"""Binary Boarding: a boarding pass is its seat's ID, written in binary."""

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
