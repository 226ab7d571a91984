"""Rucksack Reorganization.

Technique: sets.

Each letter is an item in a rucksack. Part 1 asks for the letter that is in both halves of a line,
and part 2 for the letter that is in all three lines of a group. Both are an intersection of sets,
which also takes care of letters that are repeated.
"""

from string import ascii_letters

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[str]:
    return lines("(?:[a-zA-Z]{2})+", text)


def priority(holders: list[str], where: str) -> int:
    """Return the priority of the one item that is in all the strings. `where` is for errors."""
    shared = set(holders[0]).intersection(*holders[1:])
    if len(shared) != 1:
        raise InputError(f"{where} share {len(shared)} types of item; they must share one")
    return ascii_letters.index(shared.pop()) + 1


@hookimpl
def part1(data: list[str]) -> int:
    total = 0
    for number, sack in enumerate(data, 1):
        half = len(sack) // 2
        total += priority([sack[:half], sack[half:]], f"line {number}: the halves")
    return total


@hookimpl
def part2(data: list[str]) -> int:
    if len(data) % 3:
        raise InputError(f"{len(data)} rucksacks do not make groups of three")
    return sum(
        priority(data[i : i + 3], f"lines {i + 1} to {i + 3}") for i in range(0, len(data), 3)
    )
