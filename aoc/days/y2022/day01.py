"""Calorie Counting.

Technique: parsing, sorting.

Each paragraph lists the food that one elf carries. We add up each paragraph, and take the largest
total for part 1 and the three largest for part 2.
"""

from aoc import InputError, hookimpl
from aoc.common import ints, lines, paragraphs


@hookimpl
def parse(text: str) -> list[list[int]]:
    if not any(lines(r"\d*", text)):
        raise InputError("there are no calories; each line needs a number")
    return [ints(elf) for elf in paragraphs(text.strip())]


@hookimpl
def part1(data: list[list[int]]) -> int:
    return max(map(sum, data))


@hookimpl
def part2(data: list[list[int]]) -> int:
    if len(data) < 3:
        raise InputError(f"the top three need three elves, not {len(data)}")
    return sum(sorted(map(sum, data))[-3:])
